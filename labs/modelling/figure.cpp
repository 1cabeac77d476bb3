#include "labs/modelling/figure.h"

#include "render/gpu_mesh.h"

namespace pinhole::modelling {

const gpu::Mesh& MeshCache::uploaded(const std::string& label, const SharedMesh& mesh) {
    auto found = uploads_.find(label);
    if (found == uploads_.end() || found->second.source != mesh) {
        uploads_.erase(label);
        found = uploads_.emplace(label, Upload{mesh, uploadMesh(label, *mesh)}).first;
    }
    return found->second.mesh;
}

Color onSolid(Ink ink, float alpha) {
    return withAlpha(paletteOf(Theme::Light)[ink], alpha);
}

Stroke wireStroke(size_t edges, float alpha) {
    const float opacity = edges < 1000 ? 0.7F : edges < 6000 ? 0.45F : 0.22F;
    return {onSolid(Ink::Text, opacity * alpha), edges < 400 ? 1.5F : 1};
}

void Figure::ground(const Mesh& mesh, float height, float radius) {
    height = std::min(height, boundsOf(mesh).min.y - 0.02F);
    grid({.height = height, .spacing = radius > 5 ? 1 : 0.5F, .radius = radius});
    castShadows(height);
}

void Figure::mesh(const std::string& label, const SharedMesh& triangles, const Surface& surface) {
    if (!triangles->indices.empty()) {
        solid(label, cache_.uploaded(label, triangles), mat4(1), surface);
    }
}

void Figure::triangle(const Mesh& mesh, size_t index, Color fill, Stroke edge) {
    const auto at = [&](size_t corner) { return mesh.positions[mesh.indices[3 * index + corner]]; };
    polygon(std::array{at(0), at(1), at(2)}, fill, edge);
}

void Figure::edges(std::span<const vec3> points, std::span<const Edge> edges, Stroke stroke) {
    for (const Edge& edge : edges) {
        line(points[edge.ends[0]], points[edge.ends[1]], stroke);
    }
}

void Figure::marker(vec3 position, Color fill, float radius, Occlusion occlusion) {
    // A dot comes forward by its radius, so the smaller one is brought level with the larger.
    constexpr float rim = 1.5F;
    const vec3 forward = normalizeOr(view.camera.eye() - position, vec3(0)) *
                         view.camera.pixelSizeAt(position, view.size());
    dot(position + radius * forward, Color(1, 1, 1, fill.a), radius + rim, occlusion);
    dot(position + (radius + 2 * rim) * forward, fill, radius, occlusion);
}

void Figure::name(vec3 position, std::string text, Ink ink, std::optional<vec3> awayFrom) {
    label(position, std::move(text),
          {.color = color(ink), .size = 17, .bold = true, .awayFrom = awayFrom, .gap = 13});
}

void Figure::finish() {
    gpu::Pass pass = view.clearedPass("scene");
    draw(pass);
}

Plane::Plane(View& onto, const Sheet& where, const gpu::Texture* texture)
    : Overlay(onto), view(onto), sheet(where), texture_(texture) {
    const Palette& palette = view.palette;
    if (texture == nullptr) {
        fill({sheet.corner, sheet.corner + sheet.size}, palette.panel);
    }
    constexpr float aside = 13; // from the square to an axis
    const vec2 origin = sheet.at({0, 0});
    const auto axis = [&](vec2 end, vec2 out, const std::string& letter, Ink ink) {
        arrow(origin + aside * out, end + aside * out, {palette[ink], 2});
        const TextStyle small{.color = palette[Ink::Muted], .size = 14};
        text(origin + 2.1F * aside * out, "0", small);
        text(end + 2.1F * aside * out, "1", small);
        text((origin + end) / 2.0F + 2.1F * aside * out, letter,
             {.color = palette[ink], .size = 19, .bold = true});
    };
    axis(sheet.at({1, 0}), {0, 1}, "u", inkOfU);
    axis(sheet.at({0, 1}), {-1, 0}, "v", inkOfV);
}

std::array<vec2, 4> Plane::outlineOf(const Mesh& mesh, size_t triangle) const {
    const auto at = [&](size_t corner) {
        return sheet.at(mesh.uvs[mesh.indices[3 * triangle + corner]]);
    };
    return {at(0), at(1), at(2), at(0)};
}

void Plane::crosshair(vec2 uv) {
    line(sheet.at({0, uv.y}), sheet.at({1, uv.y}), {view.palette[inkOfU], 3});
    line(sheet.at({uv.x, 0}), sheet.at({uv.x, 1}), {view.palette[inkOfV], 3});
    disc(sheet.at(uv), 9, view.palette.panel);
    disc(sheet.at(uv), 6.5F, view.palette[Ink::Text]);
}

void Plane::finish(const Mesh* user) {
    gpu::Pass pass = view.clearedPass("plane");
    const Camera flat{.clipFromView =
                          glm::ortho(0.0F, view.size().x, view.size().y, 0.0F, 0.0F, 2.0F)};
    const auto paint = [&](const std::string& label, Mesh mesh, float opacity) {
        for (const vec2 uv : mesh.uvs) {
            mesh.positions.emplace_back(sheet.at(uv), -1);
        }
        LitPainter(view, pass, flat, {})
            .mesh(label, uploadMesh(label, mesh), mat4(1),
                  {.color = {1, 1, 1, opacity}, .texture = texture_, .gloss = 0, .glow = 1});
    };
    if (texture_ != nullptr) {
        paint("texture", {.uvs = {{0, 0}, {1, 0}, {1, 1}, {0, 1}}, .indices = {0, 1, 2, 0, 2, 3}},
              user != nullptr ? 0.25F : 1);
        if (user != nullptr) {
            paint("texels in use", {.uvs = user->uvs, .indices = user->indices}, 1);
        }
    }
    draw(pass);
}

} // namespace pinhole::modelling
