#include "labs/collision/rays.h"

#include <cmath>

namespace pinhole::collision {

void Aim::declare(Schema& schema, const std::string& key) {
    schema.setting(origin, placeField(key + ".origin", "Origin", "Where the ray starts.", inkOfA));
    schema.setting(through, placeField(key + ".through", "Through",
                                       "A point that the ray passes through.", inkOfA));
}

std::vector<Handle> Aim::handles(const std::string& key) const {
    return {{.key = key + ".origin", .position = origin, .ink = inkOfA},
            {.key = key + ".through", .position = through, .ink = inkOfA}};
}

SphereEquation::SphereEquation(const Ray& ray, const Sphere& sphere) {
    const vec3 offset = ray.origin - sphere.center;
    b = glm::dot(offset, ray.direction);
    c = glm::dot(offset, offset) - sphere.radius * sphere.radius;
}

std::optional<vec2> SphereEquation::roots() const {
    if (discriminant() < 0) {
        return std::nullopt;
    }
    return -b + std::sqrt(discriminant()) * vec2(-1, 1);
}

std::optional<float> SphereEquation::firstAhead() const {
    const std::optional<vec2> both = roots();
    if (!both || both->y < 0) {
        return std::nullopt;
    }
    return both->x >= 0 ? both->x : both->y;
}

void RayAndSphere::declare(Schema& schema) {
    aim.declare(schema, "ray_sphere");
    schema.setting(sphere.center,
                   placeField("ray_sphere.center", "Centre", "The sphere's centre.", inkOfB));
    schema.setting(sphere.radius, {.key = "ray_sphere.radius",
                                   .label = "Radius",
                                   .help = "The sphere's radius.",
                                   .range = {0.2, 2},
                                   .step = 0.02,
                                   .ink = inkOfB});
    schema.setting(takesLesserRoot,
                   {.key = "ray_sphere.lesser_root",
                    .label = "Always the lesser root",
                    .help = "The mistake of taking a root that lies behind the ray's origin."});
    schema.readout(discriminant, {.key = "ray_sphere.discriminant",
                                  .label = "Discriminant",
                                  .help = "Negative if the ray's line misses the sphere."});
    schema.readout(roots, {.key = "ray_sphere.roots",
                           .label = "Roots",
                           .help = "The two values of t at which the line meets the sphere."});
    schema.readout(distance, {.key = "ray_sphere.t",
                              .label = "t",
                              .help = "The distance to the hit.",
                              .ink = inkOfAnswer});
    schema.readout(hit,
                   {.key = "ray_sphere.hit", .label = "Hit", .help = "What the test answers."});
}

void RayAndSphere::refresh() {
    equation = {aim.ray(), sphere};
    discriminant = equation.discriminant();
    roots = equation.roots();
    distance = takesLesserRoot && roots ? roots->x : equation.firstAhead();
    hit = distance.has_value();
}

std::vector<Handle> RayAndSphere::handles() const {
    std::vector<Handle> all = aim.handles("ray_sphere");
    all.push_back({.key = "ray_sphere.center",
                   .position = sphere.center,
                   .ink = inkOfB,
                   .bodyRadius = sphere.radius});
    all.push_back(
        radiusHandle("ray_sphere.radius", sphere.center, sphere.radius, {0.6F, -0.8F, 0}, inkOfB));
    return all;
}

std::vector<Note> RayAndSphere::notes() const {
    const std::string answer =
        distance ? concat(R"( \;\Rightarrow\; t = )", inked(inkOfAnswer, *distance))
                 : therefore(Ink::Muted, roots ? "both behind" : "no roots");
    return {
        formula(
            "ray_sphere.discriminant", "Put the ray into the sphere's equation",
            concat(
                R"(|\color{orange}{o} + t\,\color{orange}{d} - \color{purple}{c}|^2 - \color{purple}{r}^2 = t^2 + )",
                tex::factor(2 * equation.b), R"(\,t + )", tex::factor(equation.c))),
        formula("ray_sphere.t", "It is zero on the sphere",
                concat("t = ", tex::number(-equation.b), R"( \pm \sqrt{)",
                       tex::number(discriminant), "}", answer))};
}

std::vector<std::string> RayAndSphere::front() const {
    return {"ray_sphere.origin", "ray_sphere.radius", "ray_sphere.lesser_root"};
}

void RayAndTriangle::declare(Schema& schema) {
    aim.declare(schema, "ray_triangle");
    schema.setting(corners[0],
                   placeField("ray_triangle.a", "Corner A", "Where u and v are 0.", inkOfB));
    schema.setting(corners[1], placeField("ray_triangle.b", "Corner B", "Where u is 1.", inkOfB));
    schema.setting(corners[2], placeField("ray_triangle.c", "Corner C", "Where v is 1.", inkOfB));
    schema.setting(checksSum,
                   {.key = "ray_triangle.check_sum",
                    .label = "Check u + v ≤ 1",
                    .help = "Checking only that each is at most 1 tests a parallelogram."});
    schema.readout(distance, {.key = "ray_triangle.t",
                              .label = "t",
                              .help = "Along the ray, to the triangle's plane.",
                              .ink = inkOfAnswer});
    schema.readout(uv, {.key = "ray_triangle.uv",
                        .label = "u and v",
                        .help = "How far that point is from A toward B, and toward C."});
    schema.readout(hit,
                   {.key = "ray_triangle.hit", .label = "Hit", .help = "What the test answers."});
}

void RayAndTriangle::refresh() {
    // o + t d = A + u (B − A) + v (C − A) is three equations in t, u and v.
    const Ray ray = aim.ray();
    const mat3 columns(-ray.direction, corners[1] - corners[0], corners[2] - corners[0]);
    distance.reset();
    uv.reset();
    hit = false;
    if (std::abs(glm::determinant(columns)) > 1e-6F) {
        const vec3 solution = glm::inverse(columns) * (ray.origin - corners[0]);
        distance = solution.x;
        uv = vec2(solution.y, solution.z);
        hit = *distance >= 0 && uv->x >= 0 && uv->y >= 0 &&
              (checksSum ? uv->x + uv->y : std::max(uv->x, uv->y)) <= 1;
    }
}

std::vector<Handle> RayAndTriangle::handles() const {
    std::vector<Handle> all = aim.handles("ray_triangle");
    all.push_back({.key = "ray_triangle.a", .position = corners[0], .ink = inkOfB});
    all.push_back({.key = "ray_triangle.b", .position = corners[1], .ink = inkOfB});
    all.push_back({.key = "ray_triangle.c", .position = corners[2], .ink = inkOfB});
    return all;
}

std::vector<Note> RayAndTriangle::notes() const {
    if (!uv) {
        return {formula("ray_triangle.t", "The determinant is 0",
                        tex::text("the ray runs along the plane, or the triangle has no area"))};
    }
    const auto rule = [](bool holds, std::string_view text) {
        return tex::colored(holds ? Ink::Good : Ink::Bad, text);
    };
    const std::string last =
        checksSum
            ? rule(uv->x + uv->y <= 1, concat("u + v = ", tex::number(uv->x + uv->y), R"( \le 1)"))
            : rule(std::max(uv->x, uv->y) <= 1, R"(u, v \le 1)");
    return {
        formula("ray_triangle.uv", "One point, reached along the ray and along two edges",
                concat(R"(\color{orange}{o} + )", tex::colored(inkOfAnswer, tex::factor(*distance)),
                       R"(\,\color{orange}{d} = A + )", tex::colored(inkOfB, tex::factor(uv->x)),
                       R"(\,(B - A) + )", tex::colored(inkOfB, tex::factor(uv->y)),
                       R"(\,(C - A))")),
        formula("ray_triangle.hit", "All four must hold",
                concat(rule(*distance >= 0, R"(t \ge 0)"), R"(\quad )",
                       rule(uv->x >= 0, R"(u \ge 0)"), R"(\quad )", rule(uv->y >= 0, R"(v \ge 0)"),
                       R"(\quad )", last, therefore(Ink::Text, hit ? "hit" : "miss")))};
}

std::vector<std::string> RayAndTriangle::front() const {
    return {"ray_triangle.through", "ray_triangle.check_sum"};
}

} // namespace pinhole::collision
