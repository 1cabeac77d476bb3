#include "core/digits.h"
#include "core/text.h"
#include "labs/games/voxel/overlays.h"
#include "labs/games/voxel/wires.h"

namespace pinhole::voxelgame {
namespace {

constexpr Color colliderColor = rgb(0xFF4FB0);
constexpr Color rayColor = rgb(0x5FE0FF);
constexpr Color planColor = rgb(0xFF9A2E);
constexpr Color borderColor = rgb(0xFFE45A, 0.7F);
constexpr size_t jobsShown = 4;

template <class Vector>
std::string listed(const Vector& vector) {
    std::vector<std::string> numbers;
    numbers.reserve(vector.length());
    for (int i = 0; i < vector.length(); ++i) {
        numbers.push_back(roundedText(vector[i], 0));
    }
    return join(numbers, ", ");
}

/// Words over points of the world. One that would cover another is left out.
class Captions {
public:
    explicit Captions(const Scene& scene) : scene_(scene), overlay_(scene.view) {}

    void add(dvec3 place, const std::string& text, Color color) {
        const std::optional<vec2> point =
            scene_.camera.project(scene_.local(place), scene_.view.size());
        if (!point) {
            return;
        }
        const TextStyle style{.color = color, .size = 16, .bold = true, .halo = rgb(0x141C2B)};
        const vec2 size = overlay_.measure(text, style) + 6.0F;
        if (std::ranges::none_of(taken_, [&](const Rect& other) {
                return glm::all(
                    glm::lessThan(glm::abs(other.center() - *point), (other.size() + size) / 2.0F));
            })) {
            taken_.push_back(overlay_.text(*point, text, style));
        }
    }

    void draw(gpu::Pass& pass) { overlay_.draw(pass, "captions"); }

private:
    const Scene& scene_;
    Overlay overlay_;
    std::vector<Rect> taken_;
};

void drawCollider(const Scene& scene, Wires& wires, Body body) {
    body.feet = body.feetAt(scene.view.blend);
    wires.box(body.low(), body.high(), {.color = colliderColor, .width = 1.3F});
}

/// The ray is seen end on, so each cell shows as the face that it was entered by.
void drawRay(const Scene& scene, Wires& wires) {
    ivec3 from = cellAt(scene.game.player.head().eye);
    for (const ivec3 cell : scene.game.aim.visited) {
        wires.box(glm::max(from, cell), glm::min(from, cell) + 1,
                  {.color = withAlpha(rayColor, 0.8F), .width = 1.5F});
        from = cell;
    }
}

void drawChunkCorners(const Scene& scene, Wires& wires) {
    const ivec2 first = voxel::chunkOf(cellAt(scene.viewpoint.eye)) * voxel::chunkWidth;
    for (const ivec2 corner : {ivec2(0, 0), ivec2(1, 0), ivec2(0, 1), ivec2(1, 1)}) {
        const ivec2 column = first + corner * voxel::chunkWidth;
        const dvec3 foot(column.x, scene.game.world().terrain().groundAt(column).height, column.y);
        wires.line(foot, foot + dvec3(0, 12, 0), {.color = borderColor, .width = 2});
    }
}

/// From the air it is hard to tell what one is over.
void markGroundBelow(const Scene& scene, Wires& wires, Captions& captions) {
    const Body& body = scene.game.player.body;
    const dvec3 feet = body.feetAt(scene.view.blend);
    const dvec3 ground(feet.x, scene.game.world().surfaceAt(columnAt(feet)), feet.z);
    if (ground.y + body.height < feet.y) {
        const dvec3 half(body.halfWidth, 0, body.halfWidth);
        wires.box(ground - half, ground + half, {.color = rayColor, .width = 2});
        captions.add(ground - 1.1 * dvec3(scene.camera.up()), "under you", rayColor);
    }
}

} // namespace

void drawUnderTheHood(const Scene& scene, gpu::Pass& pass,
                      std::vector<std::pair<std::string, std::string>> statistics) {
    const VoxelGame& game = scene.game;
    Wires wires(scene);
    Captions captions(scene);
    for (const Creature& creature : game.creatures) {
        drawCollider(scene, wires, creature.body);
        // Over it in the picture, even when it is seen from above.
        const double half = creature.body.height / 2;
        captions.add(creature.body.feetAt(scene.view.blend) + dvec3(0, half, 0) +
                         (half + 0.6) * dvec3(scene.camera.up()),
                     std::string(nameOf(creature.activity)),
                     creature.species == Species::Prowler ? Hud::gold : Hud::white);
    }
    if (game.tour == Tour::Off && game.showsHud) { // the player's own, as is the crosshair
        const Body& body = game.player.body;
        const dvec3 feet = body.feetAt(scene.view.blend);
        const dvec3 half(body.halfWidth, 0, body.halfWidth);
        wires.box(feet - half, feet + half, {.color = colliderColor, .width = 2});
        drawRay(scene, wires);
        drawChunkCorners(scene, wires);
    }
    if (game.tour == Tour::Off && game.player.flying) {
        markGroundBelow(scene, wires, captions);
    }
    if (game.autoplay) {
        const std::span<const Job> jobs = game.bot.jobsLeft();
        for (const Job& job : jobs.first(std::min(jobs.size(), jobsShown))) {
            wires.box(job.cell, job.cell + 1, {.color = planColor, .width = 2});
        }
        captions.add(game.bot.destination(), "bot's goal", planColor);
    }
    wires.draw(pass, "colliders", gpu::DepthTest::Off);
    captions.draw(pass);

    const dvec3 place = game.tour == Tour::Off ? game.player.body.feet : scene.viewpoint.eye;
    statistics.emplace_back("Position", listed(cellAt(place)));
    statistics.emplace_back("Chunk", listed(voxel::chunkOf(cellAt(place))));
    statistics.emplace_back("Edited chunks", concat(game.world().edited().size()));
    if (game.aim.face) {
        statistics.emplace_back("Aim", listed(game.aim.face->cell));
        statistics.emplace_back("Ray", concat(counted(game.aim.visited.size(), "cell"), ", ",
                                              roundedText(game.aim.distance, 2), " m"));
    }
    Hud hud(scene.view);
    const bool underGoal = game.showsHud && game.showsGoals && game.tour == Tour::Off;
    hud.statistics({Hud::margin, underGoal ? 90 : Hud::margin}, std::move(statistics));
    hud.draw(pass);
}

} // namespace pinhole::voxelgame
