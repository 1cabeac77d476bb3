// Particles keep no state. Each is a formula in its event's age, with random numbers seeded by the
// event, so a picture is the same however it was reached.
#include "labs/games/voxel/overlays.h"
#include "render/toolbox.h"

namespace pinhole::voxelgame {
namespace {

constexpr double farthest = 40;

/// Small cubes that fly apart and shrink.
struct Burst {
    int count = 0;
    Color color{1};
    vec3 spread{0.35F}; ///< half the size of the box that they start in
    float speed = 1.5F; ///< outwards
    float toss = 2;     ///< upwards
    float fall = 14;
    float size = 0.06F;
    float life = 0.7F;
    float glow = 0;
};

Burst burstOf(const Event& event) {
    switch (event.kind) {
    case Event::Kind::Dug:
        return {.count = 18, .color = meanColorOf(event.block)};
    case Event::Kind::Placed:
        return {.count = 10,
                .color = meanColorOf(event.block),
                .spread = vec3(0.6F),
                .speed = 0.8F,
                .toss = 0.8F,
                .fall = 5,
                .size = 0.035F,
                .life = 0.4F};
    case Event::Kind::Landed:
        return {.count = 12,
                .color = meanColorOf(event.block),
                .spread = {0.4F, 0, 0.4F},
                .speed = 3,
                .life = 0.4F};
    case Event::Kind::Splashed:
        return {.count = 16,
                .color = rgb(0xD6EEFF),
                .spread = {0.7F, 0, 0.7F},
                .toss = 3.6F,
                .size = 0.035F,
                .life = 0.55F};
    case Event::Kind::Struck:
        return {
            .count = 8, .color = Hud::gold, .speed = 3, .size = 0.04F, .life = 0.35F, .glow = 1};
    case Event::Kind::Befriended:
        return {.count = 10,
                .color = rgb(0xFF7FA8),
                .speed = 0.5F,
                .toss = 1,
                .fall = -0.6F,
                .life = 1.5F,
                .glow = 1};
    case Event::Kind::Appeared:
    case Event::Kind::Vanished:
        return {.count = 24,
                .color = rgb(0x6A559C),
                .spread = {0.4F, 0.9F, 0.4F},
                .speed = 0.8F,
                .toss = 0.5F,
                .fall = -1.5F,
                .size = 0.15F,
                .life = 1.3F,
                .glow = 0.4F};
    default:
        return {};
    }
}

void drawBurst(const Scene& scene, gpu::Pass& pass, const Event& event, const Burst& burst) {
    const float age = ageOf(event, scene);
    const vec3 center = scene.local(event.position);
    const ivec3 cell = cellAt(event.position);
    const bool floored = blocks::solid.holds(scene.game.world()[cell - ivec3(0, 1, 0)]);
    LitPainter painter(scene.view, pass, scene.camera, lightingAt(scene, event.position));
    Random random(static_cast<uint64_t>(event.seconds * ticksPerSecond) + cell.y);
    for (int i = 0; i < burst.count; ++i) {
        vec3 way;
        for (int axis = 0; axis < 3; ++axis) {
            way[axis] = random.uniform(-1, 1);
        }
        const float spent = age / (burst.life * random.uniform(0.6F, 1));
        const float shade = random.uniform(0.8F, 1.1F);
        const float size = burst.size * (1 - spent * spent * spent);
        vec3 point = center + way * (burst.spread + burst.speed * age);
        point.y += (burst.toss - burst.fall * age / 2) * age;
        if (floored) {
            point.y = std::max(point.y, static_cast<float>(cell.y) + size);
        }
        if (spent < 1) {
            const mat4 tumbled =
                glm::rotate(glm::translate(mat4(1), point), 5 * age, normalizeOr(way, yAxis));
            painter.mesh("particle", scene.view.toolbox.cube, glm::scale(tumbled, vec3(size)),
                         {.color = Color(vec3(burst.color) * shade, 1),
                          .gloss = 0,
                          .glow = burst.glow,
                          .cull = gpu::Cull::Back});
        }
    }
}

} // namespace

void drawParticles(const Scene& scene, gpu::Pass& pass) {
    for (const Event& event : scene.game.events) {
        const Burst burst = burstOf(event);
        // An event is dated to the start of its tick. One with no age yet comes from a script.
        const float age = ageOf(event, scene);
        if (burst.count > 0 && age > 0 && age < burst.life &&
            glm::distance(event.position, scene.viewpoint.eye) < farthest) {
            drawBurst(scene, pass, event, burst);
        }
    }
}

} // namespace pinhole::voxelgame
