#include "render/stage.h"

#include "core/error.h"
#include "core/gizmo.h"
#include "render/overlay.h"

namespace pinhole {
namespace {

/// A picture's shorter side, in logical pixels.
constexpr float figureSize = 576;

/// Beyond this, pixels are too small to see and their samples would take gigabytes.
constexpr int64_t maxMultisampledPixels = 4096 * 4096;

void drawGrips(const std::vector<Grip>& grips, View& view) {
    Overlay overlay(view);
    for (const Grip& grip : grips) {
        const Color color = view.palette[grip.handle.ink];
        if (grip.isAxis) {
            overlay.line(grip.center + glm::normalize(grip.position - grip.center) * handleRadius,
                         grip.position, {.color = color, .width = 2});
            overlay.disc(grip.position, View::axisGripRadius, color);
            overlay.text(grip.position - vec2(0, 1.5F), std::string(nameOf(grip.handle.ink)),
                         {.color = view.palette.panel, .size = 13, .bold = true});
        } else {
            const bool hovered = grip.handle.key == view.highlight;
            overlay.disc(grip.position, handleRadius + (hovered ? 4.0F : 0.0F),
                         withAlpha(color, hovered ? 0.3F : 0.15F));
            overlay.ring(grip.position, handleRadius + (hovered ? 4.0F : 0.0F),
                         {.color = withAlpha(color, 0.8F), .width = hovered ? 2.5F : 1.5F});
        }
    }
    gpu::Pass pass = view.frame.pass({.name = "handles", .target = view.target});
    overlay.draw(pass, "handles");
}

gpu::TargetDescription describeTarget(const gpu::DeviceInfo& device, const std::string& view,
                                      const ViewOptions& options) {
    const ivec2 size = options.pixels;
    if (std::min(size.x, size.y) < 1 || std::max(size.x, size.y) > device.maxSize) {
        throw Error(concat("a picture of ", size.x, "×", size.y,
                           " pixels is beyond this graphics driver's limit of ", device.maxSize,
                           " a side"));
    }
    const bool huge = static_cast<int64_t>(size.x) * size.y > maxMultisampledPixels;
    return {.label = view,
            .size = size,
            .samples = huge ? 1 : std::min(options.samples, device.maxSamples),
            .filter = gpu::Filter::Linear}; // glow reads four of its pixels with one tap
}

} // namespace

Stage::Stage(gpu::Device& device, const RendererFactory& makeRenderer) : device_(device) {
    device_.makeCurrent();
    toolbox_ = std::make_unique<Toolbox>(device);
    renderer_ = makeRenderer();
}

Stage::~Stage() {
    device_.makeCurrent();
}

gpu::Target& Stage::targetFor(const std::string& view, const ViewOptions& options) {
    const gpu::TargetDescription wanted = describeTarget(device_.info(), view, options);
    gpu::Target& target = targets_.try_emplace({view, wanted.samples}, wanted).first->second;
    if (target.description() != wanted) {
        target = gpu::Target(wanted);
    }
    return target;
}

void Stage::drawInto(gpu::Target& target, const Simulation& simulation, const ViewSlot& slot,
                     const ViewOptions& options) {
    toolbox_->trim();
    frame_ = gpu::Frame(hooks_);
    findings_ = {};
    View view{options, slot.field.key, {},       paletteOf(options.theme), device_, frame_,
              target,  *toolbox_,      findings_};
    if (slot.camera) {
        view.camera = slot.camera(view.aspect());
    }
    std::vector<Grip> grips;
    if (options.interactive && slot.camera) {
        grips = gripsOf(simulation.handles(view.key), options.selected, view.camera, view.size());
    }
    for (const Grip& grip : grips) {
        if (grip.isAxis) {
            view.axisGrips.push_back(grip.position);
        }
    }
    renderer_->draw(simulation, view);
    if (!grips.empty()) {
        drawGrips(grips, view);
    }
}

const gpu::Texture& Stage::draw(const Simulation& simulation, const ViewSlot& view,
                                const ViewOptions& options) {
    device_.makeCurrent();
    gpu::Target& target = targetFor(view.field.key, options);
    drawInto(target, simulation, view, options);
    return target.color();
}

Image Stage::picture(const Simulation& simulation, const ViewSlot& view, ivec2 pixels,
                     Theme theme) {
    device_.makeCurrent();
    const ViewOptions options{
        .pixels = pixels,
        .scale = std::max(static_cast<float>(std::min(pixels.x, pixels.y)) / figureSize, 0.6F),
        .theme = theme};
    gpu::Target target(describeTarget(device_.info(), view.field.key, options));
    drawInto(target, simulation, view, options);
    return target.read();
}

} // namespace pinhole
