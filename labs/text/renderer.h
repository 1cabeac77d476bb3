#pragma once

#include "labs/text/canvas.h"

namespace pinhole::text {

class TextRenderer final : public RendererOf<TextLab> {
    void drawView(const TextLab& lab, View& view) override;

    PageTextures textures_;
};

} // namespace pinhole::text
