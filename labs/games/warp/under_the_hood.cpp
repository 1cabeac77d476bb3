// The lattice, the triangles, the collision tree and the depth pictures, drawn over the level.
#include "core/text.h"
#include "labs/games/warp/lines.h"

#include <algorithm>

namespace pinhole::warp {
namespace {

constexpr Color latticeColor = rgb(0xD8E4FF, 0.55F);
constexpr Color treeColor = rgb(0x7CF0B4, 0.7F);
constexpr size_t maxShownTriangles = 4000;

/// The upright slice through the start, as one line to each metre or so.
void drawLatticeSlice(const Scene& scene, Diagram& diagram) {
    const Lattice& lattice = scene.world.space().lattice();
    const vec3 low = lattice.origin();
    const vec3 high = lattice.rest(lattice.size() - 1);
    const Stroke stroke{latticeColor, 1.2F};
    for (int j = 0; j < lattice.size().y; j += 2) {
        const float y = lattice.rest({0, j, 0}).y;
        drawBentLine(diagram, scene.world, {0, y, low.z}, {0, y, high.z}, stroke, Occlusion::Faint);
    }
    for (int k = 0; k < lattice.size().z; k += 2) {
        const float z = lattice.rest({0, 0, k}).z;
        drawBentLine(diagram, scene.world, {0, low.y, z}, {0, high.y, z}, stroke, Occlusion::Faint);
    }
}

/// As the collider has them, which is not always as they are drawn.
void drawTriangles(const Scene& scene, Diagram& diagram, const Box& around, Color color) {
    std::vector<uint32_t> triangles;
    scene.world.bvh().overlapping(around, triangles);
    triangles.resize(std::min(triangles.size(), maxShownTriangles));
    const vec3 eye = scene.view.camera.eye();
    for (const uint32_t triangle : triangles) {
        const auto [a, b, c] = scene.world.bvh().triangle(triangle);
        if (scene.game.playsLevelFile() || glm::dot(glm::cross(b - a, c - a), eye - a) > 0) {
            const auto lifted = [&](vec3 p) { return p + 0.004F * (eye - p); };
            diagram.polyline(std::array{lifted(a), lifted(b), lifted(c), lifted(a)}, {color, 1},
                             scene.game.refit ? Occlusion::Hidden : Occlusion::Faint);
        }
    }
}

void drawTree(const Scene& scene, Diagram& diagram, int depth) {
    for (const Box& box : scene.world.bvh().boxesAtDepth(depth)) {
        drawBox(diagram, box, {treeColor, 1.3F});
    }
}

/// Whatever is inside the body is bright, and brighter the deeper it is.
void drawDepthPictures(const Scene& scene, Hud& hud) {
    constexpr int shownSide = 16;
    constexpr float size = 64;
    constexpr float lean = 0.03F; // into the floor, as a tick's fall would take it
    constexpr auto names = std::to_array<const char*>({"+x", "−x", "+y", "−y", "+z", "−z"});
    BvhDepthSource source(scene.world.bvh());
    const vec3 feet = scene.world.player.feet + scene.world.player.velocity * 0.02F - lean * yAxis;
    const DepthCollision seen = DepthBodyCollider(source, playerSize).look(feet);
    const vec2 corner(hud.size().x - Hud::margin - 3 * (size + 8) - 8, 84);
    hud.panel({corner, corner + vec2(3 * (size + 8) + 8, 2 * (size + 28) + 8)});
    for (size_t side = 0; side < seen.pictures.size(); ++side) {
        const DepthPicture& picture = seen.pictures[side];
        const vec2 at = corner + 8.0F + vec2(side / 2, side % 2) * (size + vec2(8, 28));
        hud.fill({at, at + size}, rgb(0x000000));
        const int stride = picture.view.resolution / shownSide;
        for (int i = 0; i < shownSide * shownSide; ++i) {
            const ivec2 cell(i % shownSide, i / shownSide);
            const float overlap =
                picture.view.reach -
                picture.depths[stride * (cell.x + cell.y * picture.view.resolution)];
            const vec2 min = at + vec2(cell.x, shownSide - 1 - cell.y) * (size / shownSide);
            if (overlap > 0) {
                hud.fill({min, min + size / shownSide},
                         withAlpha(treeColor, std::min(0.5F + 12 * overlap, 1.4F)));
            }
        }
        hud.text(at + vec2(size / 2, size + 11),
                 concat(names[side], " ", roundedText(100 * picture.overlap, 0), " cm"),
                 {.color = Hud::white, .size = 13});
    }
}

} // namespace

void drawInside(const Scene& scene, Diagram& diagram) {
    switch (scene.game.inside) {
    case Warp::Inside::Lattice:
        // The player sees it edge on.
        if (!scene.firstPerson || !scene.game.showsOutside) {
            drawLatticeSlice(scene, diagram);
        }
        break;
    case Warp::Inside::Triangles:
        drawTriangles(scene, diagram, {scene.cursor - vec3(9, 2.1F, 9), scene.cursor + 9.0F},
                      withAlpha(treeColor, 0.8F));
        break;
    case Warp::Inside::Boxes:
        drawTree(scene, diagram, 3);
        break;
    case Warp::Inside::Normals: // which the level's own shader shows
    case Warp::Inside::Nothing:
        break;
    }
}

void drawUnderTheHood(const Scene& scene, Diagram& diagram, Hud& hud) {
    const Warp& game = scene.game;
    const World& world = scene.world;
    drawTree(scene, diagram, 2);
    drawTriangles(scene, diagram, playerSize.capsuleAt(world.player.feet).box(2.5F), latticeColor);

    std::vector<Contact> contacts;
    findContacts(playerSize.capsuleAt(world.player.feet), world.bvh(), 0.02F, contacts);
    for (const Contact& contact : contacts) {
        diagram.line(contact.point, contact.point + 0.3F * contact.normal, {goalGold, 3});
    }
    if (game.autoplay) {
        const Level::Step step = game.bot().step(world.level());
        if (step.verb <= Level::Step::Verb::Await) {
            diagram.dot(world.bent(step.place), rgb(0xFF8AE0), 6);
        }
    }
    if (!scene.firstPerson) {
        return;
    }
    const Lattice& lattice = world.space().lattice();
    const ivec3 size = lattice.size();
    std::vector<std::pair<std::string, std::string>> rows{
        {"Lattice", concat(size.x, " × ", size.y, " × ", size.z)},
        {"Its texture", scene.view.device.info().computes ? "computed" : "uploaded"},
        {"Refitted", concat(game.refitted, " of ", game.triangles)},
        {"Collider", game.collider == Collider::Depth ? "depth pictures" : "capsule"},
        {"Contacts", concat(contacts.size(), game.grounded ? ", standing" : ", in the air")}};
    if (game.autoplay) {
        rows.emplace_back("Bot", game.bot().doing(world.level()));
    }
    hud.statistics({Hud::margin, 84}, rows);
    if (game.collider == Collider::Depth) {
        drawDepthPictures(scene, hud);
    }
}

} // namespace pinhole::warp
