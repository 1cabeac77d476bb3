#include "labs/games/cannon/figures.h"

#include "geometry/shapes.h"
#include "geometry/simplify.h"
#include "render/gpu_mesh.h"

namespace pinhole::cannon {
namespace {

// Triangles for each bunny
constexpr size_t lowBudget = 2600;
constexpr size_t highBudget = 80'000;
constexpr size_t lowShadowBudget = 260;
constexpr size_t highShadowBudget = 2600;

constexpr Color plainFur = rgb(0xF2E4D0);
constexpr Color ballColor = rgb(0x2B303A);
constexpr std::array coats{rgb(0xFFFFFF), rgb(0xD9B08C), rgb(0xD5DEF2)};
constexpr std::array balloonColors{rgb(0xF0483E), rgb(0xFFC233), rgb(0xB273F0), rgb(0xFF7FB2)};

constexpr float turnTime = 0.22F;
constexpr float squashTime = 0.16F;
constexpr float tumbleTime = 1.1F;
constexpr float glance = 22; ///< degrees by which a bunny turns towards the camera

/// One bunny as it is drawn.
struct Figure {
    mat4 worldFromUnit; ///< from the unit sphere that the model is fitted in
    Surface surface;
};

float progress(double elapsed, double duration) {
    return static_cast<float>(std::clamp(elapsed / duration, 0.0, 1.0));
}

float yawFor(int heading) {
    return glm::radians(heading > 0 ? 180 - glance : glance);
}

Surface coatOf(const Bunny& bunny) {
    if (bunny.breed == Breed::Golden) {
        return {.color = rgb(0xFFCE2E), .gloss = 1, .glow = 0.45F};
    }
    const Color color =
        bunny.breed == Breed::Springer ? rgb(0xE8955C) : coats.at(bunny.id % coats.size());
    return {.color = color, .gloss = 0.05F, .glow = 0.14F};
}

/// From 0 as it comes out of the ground, to 1, and back as it goes home.
float presenceOf(const Bunny& bunny, double time) {
    return ease(std::min(progress(time - bunny.appearsAt, burrowTime),
                         progress(bunny.leavesAt - time, burrowTime)));
}

Figure hopping(const Bunny& bunny, double time, float legs) {
    // It crouches before a hop and after one, and follows the slope of its arc in between.
    const float crouch = std::sin(pi * progress(time - bunny.satDownAt, squashTime)) +
                         std::sin(pi * progress(bunny.takesOffAt - time, squashTime));
    const float flight =
        progress(time - bunny.takesOffAt, std::max(bunny.landsAt - bunny.takesOffAt, 0.1));
    const float pitch = bunny.breed == Breed::Balloonist
                            ? 0.15F * static_cast<float>(std::sin(2.5 * (time - bunny.appearsAt)))
                            : -0.42F * std::sin(2 * pi * flight);
    const float yaw = glm::mix(yawFor(bunny.lastHeading), yawFor(bunny.heading),
                               ease(progress(time - bunny.satDownAt, turnTime)));
    const vec3 size =
        bunny.radius() * presenceOf(bunny, time) * (1.0F + crouch * vec3(0.08F, -0.14F, 0.08F));

    mat4 world = glm::translate(mat4(1), vec3(bunny.feetAt(time)) + legs * size.y * yAxis);
    world = glm::rotate(glm::rotate(world, yaw, yAxis), pitch, zAxis);
    return {glm::scale(world, size), coatOf(bunny)};
}

/// A bunny that is hit comes to no harm: it somersaults away into the distance.
Figure tumbling(const Event& hit, float age, float legs) {
    const Bunny& bunny = *hit.bunny;
    const float way = hit.velocity.x < 0 ? -1 : 1;
    const Launch flight{
        .origin = bunny.centerAt(hit.time, legs), .angle = 90.0 - 25 * way, .speed = 11};
    mat4 world = glm::translate(mat4(1), vec3(flight.positionAt(age)));
    world = glm::rotate(glm::rotate(world, -11 * way * age, zAxis), yawFor(bunny.heading), yAxis);
    const float left = 1 - std::pow(age / tumbleTime, 3.0F);
    return {glm::scale(world, vec3(bunny.radius() * left)), coatOf(bunny)};
}

std::vector<Figure> bunniesOf(const Scene& scene) {
    std::vector<Figure> figures;
    for (const Bunny& bunny : scene.game.bunnies) {
        if (presenceOf(bunny, scene.time) > 0) {
            figures.push_back(hopping(bunny, scene.time, scene.game.fit.legs));
        }
    }
    for (const Event& event : scene.game.events) {
        if (event.bunny && scene.ageOf(event) < tumbleTime) {
            figures.push_back(tumbling(event, scene.ageOf(event), scene.game.fit.legs));
        }
    }
    return figures;
}

mat4 unitFromModel(const Cannon& game) {
    return glm::rotate(mat4(1), glm::radians(static_cast<float>(game.modelYaw)), yAxis) *
           game.fit.unitFromModel();
}

mat4 sphereAt(vec3 center, float radius) {
    return glm::scale(glm::translate(mat4(1), center), vec3(radius));
}

/// Held by the end of its string, at the origin.
Mesh balloonMesh() {
    Mesh mesh;
    append(mesh, sphere(14), glm::scale(sphereAt({0, 2.9F, 0}, 0.8F), {1, 1.15F, 1}));
    append(mesh, cylinder(5, 0), sphereAt({0, 1.87F, 0}, 0.16F));
    append(mesh, cylinder(3), glm::scale(mat4(1), {0.03F, 1.9F, 0.03F}), rgb(0x707070));
    return mesh;
}

} // namespace

Figures::Figures()
    : balloon_(uploadMesh("balloon", balloonMesh())), pebble_(uploadMesh("pebble", sphere(10))) {
    forms_.reserve(formCount);
    for (size_t form = 0; form < formCount; ++form) {
        forms_.push_back(uploadMesh("strip", stripOf(static_cast<Form>(form))));
    }
}

void Figures::prepare(const Model& model, bool detailed) {
    if (preparedFor_ == std::pair(model.fingerprint, detailed)) {
        return;
    }
    preparedFor_ = {model.fingerprint, detailed};
    const size_t budget = detailed ? highBudget : lowBudget;
    const Mesh mesh = simplified(withBakedColors(model, plainFur), budget);
    const bool heavy = mesh.indices.size() < model.mesh.indices.size() ||
                       mesh.positions.size() < model.mesh.positions.size();
    standIn_ = heavy ? std::optional(uploadMesh("stand-in", mesh)) : std::nullopt;
    silhouette_ =
        uploadMesh("bunny", simplified(mesh, detailed ? highShadowBudget : lowShadowBudget));
}

void Figures::draw(const Scene& scene, LitPainter& painter) const {
    const Cannon& game = scene.game;
    for (const Piece& piece : piecesOf(scene.pose)) {
        painter.mesh(
            "cannon", meshOf(piece.form), piece.worldFromForm,
            {.color = piece.color, .gloss = piece.gloss, .glow = 0.1F, .cull = gpu::Cull::Back});
    }
    for (const Shot& shot : game.shots) {
        painter.mesh("ball", meshOf(Form::Sphere),
                     sphereAt(shot.positionAt(scene.time), ballRadius),
                     {.color = ballColor, .gloss = 1.5F, .cull = gpu::Cull::Back});
    }
    for (auto [worldFromUnit, surface] : bunniesOf(scene)) {
        // Only our own bunny is known to be closed, with its faces turned outwards.
        surface.cull = game.model.path == "bunny" ? gpu::Cull::Back : gpu::Cull::None;
        if (standIn_) {
            painter.mesh("bunny", *standIn_, worldFromUnit * unitFromModel(game), surface);
        } else {
            painter.model("bunny", *game.model, worldFromUnit * unitFromModel(game), surface,
                          plainFur);
        }
    }

    const auto balloon = [&](const Bunny& bunny, vec3 place, float size) {
        painter.mesh("balloon", balloon_, sphereAt(place, size),
                     {.color = balloonColors.at(bunny.id % balloonColors.size()),
                      .gloss = 0.8F,
                      .glow = 0.3F,
                      .cull = gpu::Cull::Back});
    };
    for (const Bunny& bunny : game.bunnies) {
        if (bunny.breed == Breed::Balloonist && presenceOf(bunny, scene.time) > 0) {
            balloon(bunny, bunny.centerAt(scene.time, game.fit.legs),
                    presenceOf(bunny, scene.time));
        }
    }
    for (const Event& event : game.events) {
        if (event.bunny && event.bunny->breed == Breed::Balloonist) { // let go, it flies off
            const float age = scene.ageOf(event);
            balloon(*event.bunny,
                    vec3(event.bunny->centerAt(event.time, game.fit.legs)) + 7 * age * age * yAxis,
                    1);
        }
    }
}

void Figures::drawShadows(const Scene& scene, LitPainter& painter, Color color) const {
    for (const Piece& piece : piecesOf(scene.pose)) {
        if (piece.form != Form::Ring && piece.form != Form::Cylinder) { // too fine to be missed
            painter.shadow(meshOf(piece.form), piece.worldFromForm, 0, color, gpu::Cull::Back);
        }
    }

    // What is in the air has its shadow straight below, which tells the player its row.
    const auto lowered = [](mat4 world, float height) {
        world[3].y = std::min(world[3].y, height);
        return world;
    };
    for (const Shot& shot : scene.game.shots) {
        painter.shadow(pebble_,
                       lowered(sphereAt(shot.positionAt(scene.time), ballRadius), ballRadius), 0,
                       color);
    }
    for (const Figure& figure : bunniesOf(scene)) {
        painter.shadow(*silhouette_, lowered(figure.worldFromUnit, 1) * unitFromModel(scene.game),
                       0, color);
    }
}

} // namespace pinhole::cannon
