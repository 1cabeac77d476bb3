#include "labs/shaders/entry.h"

#include "labs/shaders/renderer.h"

namespace pinhole::shaders {

Entry entry() {
    return {
        .id = "shaders",
        .title = "Shaders",
        .summary = "Write vertex, geometry and fragment shaders, and see each edit at once.",
        .keywords = "glsl editor workbench shadertoy uniform varying toon ray marching "
                    "post-processing watch",
        .simulation = std::make_unique<Workbench>,
        .renderer = std::make_unique<WorkbenchRenderer>,
        .sources = {"src/glsl/loops.cpp", "src/glsl/recipe.cpp", "src/sandbox/user_program.cpp"},
        .related = {"cannon"},
        .thumbnail = {{"fragment", "example:toon.frag"}, {"camera.distance", 3.4}},
        .opens = ShaderText::kind,
    };
}

} // namespace pinhole::shaders
