#pragma once

#include "labs/textures/painter.h"

namespace pinhole::textures {

class TexturesRenderer final : public RendererOf<Textures> {
    void drawView(const Textures& lab, View& view) override;

    Painter painter_;
};

} // namespace pinhole::textures
