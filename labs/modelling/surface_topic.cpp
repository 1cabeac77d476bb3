#include "labs/modelling/surface_topic.h"

#include "core/error.h"
#include "geometry/polygon_mesh.h"
#include "geometry/ray_cast.h"

namespace pinhole::modelling {
namespace {

constexpr Range cellRange{1, 64};
constexpr size_t controlCount = 16;

Assignment probeAt(vec2 uv) {
    return {"surface.uv", Numbers{snap(uv.x, 0.01), snap(uv.y, 0.01)}};
}

/// The (u, v) where the ray meets the mesh or, if it misses, of the vertex that it passes nearest.
vec2 uvToward(const Ray& ray, const Mesh& mesh) {
    if (const std::optional<MeshHit> hit = castRay(ray, mesh)) {
        return hit->blend(mesh.uvs);
    }
    const auto nearest = std::ranges::min_element(mesh.positions, {}, [&](vec3 position) {
        return glm::length(glm::cross(position - ray.origin, ray.direction));
    });
    return mesh.uvs[nearest - mesh.positions.begin()];
}

} // namespace

void SurfaceTopic::declare(Schema& schema) {
    schema.setting(
        surface.form,
        {.key = "surface.shape",
         .label = "Shape",
         .help = "The function from (u, v) to a point. The patch is a bicubic Bézier patch.",
         .choices = {"sphere", "cylinder", "torus", "patch"}});
    schema.setting(cells.x, {.key = "surface.columns",
                             .label = "Columns",
                             .help = "The number of cells along u.",
                             .range = cellRange,
                             .step = 1,
                             .ink = inkOfU});
    schema.setting(cells.y, {.key = "surface.rows",
                             .label = "Rows",
                             .help = "The number of cells along v.",
                             .range = cellRange,
                             .step = 1,
                             .ink = inkOfV});
    schema.setting(probe,
                   {.key = "surface.uv",
                    .label = "u and v",
                    .help = "A point of the parameter plane. Drag it there, or on the surface.",
                    .parts = "uv",
                    .range = {0, 1},
                    .step = 0.01});
    schema.setting(surface.roll, {.key = "surface.roll",
                                  .label = "Roll up",
                                  .help = "Bends the parameter plane into the shape.",
                                  .range = {0, 1},
                                  .timeline = true});
    schema.setting(surface.tube, {.key = "surface.tube",
                                  .label = "Tube",
                                  .help = "The radius of the torus's tube. That of its ring is 1.",
                                  .range = {0.05, 1},
                                  .step = 0.01});
    schema.setting(surface.controls,
                   {.key = "surface.controls",
                    .label = "Control points",
                    .help = "The patch's sixteen, row by row, with u along a row.",
                    .range = {-4, 4},
                    .step = 0.05});
    schema.setting(
        normals,
        {.key = "surface.normals",
         .label = "Normals",
         .help = "From the formula, one for each triangle, or the mean of those round a vertex.",
         .ink = inkOfNormal,
         .choices = {"exact", "flat", "averaged"}});
    schema.setting(showsNormals, {.key = "surface.show_normals",
                                  .label = "Show the normals",
                                  .help = "Draws the normal of each vertex."});
    schema.setting(
        welds, {.key = "surface.weld",
                .label = "Share the seam's vertices",
                .help = "Uses the vertices at u = 0 for u = 1 too. A texture then runs backward."});
    schema.setting(textured,
                   {.key = "surface.textured",
                    .label = "Texture",
                    .help = "Lays the image on the parameter plane, and so on the surface."});
    schema.setting(hovered, {.key = "surface.hover",
                             .label = "Hovered triangle",
                             .help = "The triangle under the mouse in either view, or −1.",
                             .range = {-1, 1e5},
                             .hidden = true,
                             .eases = false,
                             .viewing = true});

    schema.readout(
        frame.position,
        {.key = "surface.point", .label = "Point", .help = "Where the surface puts u and v."});
    schema.readout(frame.normal, {.key = "surface.normal",
                                  .label = "Normal",
                                  .help = "The surface's unit normal there.",
                                  .ink = inkOfNormal});
    schema.readout(
        vertexCount,
        {.key = "surface.vertices", .label = "Vertices", .help = "In the vertex buffer."});
    schema.readout(triangleCount,
                   {.key = "surface.triangles",
                    .label = "Triangles",
                    .help = "Two for each cell. At a pole, one of the two has no area."});
    schema.readout(area, {.key = "surface.area", .label = "Area", .help = "Of the triangles."});
    schema.readout(gap, {.key = "surface.gap",
                         .label = "Largest gap",
                         .help = "How far the triangles stray from the true surface.",
                         .decimals = 4});
    schema.readout(normalError,
                   {.key = "surface.normal_error",
                    .label = "Worst normal",
                    .help = "The largest angle between a vertex's normal and the true one.",
                    .unit = "°",
                    .decimals = 1});
}

void SurfaceTopic::validate() const {
    if (surface.controls.size() != controlCount) {
        throw Error(concat("surface.controls needs 16 points, and has ", surface.controls.size()));
    }
}

void SurfaceTopic::refresh() {
    frame = surface.at(probe);
    if (!made_.outdatedBy(surface, cells, normals, welds)) {
        return;
    }
    unwelded_ = std::make_shared<Mesh>(tessellate(surface, {cells}));
    Mesh made = tessellate(surface, {cells, welds && surface.hasSeam()});
    if (normals != Normals::Exact) {
        made = normals == Normals::Flat ? withFlatNormals(made) : withAveragedNormals(made);
    }
    vertexCount = static_cast<int>(made.positions.size());
    triangleCount = static_cast<int>(made.indices.size() / 3);
    area = areaOf(made);
    gap = largestGap(surface, *unwelded_);
    normalError = largestNormalError(surface, made);
    mesh = std::make_shared<Mesh>(std::move(made));
}

Ink inkOfControl(size_t index) {
    const auto isInner = [](size_t place) { return place == 1 || place == 2; };
    return isInner(index % 4) && isInner(index / 4) ? Ink::Z : Ink::Muted;
}

std::vector<Handle> SurfaceTopic::handles(const Camera& camera) const {
    std::vector<Handle> all{{.key = "surface.uv",
                             .position = frame.position,
                             .motion = Handle::Motion::InPlane,
                             .axis = -camera.forward(),
                             .moveTo = [eye = camera.eye(), target = unwelded_](vec3 position) {
                                 return std::vector{probeAt(
                                     uvToward({eye, normalizeOr(position - eye, zAxis)}, *target))};
                             }}};
    for (size_t i = 0; surface.form == Form::Patch && surface.roll == 1 && i < controlCount; ++i) {
        all.push_back({.key = concat("surface.controls.", i),
                       .position = surface.controls[i],
                       .ink = inkOfControl(i),
                       .moveTo = [i, controls = surface.controls](vec3 position) {
                           std::vector<vec3> moved = controls;
                           moved[i] = snap(position, 0.05);
                           return std::vector<Assignment>{{"surface.controls", toValue(moved)}};
                       }});
    }
    return all;
}

std::vector<Assignment> SurfaceTopic::pointAt(const Pointer& pointer, const Camera& camera) const {
    using enum Pointer::Event;
    std::optional<vec2> uv;
    if (pointer.view == "inside") {
        uv = Sheet(pointer.size).fractionAt(pointer.position);
    } else if (const auto hit =
                   castRay(camera.rayThrough(pointer.position, pointer.size), *unwelded_)) {
        uv = hit->blend(unwelded_->uvs);
    }
    if (uv && (pointer.event == Click || pointer.event == Press || pointer.event == Drag)) {
        return {probeAt(*uv), {"surface.hover", -1.0}};
    }
    for (int triangle = 0; uv && pointer.event == Hover && triangle < triangleCount; ++triangle) {
        if (weightsAt(*unwelded_, triangle, *uv)) {
            return {{"surface.hover", toValue(triangle)}};
        }
    }
    return {{"surface.hover", -1.0}};
}

std::string SurfaceTopic::formulaOfPoint() const {
    const std::string point = concat(" = ", inked(Ink::Text, frame.position));
    if (surface.form == Form::Patch) {
        return concat(
            R"(\begin{aligned} p &= \sum \color{orange}{B_i(u)}\,\color{purple}{B_j(v)}\,P_{ij})",
            point, R"( \\ \color{orange}{B(u)} &= )", inked(inkOfU, bernstein(probe.x), 3),
            R"( \\ \color{purple}{B(v)} &= )", inked(inkOfV, bernstein(probe.y), 3),
            R"(\end{aligned})");
    }
    const std::string turn = concat(R"(\color{orange}{\varphi} &= 360°\,u - 180° = )",
                                    inked(inkOfU, 360 * probe.x - 180, 1), "°");
    std::string radius = "1";
    std::string height = R"(\color{purple}{2v - 1})";
    std::string rise;
    if (surface.form != Form::Cylinder) {
        const bool torus = surface.form == Form::Torus;
        const int degrees = torus ? 360 : 180;
        const std::string tube = torus ? tex::number(surface.tube) : "";
        radius = concat(torus ? "1 + " : "", tube, R"(\cos\color{purple}{\theta})");
        height = concat(tube, R"(\sin\color{purple}{\theta})");
        rise =
            concat(R"(\qquad \color{purple}{\theta} = )", degrees, R"(°\,v - )", degrees / 2,
                   "° = ", inked(inkOfV, static_cast<float>(degrees) * (probe.y - 0.5F), 1), "°");
    }
    return concat(
        R"(\begin{aligned})", turn, rise, R"( \\ r &= )", radius, R"(\qquad y = )", height,
        R"( \\ p &= (r \sin\color{orange}{\varphi},\; y,\; r \cos\color{orange}{\varphi}))",
        surface.roll == 1 ? point : "", R"(\end{aligned})");
}

std::vector<Note> SurfaceTopic::notes() const {
    return {
        {.key = "surface.uv",
         .title = surface.roll == 1 ? "From the plane to the surface" : "Once it is rolled up",
         .text = formulaOfPoint()},
        {.key = "surface.normal",
         .title = "The normal is across both tangents",
         .text = concat(R"(\begin{aligned} \color{orange}{p_u} &= )", inked(inkOfU, frame.alongU),
                        R"( \\ \color{purple}{p_v} &= )", inked(inkOfV, frame.alongV),
                        R"( \\ \color{orange}{p_u} \times \color{purple}{p_v} &= )",
                        tex::number(glm::length(glm::cross(frame.alongU, frame.alongV))), R"(\,)",
                        inked(inkOfNormal, frame.normal), R"(\end{aligned})")}};
}

std::vector<std::string> SurfaceTopic::front() const {
    return {"surface.shape", "surface.columns", "surface.rows", "surface.normals", "surface.gap"};
}

std::vector<std::string> SurfaceTopic::marks(std::string_view key) const {
    return key == "surface.roll" ? std::vector<std::string>{"Flat", "Rolled up"}
                                 : std::vector<std::string>();
}

} // namespace pinhole::modelling
