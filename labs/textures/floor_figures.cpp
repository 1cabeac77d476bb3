// The floor in large pixels, and the two textures that a detailed floor is made of.
#include "labs/textures/figures.h"

namespace pinhole::textures {
namespace {

constexpr Color skyColor = rgb(0xCFE3F2);

Skin detailedSkinOf(const Textures& lab, int fromColumn) {
    Skin skin = skinOf(lab);
    skin.detail.emplace(Skin::Detail{.chain = lab.detailChain(),
                                     .sampler = lab.detailSampler(),
                                     .scale = lab.detailScale,
                                     .gain = lab.detailGain,
                                     .fromColumn = fromColumn});
    return skin;
}

std::string filterText(const Textures& lab, const gpu::DeviceInfo& device) {
    constexpr std::array names{"GL_NEAREST", "GL_LINEAR", "GL_LINEAR_MIPMAP_NEAREST",
                               "GL_LINEAR_MIPMAP_LINEAR"};
    if (lab.sampler.filter != Filter::Anisotropic) {
        return names.at(static_cast<size_t>(lab.sampler.filter));
    }
    const auto most = static_cast<float>(lab.sampler.maxAnisotropy);
    if (driverFilters(device, lab.driverAnisotropy)) {
        return concat(std::min(most, device.maxAnisotropy), "× anisotropic, by the driver");
    }
    return concat(most, "× anisotropic, by a shader",
                  lab.driverAnisotropy ? ": this driver has none" : "");
}

} // namespace

void drawPicture(const Textures& lab, View& view, Painter& painter) {
    const Floor floor = lab.floor();
    const mat4 floorFromSquare(vec4(2 * floorReach, 0, 0, 0), vec4(0, 0, -2 * floorReach, 0),
                               vec4(yAxis, 0), vec4(-floorReach, -1, floorReach, 1));
    const dvec2 reach = floor.uvPerUnit * double{floorReach};
    gpu::Pass floorPass = view.frame.pass(
        {.name = "floor", .target = painter.picture(floor.pixels), .clear = skyColor});
    painter.textured(view, floorPass,
                     {.label = "floor",
                      .mesh = painter.square(),
                      .clipFromModel = floor.camera().clipFromWorld() * floorFromSquare,
                      .uvTransform = {2.0 * reach, floor.uvUnderEye - reach}},
                     lab.topic == Topic::Detail ? detailedSkinOf(lab, lab.detailFrom())
                                                : skinOf(lab));

    const ViewArea panel = bodyOf(view.size()).fitting(floor.pixels);
    gpu::Pass pass = view.clearedPass("enlarged");
    painter.enlarge(view, pass, panel);

    Overlay overlay(view);
    overlay.outline(rectOf(panel).grown(0.5F), {.color = view.palette.border, .width = 1});
    if (lab.topic == Topic::Detail) {
        const float split =
            static_cast<float>(lab.detailFrom()) / static_cast<float>(floor.pixels.x);
        overlay.line(panel.at({split, 0}), panel.at({split, 1}), {.color = markHalo, .width = 2});
        tag(overlay, panel.at({0.25F, 1}) + vec2(0, 18), "without detail");
        tag(overlay, panel.at({0.75F, 1}) + vec2(0, 18), "with detail");
    }
    const vec2 center = panel.at((vec2(lab.chosenPixel()) + 0.5F) / vec2(floor.pixels));
    const Rect box =
        Rect{center, center}.grown(panel.size.x / static_cast<float>(floor.pixels.x) / 2 + 4);
    overlay.outline(box.grown(3), {.color = markInk, .width = 6});
    overlay.outline(box.grown(3), {.color = markAmber, .width = 3});
    overlay.caption(concat("A floor, in ", sizeText(floor.pixels), " pixels"),
                    filterText(lab, view.device.info()));
    overlay.draw(pass);
}

void drawLayers(const Textures& lab, View& view, Painter& painter) {
    // Three columns and two rows, in units of a square's side.
    constexpr float gap = 0.2F;
    constexpr float heading = 0.22F;
    const ViewArea room = bodyOf(view.size()).fitting({3 + 2 * gap, 2.1F + 2 * heading});
    const float side = room.size.x / (3 + 2 * gap);
    const auto cell = [&](float column, float row) {
        return ViewArea{room.corner +
                            side * vec2(column * (1 + gap), heading + row * (1.1F + heading)),
                        vec2(side)};
    };
    const vec2 middle = lab.probed.uv.value_or(dvec2(0.5));
    const float reach = 0.5F / lab.detailScale;
    const UvBox close{middle - reach, middle + reach};
    const UvBox tile = {glm::floor(middle), glm::floor(middle) + 1.0F};
    const Skin detail{.chain = lab.detailChain(), .sampler = lab.detailSampler()};

    gpu::Pass pass = view.clearedPass("layers");
    Overlay overlay(view);
    const TextStyle name{.color = view.palette[Ink::Text], .size = 15, .anchor = {0.5F, 1}};
    const TextStyle sign{.color = view.palette[Ink::Text], .size = 22, .bold = true};
    for (const int row : {0, 1}) {
        const UvBox& window = row == 0 ? tile : close;
        const UvBox finer{window.min * lab.detailScale, window.max * lab.detailScale};
        const auto at = [&](float column) { return cell(column, static_cast<float>(row)); };
        painter.textured(view, pass, painter.patch(view, "texture", at(0), window), skinOf(lab));
        painter.textured(view, pass, painter.patch(view, "detail map", at(1), finer), detail);
        painter.textured(view, pass, painter.patch(view, "product", at(2), window),
                         detailedSkinOf(lab, 0));
        overlay.text(at(0).at({1 + gap / 2, 0.52F}), "×", sign);
        overlay.text(at(1).at({1 + gap / 2, 0.52F}), "=", sign);
    }
    overlay.text(cell(0, 0).at({0.5F, 1}) - vec2(0, 9), "unit 0, at uv", name);
    overlay.text(cell(1, 0).at({0.5F, 1}) - vec2(0, 9),
                 concat("unit ", lab.detailUnit, ", at ", roundedText(lab.detailScale), " uv"),
                 name);
    overlay.text(cell(2, 0).at({0.5F, 1}) - vec2(0, 9),
                 concat("with gain ", roundedText(lab.detailGain)), name);
    overlay.text(cell(1, 1).at({0.5F, 1}) - vec2(0, 9), "Close up, round the pixel", name);
    for (const float column : {0.0F, 1.0F, 2.0F}) {
        const ViewArea top = cell(column, 0);
        const Rect box{top.at(glm::clamp(vec2(close.min.x, close.max.y) - tile.min, 0.0F, 1.0F)),
                       top.at(glm::clamp(vec2(close.max.x, close.min.y) - tile.min, 0.0F, 1.0F))};
        overlay.outline(box, {.color = markHalo, .width = 4});
        overlay.outline(box, {.color = markInk, .width = 1.5F});
    }
    overlay.caption("Two textures in one shader", "Each sampler reads its own unit");
    overlay.draw(pass);
}

} // namespace pinhole::textures
