#pragma once
// One small shape, written in every format that Pinhole reads.

#include "core/text.h"

#include <QByteArray>

namespace pinhole::test {

template <class... Numbers>
std::string binary(Numbers... numbers) {
    std::string bytes;
    (bytes.append(reinterpret_cast<const char*>(&numbers), sizeof numbers), ...);
    return bytes;
}

inline std::string base64(const std::string& bytes) {
    return QByteArray::fromStdString(bytes).toBase64().toStdString();
}

// Each format holds the same L: six corners, concave, with an area of 3. `x` is the first
// coordinate of its first corner, which is 2, and `last` the index of its last, which is 5.
struct Ell {
    std::string x = "2";
    int last = 5;
    std::string texture;
};

inline std::string obj(const Ell& shape) {
    return concat("v ", shape.x, " 0 0\nv 2 1 0\nv 1 1 0\nv 1 2 0\nv 0 2 0\nv 0 0 0\nf 1 2 3 4 5 ",
                  shape.last + 1, "\n");
}

inline std::string ply(const Ell& shape) {
    return concat("ply\nformat ascii 1.0\ncomment TextureFile ", shape.texture,
                  "\nelement vertex 6\nproperty double x\nproperty double y\nproperty double z\n",
                  "element face 1\nproperty list uchar int vertex_indices\nend_header\n", shape.x,
                  " 0 0\n2 1 0\n1 1 0\n1 2 0\n0 2 0\n0 0 0\n6 0 1 2 3 4 ", shape.last, "\n");
}

inline std::string stl(const Ell& shape) {
    std::string text = "solid l\n";
    const std::vector<std::string> corners{shape.x + " 0 0", "2 1 0", "1 1 0", "1 2 0", "0 2 0"};
    for (size_t i = 0; i < 4; ++i) {
        text += concat("facet normal 0 0 1\nouter loop\nvertex 0 0 0\nvertex ", corners[i],
                       "\nvertex ", corners[i + 1], "\nendloop\nendfacet\n");
    }
    return text + "endsolid l\n";
}

inline std::string collada(const std::string& positions, const Ell& shape,
                           const std::string& unit = "1") {
    return concat(R"(<?xml version="1.0" encoding="utf-8"?>
<COLLADA version="1.4.1"><asset><unit meter=")",
                  unit, R"("/><up_axis>Y_UP</up_axis></asset>
<library_geometries><geometry id="g"><mesh><source id="p">
<float_array id="a" count="18">)",
                  positions, R"(</float_array>
<technique_common><accessor source="#a" count="6" stride="3"><param name="X" type="float"/>
<param name="Y" type="float"/><param name="Z" type="float"/></accessor></technique_common></source>
<vertices id="v"><input semantic="POSITION" source="#p"/></vertices>
<polylist count="1"><input semantic="VERTEX" source="#v" offset="0"/><vcount>6</vcount>
<p>0 1 2 3 4 )",
                  shape.last, R"(</p></polylist></mesh></geometry></library_geometries>
<library_visual_scenes><visual_scene id="s"><node><instance_geometry url="#g"/></node>
</visual_scene></library_visual_scenes><scene><instance_visual_scene url="#s"/></scene></COLLADA>
)");
}

inline std::string dae(const Ell& shape) {
    return collada(shape.x + " 0 0 2 1 0 1 1 0 1 2 0 0 2 0 0 0 0", shape);
}

inline std::string directX(const Ell& shape) {
    const std::string material = concat("MeshMaterialList {\n1;\n1;\n0;;\nMaterial "
                                        "{\n1;1;1;1;;\n1;\n0;0;0;;\n0;0;0;;\nTextureFilename {\n\"",
                                        shape.texture, "\";\n}\n}\n}\n");
    return concat("xof 0303txt 0032\nMesh {\n6;\n", shape.x,
                  ";0;0;,\n2;1;0;,\n1;1;0;,\n1;2;0;,\n0;2;0;,\n0;0;0;;\n1;\n6;0,1,2,3,4,",
                  shape.last, ";;\n", shape.texture.empty() ? "" : material, "}\n");
}

inline std::string fbx(const Ell& shape) {
    return concat("; FBX 7.4.0 project file\nFBXHeaderExtension: {\nFBXVersion: 7400\n}\nObjects: "
                  "{\nGeometry: 1, \"Geometry::l\", \"Mesh\" {\nVertices: *18 {\na: ",
                  shape.x,
                  ",0,0,2,1,0,1,1,0,1,2,0,0,2,0,0,0,0\n}\nPolygonVertexIndex: *6 {\na: 0,1,2,3,4,",
                  -shape.last - 1,
                  "\n}\n}\nModel: 2, \"Model::l\", \"Mesh\" {\nVersion: 232\n}\n}\nConnections: "
                  "{\nC: \"OO\",2,0\nC: \"OO\",1,2\n}\n");
}

inline std::string cornerBytes(const Ell& shape) {
    return binary(static_cast<float>(*parseNumber(shape.x)), 0.F, 0.F, 2.F, 1.F, 0.F, 1.F, 1.F, 0.F,
                  1.F, 2.F, 0.F, 0.F, 2.F, 0.F, 0.F, 0.F, 0.F);
}

inline std::string gltfWith(const Ell& shape, const std::string& nodes, int mode = 4) {
    const std::string buffer =
        cornerBytes(shape) + binary(shape.last, 0, 1, 5, 1, 2, 5, 2, 3, 5, 3, 4);
    const std::string material =
        concat(R"("images": [{"uri": ")", replaceAll(shape.texture, "\\", "\\\\"),
               R"("}], "textures": [{"source": 0}],
"materials": [{"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}}],)");
    return concat(
        R"({"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0]}], "nodes": )", nodes,
        ",\n", shape.texture.empty() ? "" : material,
        R"("meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "mode": )", mode,
        mode == 4 ? R"(, "indices": 1)" : "", shape.texture.empty() ? "" : R"(, "material": 0)",
        R"(}]}],
"buffers": [{"byteLength": 120, "uri": "data:application/octet-stream;base64,)",
        base64(buffer), R"("}],
"bufferViews": [{"buffer": 0, "byteLength": 72}, {"buffer": 0, "byteOffset": 72, "byteLength": 48}],
"accessors": [{"bufferView": 0, "componentType": 5126, "count": 6, "type": "VEC3"},
{"bufferView": 1, "componentType": 5125, "count": 12, "type": "SCALAR"}]}
)");
}

inline std::string gltf(const Ell& shape) {
    return gltfWith(shape, R"([{"mesh": 0}])");
}

inline std::string glb(const Ell& shape) {
    std::string json = gltf(shape);
    const size_t uri = json.find(R"(, "uri": "data:application)");
    const size_t data = json.find("base64,", uri) + 7;
    const size_t end = json.find('"', data);
    const std::string buffer =
        QByteArray::fromBase64(json.substr(data, end - data).c_str()).toStdString();
    json.erase(uri, end + 1 - uri);
    json.resize((json.size() + 3) / 4 * 4, ' ');
    return "glTF" +
           binary(2, static_cast<int>(json.size() + buffer.size()) + 28,
                  static_cast<int>(json.size())) +
           "JSON" + json + binary(static_cast<int>(buffer.size()), 'B', 'I', 'N', '\0') + buffer;
}

inline std::string studio(const Ell& shape) {
    const auto chunk = [](uint16_t id, const std::string& body) {
        return binary(id, static_cast<uint32_t>(body.size() + 6)) + body;
    };
    std::string faces = binary(uint16_t{4});
    for (uint16_t i = 0; i < 4; ++i) {
        faces += binary(static_cast<uint16_t>(i == 0 ? shape.last : 5), i,
                        static_cast<uint16_t>(i + 1), uint16_t{0});
    }
    return chunk(
        0x4D4D,
        chunk(0x3D3D, chunk(0x4000, std::string("l\0", 2) +
                                        chunk(0x4100, chunk(0x4110, binary(uint16_t{6}) +
                                                                        cornerBytes(shape)) +
                                                          chunk(0x4120, faces)))));
}

struct Format {
    std::string extension;
    std::string (*write)(const Ell&);
    bool text = true;
};

inline const std::vector<Format> formats{
    {"obj", obj}, {"ply", ply},   {"stl", stl},        {"dae", dae},          {"x", directX},
    {"fbx", fbx}, {"gltf", gltf}, {"glb", glb, false}, {"3ds", studio, false}};

} // namespace pinhole::test
