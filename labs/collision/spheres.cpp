#include "labs/collision/spheres.h"

namespace pinhole::collision {

void Spheres::declare(Schema& schema) {
    schema.setting(a.center,
                   placeField("spheres.a", "Centre A", "The first sphere's centre.", inkOfA));
    schema.setting(b.center,
                   placeField("spheres.b", "Centre B", "The second sphere's centre.", inkOfB));
    schema.setting(a.radius, {.key = "spheres.a_radius",
                              .label = "Radius A",
                              .help = "The first sphere's radius.",
                              .range = {0.2, 2},
                              .step = 0.02,
                              .ink = inkOfA});
    schema.setting(b.radius, {.key = "spheres.b_radius",
                              .label = "Radius B",
                              .help = "The second sphere's radius.",
                              .range = {0.2, 2},
                              .step = 0.02,
                              .ink = inkOfB});
    schema.setting(
        squaresEach,
        {.key = "spheres.square_each",
         .label = "Square each radius",
         .help =
             "The mistake of adding the squares of the radii, in place of squaring their sum."});
    schema.readout(distance, {.key = "spheres.distance",
                              .label = "Distance",
                              .help = "Between the centres.",
                              .ink = inkOfAnswer});
    schema.readout(depth, {.key = "spheres.depth",
                           .label = "Depth",
                           .help = "How far the spheres overlap; negative for a gap."});
    schema.readout(
        normal, {.key = "spheres.normal", .label = "Normal", .help = "The direction from A to B."});
    schema.readout(hit, {.key = "spheres.hit", .label = "Hit", .help = "What the test answers."});
    schema.readout(answer, answerField("spheres.answer"));
}

void Spheres::refresh() {
    const vec3 apart = b.center - a.center;
    const float reach = a.radius + b.radius;
    hit = glm::dot(apart, apart) <
          (squaresEach ? a.radius * a.radius + b.radius * b.radius : reach * reach);
    answer = hit ? Answer::Hit : Answer::Miss;
    distance = glm::length(apart);
    depth = reach - distance;
    normal = normalizeOr(apart, xAxis);
}

std::vector<Handle> Spheres::handles() const {
    return {{.key = "spheres.a", .position = a.center, .ink = inkOfA, .bodyRadius = a.radius},
            {.key = "spheres.b", .position = b.center, .ink = inkOfB, .bodyRadius = b.radius},
            radiusHandle("spheres.a_radius", a.center, a.radius, {-0.6F, 0.8F, 0}, inkOfA),
            radiusHandle("spheres.b_radius", b.center, b.radius, {0.6F, 0.8F, 0}, inkOfB)};
}

std::vector<Note> Spheres::notes() const {
    const std::string first = inked(inkOfA, a.radius);
    const std::string second = inked(inkOfB, b.radius);
    return {formula("spheres.distance", "The distance against the radii, both squared",
                    concat(inked(inkOfAnswer, distance), "^2", hit ? " < " : R"( \ge )",
                           squaresEach ? concat(first, "^2 + ", second, "^2")
                                       : concat("(", first, " + ", second, ")^2"),
                           hit ? therefore(Ink::Bad, "hit") : therefore(Ink::Good, "apart"))),
            formula("spheres.depth", "The depth: how far to push them apart",
                    concat(first, " + ", second, " - ", inked(inkOfAnswer, distance), " = ",
                           tex::number(depth)))};
}

std::vector<std::string> Spheres::front() const {
    return {"spheres.a_radius", "spheres.b_radius", "spheres.square_each"};
}

} // namespace pinhole::collision
