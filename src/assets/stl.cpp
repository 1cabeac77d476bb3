#include "assets/readers.h"
#include "assets/scanner.h"
#include "core/encoding.h"
#include "core/text.h"

#include <array>
#include <cstring>
#include <utility>

namespace pinhole {
namespace {

constexpr size_t titleBytes = 80;
constexpr size_t headerBytes = titleBytes + sizeof(uint32_t);
constexpr size_t facetBytes = 50;

size_t declaredFacets(std::string_view bytes) {
    uint32_t count = 0;
    std::memcpy(&count, &bytes[titleBytes], sizeof count);
    return count;
}

/// Many binary files begin with "solid" too, so the word proves nothing.
bool isBinary(std::string_view bytes) {
    if (bytes.size() >= headerBytes &&
        bytes.size() == headerBytes + facetBytes * declaredFacets(bytes)) {
        return true;
    }
    const std::string start = lower(decodeText(std::string(bytes.substr(0, 1024))));
    return start.find('\0') != std::string::npos ||
           (start.find("facet") == std::string::npos &&
            bytes.substr(0, 1024).find('\0') != std::string_view::npos);
}

/// The facets' own normals are often zero or stale, so they are left to be generated.
void addFacet(RawModel& model, size_t corners) {
    for (size_t i = model.positions.size() - corners; i < model.positions.size(); ++i) {
        model.corners.push_back(static_cast<uint32_t>(i));
    }
    model.faces.push_back({static_cast<uint32_t>(corners), 0});
}

RawModel readBinary(std::string_view bytes, const ModelSource& source) {
    if (bytes.size() < headerBytes) {
        throw Error({source.path}, "the file ends early, in its header");
    }
    const size_t present = (bytes.size() - headerBytes) / facetBytes;
    // A program that streams its output may never go back to fill in the count.
    const size_t count = declaredFacets(bytes) > 0 ? declaredFacets(bytes) : present;
    if (count > present) {
        throw Error({source.path},
                    concat("the file ends early, at triangle ", present + 1, " of ", count));
    }
    located({source.path}, [&] { checkModelSize(count, 0); });

    RawModel model;
    model.positions.reserve(3 * count);
    for (size_t facet = 0; facet < count; ++facet) {
        if (facet % 65536 == 0) {
            source.progress.report(0.7 * static_cast<double>(facet) / static_cast<double>(count));
        }
        std::array<vec3, 4> normalAndCorners{};
        std::memcpy(normalAndCorners.data(), &bytes[headerBytes + facet * facetBytes],
                    sizeof normalAndCorners);
        model.positions.insert(model.positions.end(), normalAndCorners.begin() + 1,
                               normalAndCorners.end());
        addFacet(model, 3);
    }
    return model;
}

RawModel readText(std::string_view text, const ModelSource& source) {
    Scanner scanner(text, source.path, false, &source.progress);
    RawModel model;
    size_t corners = 0;
    bool open = false; // between "solid" and "endsolid"
    while (scanner.nextLine()) {
        for (std::string word = lower(scanner.word()); !word.empty();
             word = lower(scanner.word())) {
            if (word == "vertex") {
                model.positions.push_back({scanner.number(), scanner.number(), scanner.number()});
                ++corners;
            } else if (word == "endloop" || word == "loop" || (word == "endfacet" && corners > 0)) {
                if (corners < 3 && (corners > 0 || word == "endloop")) {
                    scanner.fail(
                        concat("a face needs at least 3 corners, but this one has ", corners));
                }
                if (corners > 0) {
                    addFacet(model, std::exchange(corners, 0));
                }
                if (model.faces.size() > maxTriangles) {
                    located(scanner.place(), [&] { checkModelSize(model.faces.size(), 0); });
                }
            } else if (word == "solid" || word == "endsolid" || word == "end") {
                const std::string name = lower(word == "end" ? scanner.word() : scanner.rest());
                open = word == "solid" || (word == "end" && name != "solid");
            }
        }
    }
    if (open || corners > 0) {
        scanner.fail("the file ends early, before 'endsolid'");
    }
    return model;
}

} // namespace

RawModel readStl(std::string bytes, const ModelSource& source) {
    return isBinary(bytes) ? readBinary(bytes, source)
                           : readText(plainNumbers(decodeText(std::move(bytes))), source);
}

} // namespace pinhole
