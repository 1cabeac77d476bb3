#include "render/shape_batch.h"

#include "render/toolbox.h"

namespace pinhole {

vec3 ShapeBatch::toPixels(vec3 position) const {
    return {vec2(position) * view_.scale, position.z};
}

vec4 ShapeBatch::toPixels(Style style) const {
    return {vec3(style.radius, style.stroke, style.dash) * view_.scale,
            std::max(1.0F, style.softness * view_.scale)};
}

void ShapeBatch::add(Kind kind, std::initializer_list<Vertex> strip) {
    if (runs_.empty() || runs_.back().kind != kind) {
        runs_.push_back({kind, static_cast<uint32_t>(indices_.size())});
    }
    const auto first = static_cast<uint32_t>(vertices_.size());
    vertices_.insert(vertices_.end(), strip);
    for (uint32_t i = first + 2; i < vertices_.size(); ++i) {
        indices_.insert(indices_.end(), {i - 2, i - 1, i});
    }
}

void ShapeBatch::box(vec3 center, vec2 halfSize, Color color, Style style) {
    style.radius = std::min({style.radius, halfSize.x, halfSize.y});
    const vec4 packed = toPixels(style);
    const vec2 half = halfSize * view_.scale;
    const auto corner = [&](vec2 side) {
        const vec2 offset = side * (half + packed.w); // room for the soft edge
        return Vertex{toPixels(center) + vec3(offset, 0), {offset, half}, packed, color};
    };
    add({}, {corner({-1, -1}), corner({1, -1}), corner({-1, 1}), corner({1, 1})});
}

void ShapeBatch::line(vec3 a, vec3 b, float width, Color colorAtA, Color colorAtB, Style style) {
    a = toPixels(a);
    b = toPixels(b);
    const float length = glm::length(vec2(b - a));
    const vec2 along = length > 0 ? vec2(b - a) / length : vec2(1, 0);
    const vec2 across(-along.y, along.x);

    const vec4 packed = toPixels(style);
    const bool round = style.radius > 0;
    const float halfWidth = width * view_.scale / 2;
    const vec2 half(length / 2 + (round ? halfWidth : length + 2), halfWidth);
    const vec2 margin(round ? halfWidth + packed.w : 0, halfWidth + packed.w);
    const auto corner = [&](vec3 end, vec2 side, Color color) {
        const vec2 step = side * margin;
        return Vertex{end + vec3(along * step.x + across * step.y, 0),
                      {side.x * length / 2 + step.x, step.y, half},
                      packed,
                      color};
    };
    add({}, {corner(a, {-1, -1}, colorAtA), corner(a, {-1, 1}, colorAtA),
             corner(b, {1, -1}, colorAtB), corner(b, {1, 1}, colorAtB)});
}

void ShapeBatch::triangle(vec3 a, vec3 b, vec3 c, Color color) {
    // Every pixel is told that it lies in the middle of a box.
    const auto corner = [&](vec3 position) {
        return Vertex{toPixels(position), {0, 0, 1, 1}, {0, 0, 0, 1}, color};
    };
    add({}, {corner(a), corner(b), corner(c)});
}

void ShapeBatch::text(const TextLine& line, vec2 start, Color color, Color halo) {
    const vec2 origin = glm::round(start * view_.scale);
    if (halo.a > 0) {
        glyphs(line.glyphs, origin, {.color = halo, .channels = {0, 1}});
    }
    glyphs(line.glyphs, origin, {.color = color});
}

void ShapeBatch::glyphs(std::span<const PlacedGlyph> quads, vec2 origin, const GlyphStyle& style) {
    const Kind kind{.glyphs = true,
                    .atlas = style.atlas,
                    .distance = style.distanceRange > 0,
                    .blend = style.blend};
    for (const PlacedGlyph& quad : quads) {
        const auto corner = [&](vec2 side) {
            const vec2 offset = side * vec2(quad.size);
            return Vertex{{origin + (vec2(quad.corner) + offset) * style.pixelsPerTexel, 0},
                          {vec2(quad.atlasCorner) + offset, style.channels},
                          {style.distanceRange, style.grow, 0, 0},
                          style.color};
        };
        add(kind, {corner({0, 0}), corner({1, 0}), corner({0, 1}), corner({1, 1})});
    }
}

void ShapeBatch::draw(gpu::Pass& pass, const std::string& label, gpu::DepthTest depthTest) {
    if (runs_.empty()) {
        return;
    }
    view_.toolbox.shapes.upload(std::span(vertices_), indices_);
    for (size_t i = 0; i < runs_.size(); ++i) {
        const Run run = runs_[i];
        const auto end =
            static_cast<uint32_t>(i + 1 < runs_.size() ? runs_[i + 1].first : indices_.size());
        std::vector<gpu::Uniform> uniforms{{"viewport", vec2(view_.pixels)}};
        const Kind kind = run.kind;
        if (kind.glyphs) {
            uniforms.push_back(
                {"atlas", kind.atlas != nullptr ? kind.atlas : &view_.toolbox.atlas.texture()});
        }
        const std::string defines =
            concat(kind.distance ? "DISTANCE " : "", kind.blend ? "" : "UNBLENDED");
        pass.draw({.label = label,
                   .program = view_.device.program(
                       "shape.vert", kind.glyphs ? "glyph.frag" : "shape.frag", defines),
                   .mesh = view_.toolbox.shapes,
                   .state = {.depthTest = depthTest,
                             .depthWrite = false,
                             .blend = kind.blend ? gpu::Blend::Alpha : gpu::Blend::Off},
                   .uniforms = std::move(uniforms),
                   .first = run.first,
                   .count = end - run.first});
    }
    vertices_.clear();
    indices_.clear();
    runs_.clear();
}

} // namespace pinhole
