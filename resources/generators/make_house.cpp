// Writes resources/models/house.obj. No turn or mirror image of this house looks like the house
// itself, so a picture of it gives away whatever a matrix has done. Its door faces +z.
#include "resources/generators/obj_writer.h"

#include <algorithm>

namespace pinhole {
namespace {

constexpr Color plaster = rgb(0xEBD9B4);
constexpr Color tiles = rgb(0xC4654A);
constexpr Color brick = rgb(0x9C7566);
constexpr Color stone = rgb(0x8E949C);
constexpr Color paint = rgb(0x2F7F86);
constexpr Color planks = rgb(0xC9A574);
constexpr Color slate = rgb(0x66788C);
constexpr Color trim = rgb(0xFFFBF0);
constexpr Color glass = rgb(0x5C8FBF);
constexpr Color brass = rgb(0xF2C14E);

/// Flat and convex, with its corners counter-clockwise.
void addFace(Mesh& mesh, const std::vector<vec3>& corners, Color color) {
    const auto first = static_cast<uint32_t>(mesh.positions.size());
    const vec3 normal =
        glm::normalize(glm::cross(corners[1] - corners[0], corners[2] - corners[0]));
    for (const vec3 corner : corners) {
        mesh.positions.push_back(corner);
        mesh.normals.push_back(normal);
        mesh.colors.push_back(color);
    }
    for (uint32_t i = 2; i < corners.size(); ++i) {
        mesh.indices.insert(mesh.indices.end(), {first, first + i - 1, first + i});
    }
}

/// A closed solid: a convex, counter-clockwise outline in x and y, drawn out along z.
void addPrism(Mesh& mesh, const std::vector<vec2>& outline, float back, float front, Color color) {
    std::vector<vec3> frontFace;
    std::vector<vec3> backFace;
    for (size_t i = 0; i < outline.size(); ++i) {
        const vec2 a = outline[i];
        const vec2 b = outline[(i + 1) % outline.size()];
        addFace(mesh, {{a, back}, {b, back}, {b, front}, {a, front}}, color);
        frontFace.emplace_back(a, front);
        backFace.emplace_back(a, back);
    }
    std::ranges::reverse(backFace);
    addFace(mesh, frontFace, color);
    addFace(mesh, backFace, color);
}

void addBox(Mesh& mesh, vec3 min, vec3 max, Color color) {
    addPrism(mesh, {{min.x, min.y}, {max.x, min.y}, {max.x, max.y}, {min.x, max.y}}, min.z, max.z,
             color);
}

/// A slab whose underside runs from `left` to `right`.
void addRoof(Mesh& mesh, vec2 left, vec2 right, float back, float front, Color color) {
    const vec2 thickness(0, 0.17F);
    addPrism(mesh, {left, right, right + thickness, left + thickness}, back, front, color);
}

/// Two panes in a frame, on a wall that is turned `degrees` about y from facing +z.
void addWindow(Mesh& mesh, vec3 center, float degrees, float size = 1) {
    Mesh window;
    addBox(window, {-0.33F, -0.3F, -0.02F}, {0.33F, 0.3F, 0.04F}, trim);
    addBox(window, {-0.27F, -0.24F, 0}, {-0.03F, 0.24F, 0.055F}, glass);
    addBox(window, {0.03F, -0.24F, 0}, {0.27F, 0.24F, 0.055F}, glass);
    const mat4 turned = glm::rotate(glm::translate(mat4(1), center), glm::radians(degrees), yAxis);
    append(mesh, window, glm::scale(turned, {size, size, 1}));
}

Mesh house() {
    Mesh mesh;
    addPrism(mesh, {{-1, 0}, {1, 0}, {1, 1.4F}, {0, 2.3F}, {-1, 1.4F}}, -1, 1, plaster);
    addRoof(mesh, {-1.25F, 1.155F}, {0, 2.28F}, -1.2F, 1.2F, tiles);
    addRoof(mesh, {0, 2.28F}, {1.25F, 1.155F}, -1.2F, 1.2F, tiles);

    // The chimney, left of the ridge.
    addBox(mesh, {-0.78F, 1.6F, 0.1F}, {-0.42F, 2.65F, 0.46F}, brick);
    addBox(mesh, {-0.83F, 2.62F, 0.05F}, {-0.37F, 2.75F, 0.51F}, stone);

    // The door, its knob and its step.
    addBox(mesh, {-0.72F, 0.05F, 0.98F}, {-0.18F, 1.08F, 1.05F}, paint);
    addBox(mesh, {-0.32F, 0.54F, 1.03F}, {-0.24F, 0.62F, 1.1F}, brass);
    addBox(mesh, {-0.82F, 0, 0.97F}, {-0.08F, 0.11F, 1.3F}, stone);

    addWindow(mesh, {0.45F, 0.8F, 1}, 0);
    addWindow(mesh, {-1, 0.7F, -0.2F}, -90);
    addWindow(mesh, {-0.3F, 0.8F, -1}, 180);
    addPrism(mesh, {{0, 1.45F}, {0.22F, 1.67F}, {0, 1.89F}, {-0.22F, 1.67F}}, 0.98F, 1.04F, glass);

    // A shed leans against the right wall.
    addPrism(mesh, {{0.98F, 0}, {1.75F, 0}, {1.75F, 0.7F}, {0.98F, 0.98F}}, -0.85F, 0.45F, planks);
    addRoof(mesh, {0.99F, 0.96F}, {1.9F, 0.63F}, -0.95F, 0.58F, slate);
    addWindow(mesh, {1.75F, 0.38F, -0.2F}, 90, 0.65F);
    return mesh;
}

} // namespace
} // namespace pinhole

int main(int argc, char** argv) {
    return pinhole::saveObj(pinhole::house(),
                            "A house, written by resources/generators/make_house.cpp", argc, argv);
}
