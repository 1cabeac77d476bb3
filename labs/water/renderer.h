#pragma once

#include "labs/water/painter.h"

namespace pinhole::water {

class WaterRenderer final : public RendererOf<WaterLab> {
    void drawView(const WaterLab& lab, View& view) override;

    Painter painter_;
};

} // namespace pinhole::water
