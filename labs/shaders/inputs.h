#pragma once
// What each uniform of the user's is given.

#include "labs/shaders/workbench.h"
#include "render/renderer.h"
#include "sandbox/user_program.h"

namespace pinhole::shaders {

/// The channel that each sampler reads, by its name.
using Samplers = std::map<std::string, int, std::less<>>;

struct Inputs {
    const Workbench& lab;
    Toolbox& toolbox;
    Camera camera;
    double time = 0;
    int frame = 0;
    vec4 mouse{0};
    Samplers samplers;
    const gpu::Texture* buffer = nullptr;

    // In the second pass.
    const gpu::Texture* sceneColor = nullptr;
    const gpu::Texture* sceneDepth = nullptr;

    gpu::UniformValue operator()(const gpu::UniformSlot& slot, const sandbox::Job::Batch& batch,
                                 ivec2 size) const;
};

/// A uniform of the user's own, and where it is declared.
struct OwnUniform {
    gpu::UniformSlot slot;
    glsl::Origin origin;
};

/// Those that Pinhole does not supply, in the order of the source.
std::vector<OwnUniform> ownUniforms(const sandbox::UserProgram& program);

/// iChannel2 reads channel 2. Other samplers take the free channels in turn.
Samplers assignChannels(const std::vector<OwnUniform>& uniforms);

/// `line` is that of its declaration, where a comment such as "0 to 10" gives a slider its range.
Knob knobFor(const gpu::UniformSlot& slot, std::string_view line, const KnobValues& given);

} // namespace pinhole::shaders
