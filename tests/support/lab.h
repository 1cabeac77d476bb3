#pragma once
// For tests that set a lab up and call its painters themselves.

#include "render/renderer.h"
#include "render/toolbox.h"
#include "session/session.h"

namespace pinhole::test {

/// Settings as "key=value key=value".
inline Session withSettings(Session session, const std::string& settings) {
    for (const std::string_view word : words(settings)) {
        const auto sides = split(word, "=");
        session.set(std::string(sides[0]), std::string(sides[1]));
    }
    return session;
}

/// Gives `paint` a view with one sample a pixel, and returns its target.
inline gpu::Target paintedView(gpu::Device& device, Toolbox& toolbox, ivec2 size,
                               const Camera& camera, const std::function<void(View&)>& paint) {
    gpu::Target target({.label = "test", .size = size});
    gpu::Frame frame;
    Findings findings;
    View view{{.pixels = size}, "scene", camera,  paletteOf(Theme::Light), device, frame,
              target,           toolbox, findings};
    paint(view);
    return target;
}

} // namespace pinhole::test
