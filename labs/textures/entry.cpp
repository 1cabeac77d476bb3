#include "labs/textures/entry.h"

#include "labs/textures/adopt.h"
#include "labs/textures/renderer.h"

namespace pinhole::textures {

Entry entry() {
    return {
        .id = "textures",
        .title = "Textures",
        .summary = "Wrap an image round a model, and follow one pixel back to its texels.",
        .keywords = "uv unwrap projection seam wrap repeat clamp nearest bilinear trilinear mipmap "
                    "anisotropic filtering aliasing detail map multitexturing cube map skybox "
                    "environment reflection image",
        .simulation = std::make_unique<Textures>,
        .renderer = std::make_unique<TexturesRenderer>,
        .sources = {"src/core/mip_levels.cpp", "src/gpu/texture.cpp", "src/assets/patterns.cpp"},
        .related = {"cannon"},
        .thumbnail = {{"wireframe", false}},
        .opens = Bitmap::kind,
        .teaches = {stages::texels},
        .adopt = adopt,
    };
}

} // namespace pinhole::textures
