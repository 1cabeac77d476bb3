// What grows and stands on the meadow.
#include "labs/games/cannon/scenery.h"

#include "core/random.h"
#include "geometry/shapes.h"

namespace pinhole::cannon {
namespace {

constexpr float fenceZ = -6.9F;
constexpr float fieldFront = 5.7F;

constexpr Color bark = rgb(0x7A5436);
constexpr Color fir = rgb(0x2F7A4C);
constexpr Color whitewash = rgb(0xF1E9D8);
constexpr Color straw = rgb(0xE8C25E);
constexpr Color twine = rgb(0x9C6B33);
constexpr std::array petals{rgb(0xFFFFFF), rgb(0xFFD93B), rgb(0xF2574B), rgb(0xB08CF5),
                            rgb(0xFFA6C6)};

mat4 placed(vec3 center, vec3 size) {
    return glm::scale(glm::translate(mat4(1), center), size);
}

/// A disc of radius 1 in the xy plane. With a `notch` below 1 its edge is cut into petals.
Mesh fan(uint32_t corners, Color middle, Color edge, float notch = 1) {
    Mesh mesh{.positions = {vec3(0)}, .colors = {middle}};
    for (uint32_t i = 0; i < corners; ++i) {
        const float turn = 2 * pi * static_cast<float>(i) / static_cast<float>(corners);
        mesh.positions.push_back(vec3(std::cos(turn), std::sin(turn), 0) *
                                 (i % 2 == 0 ? 1 : notch));
        mesh.colors.push_back(edge);
        mesh.indices.insert(mesh.indices.end(), {0, i + 1, (i + 1) % corners + 1});
    }
    mesh.normals.assign(mesh.positions.size(), yAxis);
    return mesh;
}

/// One triangle that faces the camera, lit as the ground is.
Mesh blade(vec3 tip, float width, Color root, Color top) {
    return {.positions = {-width * xAxis, width * xAxis, tip},
            .normals = {yAxis, yAxis, yAxis},
            .colors = {root, root, top},
            .indices = {0, 1, 2}};
}

class Gardener {
public:
    Gardener(const Look& look, bool detailed) : look_(look), puff_(sphere(detailed ? 16 : 10)) {
        // Leaves shade those beneath them.
        for (const vec3 position : puff_.positions) {
            puff_.colors.emplace_back(vec3(0.88F + 0.12F * position.y), 1);
        }
    }

    void tree(vec3 foot, float size, Color leaves) {
        append(planting.plants, cylinder(6, 0.6F), placed(foot, size * vec3(0.3F, 2.6F, 0.3F)),
               bark);
        for (const vec4 bough : {vec4(0.1F, 2.9F, 0.7F, 1.05F), vec4(-1.05F, 3, 0.1F, 1.1F),
                                 vec4(1.1F, 3.2F, 0, 1.15F), vec4(-0.05F, 4, 0, 1.4F)}) {
            const float girth = bough.w * random.uniform(0.88F, 1.1F);
            append(planting.plants, puff_,
                   placed(foot + size * vec3(bough), size * girth * vec3(1, 0.9F, 1)), leaves);
        }
        shadow(foot, 2.7F * size, 2 * size);
    }

    void conifer(vec3 foot, float size) {
        append(planting.plants, cylinder(5), placed(foot, size * vec3(0.18F, 1, 0.18F)), bark);
        for (const float tier : {0.0F, 1.0F, 2.0F}) {
            const float radius = 1.35F - 0.33F * tier;
            append(planting.plants, cylinder(9, 0),
                   placed(foot + size * (0.8F + 1.05F * tier) * yAxis,
                          size * vec3(radius, 1.9F, radius)),
                   fir);
        }
        shadow(foot, 1.8F * size, 1.2F * size);
    }

    void bush(vec3 foot, float size, Color leaves) {
        append(planting.plants, puff_,
               placed(foot + size * vec3(-0.4F, 0.35F, 0), size * vec3(0.9F, 0.8F, 0.8F)), leaves);
        append(planting.plants, puff_,
               placed(foot + size * vec3(0.6F, 0.2F, 0.2F), size * vec3(0.7F, 0.6F, 0.6F)), leaves);
        shadow(foot, 1.9F * size, 0.3F * size);
    }

    void tuft(vec3 foot) {
        for (const float lean : {-0.2F, 0.0F, 0.2F}) {
            const vec3 tip(lean, random.uniform(0.25F, 0.55F), 0);
            append(planting.plants,
                   blade(tip, 0.055F, look_.grass * Color(vec3(0.68F), 1),
                         look_.grass * Color(1.15F, 1.05F, 1, 1)),
                   placed(foot + 0.3F * lean * xAxis, vec3(1)));
        }
    }

    void flower(vec3 foot, Color color) {
        const float height = random.uniform(0.3F, 0.6F);
        const float size = random.uniform(0.12F, 0.18F);
        const Color stem = look_.grass * Color(vec3(0.65F), 1);
        append(planting.plants, blade(height * yAxis, 0.035F, stem, stem), placed(foot, vec3(1)));
        const mat4 head = placed(foot + vec3(0, height, 0.02F), vec3(size));
        append(planting.plants, fan(10, color, color, 0.62F), head);
        append(planting.plants, fan(4, rgb(0xF5A623), rgb(0xF5A623)),
               head * placed(0.2F * zAxis, vec3(0.38F)));
    }

    /// Anywhere in view that is not mown, and mostly in front.
    vec3 wildSpot() {
        const bool inFront = random.chance(0.7F);
        const float x = random.uniform(-1, 1) * (inFront ? 19.0F : 28.0F);
        return {x, 0,
                inFront ? random.uniform(fieldFront + 1.2F, 13.5F)
                        : random.uniform(brow + 1, -5.9F)};
    }

    Planting planting;
    Random random{21};

private:
    /// Of something round, centred at this height.
    void shadow(vec3 foot, float radius, float height) {
        const vec3 sun = look_.lighting.towardSun;
        vec3 center = foot - vec3(sun.x, 0, 0.3F * sun.z) * height / sun.y + 0.02F * yAxis;
        const float depth = std::min(0.8F * radius, center.z - brow); // it must not overhang
        const Color core = withAlpha(look_.shadow, 2);
        append(planting.shadows, fan(14, core, withAlpha(core, 0)),
               placed(center, {radius, 1, depth}) * glm::rotate(mat4(1), -pi / 2, xAxis));
    }

    const Look& look_;
    Mesh puff_;
};

/// A cube without the faces that the camera never sees: the bottom and the back.
Mesh plank() {
    Mesh mesh = cube();
    std::erase_if(mesh.indices,
                  [&](uint32_t i) { return mesh.normals[i].y < 0 || mesh.normals[i].z < 0; });
    return mesh;
}

void addWall(Mesh& mesh, const Wall& wall, Random& random) {
    // A cube with its normals bent outwards at the corners looks plump.
    Mesh bale = cube();
    for (size_t i = 0; i < bale.positions.size(); ++i) {
        bale.normals[i] = glm::normalize(bale.normals[i] + 0.3F * bale.positions[i]);
        bale.colors.emplace_back(vec3(0.92F + 0.08F * bale.positions[i].y), 1);
    }
    constexpr int balesPerLayer = 6;
    const Box box = wall.box();
    const float length = (box.max.z - box.min.z) / balesPerLayer;
    const vec3 half = vec3(wallHalfWidth, baleHeight / 2, length / 2) - 0.03F;
    for (int layer = 0; layer < wall.bales; ++layer) {
        for (int i = 0; i < balesPerLayer; ++i) {
            const vec3 center(wall.x + random.uniform(-0.08F, 0.08F),
                              baleHeight * (static_cast<float>(layer) + 0.5F),
                              box.max.z - length * (static_cast<float>(i) + 0.5F));
            append(mesh, bale, placed(center, half),
                   straw * Color(vec3(random.uniform(0.9F, 1)), 1));
            for (const float side : {-0.45F, 0.45F}) {
                append(mesh, plank(),
                       placed(center + side * half.x * xAxis,
                              {0.035F, half.y + 0.015F, half.z + 0.015F}),
                       twine);
            }
        }
    }
}

} // namespace

Planting plantingOf(const Look& look, bool detailed) {
    Gardener gardener(look, detailed);
    size_t turn = 0;
    for (const vec3 tree :
         {vec3(-21.5F, -9, 1.3F), vec3(-15.5F, -10.6F, 1), vec3(-4.5F, -11, 0.72F),
          vec3(22.5F, -9.4F, 1.25F), vec3(16.6F, -10.8F, 0.9F), vec3(-30, -10, 1.1F)}) {
        gardener.tree({tree.x, 0, tree.y}, tree.z, look.leaves.at(turn++ % look.leaves.size()));
    }
    for (const vec3 tree : {vec3(-25.5F, -11.5F, 1.35F), vec3(-11.6F, -11.8F, 0.8F),
                            vec3(19.8F, -11.8F, 1.3F), vec3(27.5F, -11, 1.1F)}) {
        gardener.conifer({tree.x, 0, tree.y}, tree.z);
    }
    for (const vec3 bush : {vec3(-18, -8.4F, 1), vec3(-7.2F, -11.4F, 0.9F),
                            vec3(2.5F, -11.6F, 0.85F), vec3(13.5F, -9.6F, 1)}) {
        gardener.bush({bush.x, 0, bush.y}, bush.z, look.leaves[0]);
    }

    for (int bed = 0; bed < (detailed ? 70 : 30); ++bed) {
        const vec3 middle = gardener.wildSpot();
        for (int i = 0; i < 3; ++i) {
            const float x = gardener.random.uniform(-0.8F, 0.8F);
            const float z = gardener.random.uniform(-0.6F, 0.6F);
            gardener.flower(middle + vec3(x, 0, z), petals.at(bed % petals.size()));
        }
    }
    for (int i = 0; i < (detailed ? 700 : 130); ++i) {
        gardener.tuft(gardener.wildSpot());
    }
    return gardener.planting;
}

Mesh buildingsMesh(const Round& round) {
    Mesh mesh;
    Random random(4);
    for (const Wall& wall : round.walls) {
        addWall(mesh, wall, random);
    }
    constexpr int postsEachWay = 17;
    constexpr float postSpacing = 2.4F;
    for (int post = -postsEachWay; post <= postsEachWay; ++post) {
        const float half = random.uniform(0.62F, 0.7F);
        append(mesh, plank(),
               placed({postSpacing * static_cast<float>(post), half, fenceZ}, {0.11F, half, 0.1F}),
               whitewash);
    }
    for (const float height : {0.45F, 0.98F}) {
        append(mesh, plank(),
               placed({0, height, fenceZ - 0.1F}, {postsEachWay * postSpacing, 0.08F, 0.04F}),
               whitewash);
    }
    return mesh;
}

} // namespace pinhole::cannon
