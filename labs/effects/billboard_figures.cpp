// The trees and the discs, from outside and as their camera sees them.
#include "labs/effects/figures.h"
#include "render/toolbox.h"

#include <cmath>

namespace pinhole::effects {
namespace {

void drawAxes(Diagram& diagram, const View& view, vec3 origin, const mat3& axes, float length,
              float width) {
    for (const auto& [axis, ink] : {std::pair(0, Ink::X), {1, Ink::Y}, {2, Ink::Z}}) {
        const vec3 tip = origin + length * axes[axis];
        diagram.arrow(origin, tip, view.palette[ink], width);
        diagram.label(tip, std::string(nameOf(ink)),
                      {.color = view.palette[ink], .bold = true, .awayFrom = origin, .gap = 6});
    }
}

/// A small camera, with the pyramid that it sees and its place over the ground.
void drawViewer(Diagram& diagram, const View& view, const Viewer& viewer) {
    constexpr float pyramidDepth = 1.1F;
    const mat4 worldFromView = glm::inverse(viewer.camera().viewFromWorld);
    const vec3 eye = worldFromView[3];
    const Color color = view.palette[inkOfViewer];
    diagram.solid("camera", view.toolbox.cube,
                  glm::scale(glm::translate(worldFromView, {0, 0, 0.2F}), {0.2F, 0.15F, 0.2F}),
                  {.color = color, .glow = 0.3F});

    const float half = pyramidDepth * std::tan(glm::radians(viewer.orbit.fov / 2));
    std::array<vec3, 4> corners{
        {{-half, -half, 0}, {half, -half, 0}, {half, half, 0}, {-half, half, 0}}};
    const Stroke stroke{color, widthOf(view, viewer.key, 1.8F)};
    for (vec3& corner : corners) {
        corner = transformPoint(worldFromView, corner - pyramidDepth * zAxis);
        diagram.line(eye, corner, stroke);
    }
    diagram.polygon(corners, withAlpha(color, 0.12F), stroke);
    diagram.line(eye, viewer.orbit.target, {withAlpha(color, 0.7F), 1.5F, 6});
    diagram.line(eye, {eye.x, 0, eye.z}, {withAlpha(color, 0.4F), 1.5F, 3});
    diagram.polygon(circle({eye.x, 0, eye.z}, 0.25F), rgb(0x000000, 0.2F));
    diagram.label(eye - 0.3F * yAxis, "camera",
                  {.color = color, .size = 17, .bold = true, .awayFrom = eye + yAxis});
}

std::string kindOf(const Grove& grove) {
    if (!grove.inverts && grove.turn > 0) {
        return "They turn the wrong way";
    }
    return grove.turn == 0   ? "Fixed pictures"
           : grove.turn == 1 ? "Upright billboards"
           : grove.turn == 2 ? "Spherical billboards"
                             : "Turning to the camera";
}

void drawDiscsFromOutside(const Blending& blending, Billboards& billboards, View& view) {
    const Camera faced = blending.viewer.camera();
    const std::array discs = blending.discs();
    gpu::Pass pass = view.clearedPass("outside");
    Diagram ground(view);
    ground.grid({.radius = 7});
    std::vector<Sprite> drawn;
    Diagram marks(view);
    marks.caption("From outside", blending.sorted ? "Drawn from the farthest to the nearest"
                                                  : "Drawn as they are listed");
    for (int place = 0; place < discCount; ++place) {
        const uint32_t index = blending.layers[place].disc;
        const Sprite& disc = discs[index];
        const Color color = view.palette[inksOfDiscs[index]];
        const std::array corners = cornersOf(disc, billboardFrame(Facing::Spherical, faced));
        const vec3 foot = disc.position * vec3(1, 0, 1);
        ground.line(disc.position, foot, {withAlpha(color, 0.5F), 1.5F, 3});
        ground.polygon(circle(foot, 0.25F), rgb(0x000000, 0.2F));
        outline(marks, corners,
                {color, view.highlight == keyOfDisc(index) ? 3 : 1.5F,
                 place < blending.drawn ? 0.0F : 5.0F});
        marks.label(corners[(index + 1) % corners.size()],
                    concat(place + 1, ". ", namesOfDiscs[index]),
                    {.color = color, .bold = true, .awayFrom = disc.position, .gap = 6});
        if (place < blending.drawn) {
            drawn.push_back(disc);
        }
    }
    drawViewer(marks, view, blending.viewer);
    ground.draw(pass);

    std::vector<Sprite> ordered;
    for (const uint32_t index : backToFront(drawn, view.camera)) {
        ordered.push_back(drawn[index]);
    }
    billboards.draw(view, pass,
                    {.label = "discs",
                     .sprites = ordered,
                     .look = {SpriteShape::Disc, SpriteBlend::Alpha},
                     .sorted = false,
                     .faced = faced});
    marks.draw(pass);
}

/// The middle pixel's colour after each disc, and then what it should have been.
void drawSwatches(Overlay& overlay, const View& view, const Blending& blending) {
    constexpr float pitch = 62;
    overlay.fill({{-2, view.size().y - 64}, view.size() + 2.0F}, Color(vec3(blending.backdrop), 1));
    vec2 center(view.size().x / 2 - 2 * pitch, view.size().y - 42);
    const auto swatch = [&](vec3 color, const std::string& name, Ink ink) {
        const Rect area{center - vec2(22, 14), center + vec2(22, 14)};
        overlay.fill(area, Color(color, 1), 4);
        overlay.outline(area, {view.palette[Ink::Muted], 1}, 4);
        overlay.text(center + vec2(0, 27), name,
                     {.color = view.palette[ink],
                      .size = 14,
                      .bold = true,
                      .halo = withAlpha(view.palette.background, 0.8F)});
        center.x += pitch;
    };
    swatch(vec3(blending.backdrop), "clear", Ink::Muted);
    for (const Layer& layer : std::span(blending.layers).first(blending.drawn)) {
        swatch(layer.after, concat("then ", namesOfDiscs[layer.disc]), inksOfDiscs[layer.disc]);
    }
    if (blending.drawn == discCount && blending.error > 0.005F) {
        swatch(blending.rightPixel, "right", Ink::Good);
    }
}

void drawDiscsAsSeen(const Blending& blending, Billboards& billboards, View& view) {
    std::vector<Sprite> drawn;
    for (const Layer& layer : std::span(blending.layers).first(blending.drawn)) {
        drawn.push_back(blending.discs()[layer.disc]);
    }
    gpu::Pass pass = view.frame.pass({"discs", view.target, Color(vec3(blending.backdrop), 1)});
    billboards.draw(view, pass,
                    {.label = "discs",
                     .sprites = drawn,
                     .look = {SpriteShape::Disc, blending.blend},
                     .sorted = false,
                     .depthWrite = blending.writesDepth});

    Overlay overlay(view);
    overlay.caption("What the camera sees", "Drag to walk round");
    const vec2 middle = view.size() / 2.0F;
    for (const Stroke stroke : {Stroke{rgb(0x000000, 0.7F), 4}, Stroke{Color(1), 2}}) {
        for (const vec2 arm : {vec2(1, 0), vec2(-1, 0), vec2(0, 1), vec2(0, -1)}) {
            overlay.line(middle + 6.0F * arm, middle + 14.0F * arm, stroke);
        }
    }
    drawSwatches(overlay, view, blending);
    overlay.draw(pass);
}

} // namespace

void drawGrove(const Grove& grove, const gpu::Texture& picture, Billboards& billboards,
               View& view) {
    const bool outside = view.key == "outside";
    const std::vector<Sprite> trees = grove.trees();
    const BillboardFrame frame{grove.worldFromModel};

    gpu::Pass pass = view.clearedPass("grove");
    Diagram ground(view);
    ground.polygon(circle({0, -0.02F, -0.6F}, 4.2F), rgb(0x6FA85A, 0.28F));
    ground.grid({.height = -0.01F, .radius = 7});
    std::vector<Sprite> ordered;
    for (const uint32_t index : backToFront(trees, view.camera)) {
        const Sprite& tree = ordered.emplace_back(trees[index]);
        const vec3 foot = tree.position - tree.size / 2 * frame.worldFromModel[1];
        ground.polygon(circle(foot, 0.3F * tree.size), rgb(0x0A1E14, 0.2F));
    }
    ground.draw(pass);

    // A spherical billboard takes the inverse of whatever rotation its camera has.
    billboards.draw(view, pass,
                    {.label = "trees",
                     .sprites = ordered,
                     .look = {.blend = SpriteBlend::Alpha},
                     .texture = &picture,
                     .sorted = false,
                     .faced = Camera{.viewFromWorld = glm::transpose(frame.worldFromModel)}});

    Diagram marks(view);
    outline(marks, cornersOf(trees[0], frame),
            {view.palette[inkOfBillboard], widthOf(view, "billboard.product", 2)});
    if (outside) {
        const Camera camera = grove.viewer.camera();
        marks.caption("From outside", kindOf(grove));
        drawAxes(marks, view, trees[0].position, frame.worldFromModel, 1.6F, 4);
        drawAxes(marks, view, camera.eye(), glm::transpose(grove.viewFromWorld), 1.2F, 4);
        drawViewer(marks, view, grove.viewer);
    } else {
        marks.caption("What the camera sees", "Drag to walk round");
    }
    marks.draw(pass);
}

void drawBlending(const Blending& blending, Billboards& billboards, View& view) {
    if (view.key == "outside") {
        drawDiscsFromOutside(blending, billboards, view);
    } else {
        View themed = inTheme(view, blending.backdrop < 0.5F ? Theme::Dark : Theme::Light);
        drawDiscsAsSeen(blending, billboards, themed);
    }
}

} // namespace pinhole::effects
