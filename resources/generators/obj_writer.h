#pragma once
// What the model generators share: each builds a Mesh and hands it to saveObj().

#include "core/text.h"
#include "geometry/mesh.h"

#include <fstream>
#include <iostream>

namespace pinhole {

/// Positions, and normals and colours if the mesh has them, to four decimals. A colour follows its
/// position, as in "v x y z r g b".
inline std::string objText(const Mesh& mesh, std::string_view comment) {
    const auto numbers = [](vec3 v) {
        const auto rounded = [](double x) { return snap(x, 1e-4) + 0.0; }; // + 0 turns −0 into 0
        return concat(" ", rounded(v.x), " ", rounded(v.y), " ", rounded(v.z));
    };
    const Mesh list = triangleList(mesh);
    std::string text = concat("# ", comment, "\n");
    for (size_t i = 0; i < list.positions.size(); ++i) {
        text += concat("v", numbers(list.positions[i]),
                       list.colors.empty() ? "" : numbers(list.colors[i]), "\n");
    }
    for (const vec3 normal : list.normals) {
        text += concat("vn", numbers(normal), "\n");
    }
    for (size_t i = 0; i + 2 < list.indices.size(); i += 3) {
        text += "f";
        for (const size_t corner : {i, i + 1, i + 2}) {
            const uint32_t number = list.indices[corner] + 1; // OBJ counts from 1
            text += list.normals.empty() ? concat(" ", number) : concat(" ", number, "//", number);
        }
        text += "\n";
    }
    return text;
}

/// The whole of a generator's main(), whose one argument is the file to write. Returns its status.
inline int saveObj(const Mesh& mesh, std::string_view comment, int argc, char** argv) {
    if (argc != 2) {
        std::cerr << "usage: " << argv[0] << " FILE.obj\n";
        return 2;
    }
    std::ofstream file(argv[1], std::ios::binary);
    file << objText(mesh, comment);
    file.close();
    if (!file) {
        std::cerr << argv[1] << ": cannot be written\n";
        return 1;
    }
    return 0;
}

} // namespace pinhole
