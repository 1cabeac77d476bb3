// A model after its collapses, and the next one from close by.
#include "core/digits.h"
#include "core/noise.h"
#include "labs/terrain/figures.h"
#include "render/toolbox.h"

namespace pinhole::terrain {
namespace {

constexpr int mostTrianglesWithEdges = 6000;
constexpr Ink inkOfGoing = inkOfProbe;
constexpr Ink inkOfStaying = Ink::Teal;

/// The triangles of one part that are left, each with its own vertices so that it is flat.
Mesh facetsOf(const Simplifier& simplifier, const Part& part) {
    const Mesh& source = simplifier.all->source->mesh;
    const ProgressiveMesh::Level& level = simplifier.now->level;
    const auto startOf = [&](uint32_t index) {
        return 3 * (std::ranges::lower_bound(level.sources, index / 3) - level.sources.begin());
    };
    Mesh mesh;
    for (auto first = startOf(part.first); first < startOf(part.first + part.count); first += 3) {
        const auto corner = [&](int i) { return simplifier.position(level.indices[first + i]); };
        const vec3 normal =
            normalizeOr(1e4F * glm::cross(corner(1) - corner(0), corner(2) - corner(0)), vec3(0));
        for (int i = 0; i < 3; ++i) {
            const uint32_t vertex = level.indices[first + i];
            mesh.indices.push_back(static_cast<uint32_t>(mesh.positions.size()));
            mesh.positions.push_back(corner(i));
            mesh.normals.push_back(normal);
            mesh.uvs.push_back(source.uvs.empty() ? vec2(0) : source.uvs[vertex]);
            mesh.colors.push_back(source.colors.empty() ? Color(1) : source.colors[vertex]);
        }
    }
    return mesh;
}

/// One strip, in which each of those that were joined has vertices and a colour of its own.
Mesh stripOf(const Simplifier& simplifier) {
    const Mesh& source = simplifier.all->source->mesh;
    Mesh mesh{.topology = Topology::Strip};
    std::vector<Strip> strips = simplifier.now->strips;
    for (size_t i = 0; i < strips.size(); ++i) {
        const float shade = 0.8F + 0.3F * cellNoise({i, 0}, 1);
        const Color color(glm::min(shade * vec3(levelColors()[i % 6]), 1.0F), 1);
        std::map<uint32_t, uint32_t> own;
        for (uint32_t& index : strips[i]) {
            const auto [place, added] =
                own.try_emplace(index, static_cast<uint32_t>(mesh.positions.size()));
            if (added) {
                mesh.positions.push_back(simplifier.position(index));
                mesh.normals.push_back(source.normals.empty() ? vec3(0) : source.normals[index]);
                mesh.colors.push_back(color);
            }
            index = place->second;
        }
    }
    mesh.indices = joinStrips(strips);
    return mesh;
}

void drawSurface(const Simplifier& simplifier, View& view, gpu::Pass& pass) {
    LitPainter painter(view, pass, view.camera, Lighting::studio(view.camera));
    if (simplifier.strips != Strips::Off) {
        painter.mesh("strips", uploadMesh("strips", stripOf(simplifier)), mat4(1), {.gloss = 0});
        return;
    }
    const Model& model = *simplifier.all->source;
    for (const Part& part : model.parts) {
        const Material& material = part.material;
        const bool textured = material.texture >= 0;
        const Color plain =
            textured || !model.mesh.colors.empty() ? Color(1) : view.palette.surface;
        painter.mesh("simplified model", uploadMesh("simplified model", facetsOf(simplifier, part)),
                     mat4(1),
                     {.color = material.color.value_or(plain),
                      .texture = textured ? &view.toolbox.model(model).textures.at(material.texture)
                                          : nullptr,
                      .uvTransform = material.uvTransform,
                      .gloss = 0});
    }
}

/// A triangle near the next collapse, with the vertices of its corners.
struct Neighbour {
    std::array<uint32_t, 3> vertices;
    bool moves;
    bool goes;
};

std::vector<Neighbour> neighbourhoodOf(const Simplifier& simplifier) {
    const std::vector<uint32_t>& indices = simplifier.now->level.indices;
    const EdgeCollapse& next = *simplifier.now->next;
    std::vector<Neighbour> triangles;
    for (size_t first = 0; first < indices.size(); first += 3) {
        const std::array vertices{indices[first], indices[first + 1], indices[first + 2]};
        const auto touches = [&](uint32_t point) {
            return std::ranges::any_of(vertices, [&](uint32_t vertex) {
                return simplifier.all->progressive.pointOf(vertex) == point;
            });
        };
        if (touches(next.from) || touches(next.to)) {
            triangles.push_back(
                {vertices, touches(next.from), touches(next.from) && touches(next.to)});
        }
    }
    return triangles;
}

/// Says why there is nothing to draw, if that is so.
bool drawExcuse(const Simplifier& simplifier, View& view) {
    if (simplifier.now && simplifier.triangles > 0) {
        return false;
    }
    Overlay overlay(view);
    overlay.caption("No edges to collapse",
                    simplifier.now ? "this model has no triangles" : "choose the topic collapse");
    gpu::Pass pass = view.clearedPass("no model");
    overlay.draw(pass);
    return true;
}

} // namespace

void drawModel(const Simplifier& simplifier, View& view) {
    if (drawExcuse(simplifier, view)) {
        return;
    }
    gpu::Pass pass = view.clearedPass("model");
    drawSurface(simplifier, view, pass);

    Diagram diagram(view);
    diagram.caption(concat(withCommas(simplifier.triangles), " of ",
                           withCommas(simplifier.fullTriangles), " triangles"),
                    simplifier.strips == Strips::Off
                        ? concat(withCommas(simplifier.steps), " collapses, error ",
                                 roundedText(simplifier.error), "%")
                        : concat(counted(simplifier.stripCount, "strip"), ", ",
                                 withCommas(simplifier.indices), " indices"));
    diagram.grid({.height = simplifier.all->source->bounds.min.y,
                  .spacing = 0.25F,
                  .radius = 1.8F,
                  .opacity = 0.6F});
    const std::vector<uint32_t>& indices = simplifier.now->level.indices;
    if (simplifier.edges && simplifier.triangles <= mostTrianglesWithEdges) {
        for (size_t i = 0; i < indices.size(); ++i) {
            diagram.line(simplifier.position(indices[i]),
                         simplifier.position(indices[i - i % 3 + (i + 1) % 3]),
                         {.color = rgb(0x1D2430, 0.25F), .width = 1});
        }
    }
    if (const std::optional<EdgeCollapse>& next = simplifier.now->next) {
        const std::vector<vec3>& points = simplifier.all->progressive.points();
        const vec3 going = glm::mix(points[next->from], points[next->to], simplifier.slide);
        diagram.line(going, points[next->to], {.color = view.palette[inkOfGoing], .width = 4},
                     Occlusion::Faint);
        diagram.dot(points[next->to], view.palette[inkOfStaying], 4.5F, Occlusion::Faint);
        diagram.dot(going, view.palette[inkOfGoing], 4.5F, Occlusion::Faint);
        diagram.label(
            going, "next",
            {.color = view.palette[inkOfGoing], .size = 15, .bold = true, .awayFrom = vec3(0)});
    }
    diagram.draw(pass);
}

void drawCollapse(const Simplifier& simplifier, View& view) {
    if (drawExcuse(simplifier, view)) {
        return;
    }
    const Palette& palette = view.palette;
    gpu::Pass pass = view.clearedPass("next collapse");
    Overlay overlay(view);
    if (!simplifier.now->next) {
        overlay.caption("The end of the list", "no edge is left to collapse");
        overlay.draw(pass);
        return;
    }

    // Seen along the mean normal, with the edge running to the right.
    const ProgressiveMesh& progressive = simplifier.all->progressive;
    const auto resting = [&](uint32_t vertex) {
        return progressive.points()[progressive.pointOf(vertex)];
    };
    const vec3 from = progressive.points()[simplifier.now->next->from];
    const vec3 to = progressive.points()[simplifier.now->next->to];
    const std::vector<Neighbour> triangles = neighbourhoodOf(simplifier);
    vec3 normal(0);
    for (const auto& [vertices, moves, goes] : triangles) {
        const auto [a, b, c] = vertices;
        normal += 1e4F * glm::cross(resting(b) - resting(a), resting(c) - resting(a));
    }
    const vec3 right = normalizeOr(1e4F * (to - from), xAxis);
    const vec3 down = normalizeOr(glm::cross(right, normal), perpendicularTo(right));
    const auto flat = [&](vec3 point) {
        return vec2(glm::dot(point - from, right), glm::dot(point - from, down));
    };
    Rect bounds;
    for (const Neighbour& triangle : triangles) {
        for (const uint32_t vertex : triangle.vertices) {
            bounds = {glm::min(bounds.min, flat(resting(vertex))),
                      glm::max(bounds.max, flat(resting(vertex)))};
        }
    }
    const vec2 fit = glm::max(view.size() - vec2(50, 110), 1.0F) / glm::max(bounds.size(), 1e-9F);
    const auto pixel = [&](vec3 point) {
        return view.size() / 2.0F + vec2(0, 26) +
               (flat(point) - bounds.center()) * std::min(fit.x, fit.y);
    };

    for (const bool outlines : {false, true}) {
        for (const auto& [vertices, moves, goes] : triangles) {
            const auto corner = [&, &own = vertices](size_t i) {
                return pixel(simplifier.position(own.at(i)));
            };
            const std::array corners{corner(0), corner(1), corner(2), corner(0)};
            if (outlines) {
                overlay.polyline(corners, {.color = palette[Ink::Muted], .width = 1.5F});
            } else {
                overlay.polygon(corners, goes ? withAlpha(palette[inkOfGoing], 0.45F)
                                              : withAlpha(palette.surface, moves ? 0.7F : 0.3F));
            }
        }
    }
    const vec2 going = pixel(glm::mix(from, to, simplifier.slide));
    if (glm::distance(going, pixel(to)) > 24) {
        overlay.arrow(going, pixel(to) - vec2(9, 0), {.color = palette[inkOfGoing], .width = 3.5F});
    }
    for (const auto& [place, ink, letter] :
         {std::tuple(going, inkOfGoing, "a"), std::tuple(pixel(to), inkOfStaying, "b")}) {
        overlay.disc(place, 11, palette[ink]);
        overlay.text(place - vec2(0, 1), letter,
                     {.color = palette.panel, .size = 15, .bold = true});
    }
    const auto lost = std::ranges::count(triangles, true, &Neighbour::goes);
    overlay.caption("The next collapse",
                    concat("drag a onto b: ", counted(lost, "triangle goes", "triangles go")));
    overlay.draw(pass);
}

} // namespace pinhole::terrain
