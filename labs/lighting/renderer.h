#pragma once

#include "labs/lighting/lighting.h"
#include "labs/lighting/painter.h"

namespace pinhole::lighting {

class LightingRenderer final : public RendererOf<LightingLab> {
    void drawView(const LightingLab& lab, View& view) override;

    Painter painter_;
};

} // namespace pinhole::lighting
