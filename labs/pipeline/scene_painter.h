#pragma once
// Draws the model or the floor with shaders/pipeline/scene.vert and scene.frag.

#include "labs/pipeline/pipeline.h"
#include "render/renderer.h"

namespace pinhole::pipeline {

struct Painting {
    std::string label;
    dmat4 screenFromModel{1};
    gpu::State state;
    std::string variants;
    std::vector<gpu::Uniform> uniforms; ///< that those variants need
    float lit = 1;
    vec4 headlight{0};
};

void paint(const Pipeline& lab, const Object& object, const Painting& painting, View& view,
           gpu::Pass& pass);

/// What the camera sees where there is nothing.
inline Color skyColor(Theme theme) {
    return theme == Theme::Light ? rgb(0xDCEAF5) : rgb(0x27354A);
}

} // namespace pinhole::pipeline
