#include "labs/effects/blending.h"

#include <limits>

namespace pinhole::effects {
namespace {

std::string workingOf(const Layer& layer, SpriteBlend blend) {
    if (layer.fate != Layer::Fate::Blended) {
        return tex::text(layer.fate == Layer::Fate::Missed ? "misses the pixel"
                                                           : "fails the depth test");
    }
    const float alpha = layer.source.a;
    const vec3 added = alpha * vec3(layer.source) + layer.before;
    const bool cutOff = blend == SpriteBlend::Additive && added != glm::min(added, 1.0F);
    return concat(tex::number(alpha), R"(\,)", inked(inksOfDiscs[layer.disc], vec3(layer.source)),
                  " + ", blend == SpriteBlend::Alpha ? tex::number(1 - alpha) + R"(\,)" : "",
                  inked(Ink::Muted, layer.before), cutOff ? R"( \to )" : " = ",
                  inked(Ink::Text, layer.after));
}

} // namespace

void Blending::declare(Schema& schema) {
    schema.setting(blend, {.key = "blend.mode",
                           .label = "Blending",
                           .help = "Additive adds a disc's light. Alpha also dims what is there.",
                           .choices = {"additive", "alpha"}});
    schema.setting(sorted, {.key = "blend.sorted",
                            .label = "Sort from back to front",
                            .help = "Without this the discs are drawn as listed: A, B, C."});
    schema.setting(writesDepth, {.key = "blend.depth_write",
                                 .label = "Write depth",
                                 .help = "Each disc's whole square then hides what is drawn later "
                                         "behind it."});
    schema.setting(opacity, {.key = "blend.opacity",
                             .label = "Opacity α",
                             .help = "The discs' alpha.",
                             .range = {0, 1},
                             .step = 0.05});
    schema.setting(backdrop, {.key = "blend.backdrop",
                              .label = "Backdrop",
                              .help = "The grey behind the discs, from black to white.",
                              .range = {0, 1},
                              .step = 0.05});
    schema.setting(drawn, {.key = "blend.drawn",
                           .label = "Discs drawn",
                           .help = "How far the drawing has got.",
                           .range = {0, discCount},
                           .timeline = true});
    for (size_t disc = 0; disc < discCount; ++disc) {
        schema.setting(positions[disc], {.key = keyOfDisc(disc),
                                         .label = concat("Disc ", namesOfDiscs[disc]),
                                         .help = "Where its middle is.",
                                         .range = {-3.5, 3.5},
                                         .step = 0.05,
                                         .ink = inksOfDiscs[disc]});
    }
    viewer.declare(schema);
    schema.readout(pixel, {.key = "pixel.color",
                           .label = "The pixel",
                           .help = "The colour under the cross, after the discs that are drawn."});
    schema.readout(rightPixel, {.key = "pixel.right",
                                .label = "Drawn rightly",
                                .help = "Its colour with all the discs drawn from back to front."});
    schema.readout(error, {.key = "pixel.error",
                           .label = "Error at the end",
                           .help = "How far its worst channel ends from the right colour."});
    schema.readout(covering, {.key = "pixel.discs",
                              .label = "Discs in the way",
                              .help = "How many discs lie under the cross."});
}

std::array<Sprite, discCount> Blending::discs() const {
    std::array<Sprite, discCount> sprites;
    for (size_t disc = 0; disc < discCount; ++disc) {
        sprites[disc] = {.position = positions[disc],
                         .size = discSize,
                         .color = withAlpha(paletteOf(Theme::Dark)[inksOfDiscs[disc]], opacity)};
    }
    return sprites;
}

std::vector<Layer> Blending::layered(std::span<const uint32_t> order, bool depthWrite) const {
    const Camera camera = viewer.camera();
    const std::array sprites = discs();
    std::vector<Layer> all;
    vec3 color(backdrop);
    float nearest = std::numeric_limits<float>::infinity();
    for (const uint32_t disc : order) {
        // In view space every disc is square to the z axis, along which the middle pixel looks.
        const vec3 middle = transformPoint(camera.viewFromWorld, sprites[disc].position);
        const vec2 point = -vec2(middle) / (discSize / 2);
        const float depth = -middle.z;
        Layer layer{.disc = disc, .before = color};
        if (glm::clamp(point, -1.0F, 1.0F) == point) {
            layer.source = sprites[disc].color * spriteColorAt(SpriteShape::Disc, point);
            layer.fate = depth < nearest ? Layer::Fate::Blended : Layer::Fate::Rejected;
        }
        if (layer.fate == Layer::Fate::Blended) {
            const float alpha = layer.source.a;
            const float kept = blend == SpriteBlend::Alpha ? 1 - alpha : 1;
            color = glm::min(alpha * vec3(layer.source) + kept * color, 1.0F);
            nearest = depthWrite ? depth : nearest;
        }
        layer.after = color;
        all.push_back(layer);
    }
    return all;
}

void Blending::refresh() {
    const std::vector<uint32_t> rightOrder = backToFront(discs(), viewer.camera());
    layers = layered(sorted ? rightOrder : std::vector<uint32_t>{0, 1, 2}, writesDepth);
    pixel = drawn > 0 ? layers[drawn - 1].after : vec3(backdrop);
    rightPixel = layered(rightOrder, false).back().after;
    const vec3 off = glm::abs(layers.back().after - rightPixel);
    error = std::max({off.r, off.g, off.b});
    covering = static_cast<int>(
        std::ranges::count_if(layers, [](const Layer& layer) { return layer.source.a > 0; }));
}

std::vector<Handle> Blending::handles(std::string_view view) const {
    std::vector<Handle> all;
    if (view == "outside") {
        all.push_back(viewer.handle(outside_.camera(1)));
    }
    for (size_t disc = 0; disc < discCount; ++disc) {
        all.push_back(
            {.key = keyOfDisc(disc), .position = positions[disc], .ink = inksOfDiscs[disc]});
    }
    return all;
}

std::vector<Note> Blending::notes() const {
    std::vector<std::string> rows;
    for (const Layer& layer : std::span(layers).first(drawn)) {
        rows.push_back(concat(tex::colored(inksOfDiscs[layer.disc], namesOfDiscs[layer.disc]),
                              R"( \quad & )", workingOf(layer, blend)));
    }
    return {{.key = "blend.mode",
             .title = blend == SpriteBlend::Alpha
                          ? "Under the cross: α × disc + (1 − α) × what is there"
                          : "Under the cross: α × disc + what is there, cut off (→) at 1",
             .text = rows.empty() ? inked(Ink::Muted, pixel)
                                  : concat(R"(\begin{aligned})", join(rows, R"( \\ )"),
                                           R"(\end{aligned})")}};
}

std::vector<std::string> Blending::front() const {
    return {"blend.mode",    "blend.sorted",   "blend.depth_write",
            "blend.opacity", "blend.backdrop", "pixel.error"};
}

std::vector<std::string> Blending::marks(std::string_view key) const {
    if (key != "blend.drawn") {
        return {};
    }
    std::vector<std::string> names{"Clear"};
    for (const Layer& layer : layers) {
        names.push_back(concat("Draw ", namesOfDiscs[layer.disc]));
    }
    return names;
}

} // namespace pinhole::effects
