#include "render/baseline.h"

#include "core/random.h"

#include <array>

namespace pinhole {
namespace {

Image noise() {
    Image image({512, 512});
    Random random(1);
    for (Pixel& pixel : image.pixels) {
        pixel = toPixel({vec3(random.uniform()), 1});
    }
    return image;
}

} // namespace

BaselineRenderer::BaselineRenderer()
    : triangle_({.label = "screen", .layout = {{2}}}),
      texture_({.label = "noise", .filter = gpu::Filter::Trilinear, .wrap = gpu::Wrap::Repeat},
               noise()) {
    const std::array<vec2, 3> corners{{{-1, -1}, {3, -1}, {-1, 3}}};
    triangle_.upload(std::span<const vec2>(corners));
}

void BaselineRenderer::draw(const Simulation& /*simulation*/, View& view) {
    view.clearedPass("baseline")
        .draw({.label = "lit pass",
               .program = view.device.program("baseline.vert", "baseline.frag"),
               .mesh = triangle_,
               .uniforms = {{"colorMap", &texture_},
                            {"towardLight", glm::normalize(vec3(1, 2, 3))}}});
}

} // namespace pinhole
