#pragma once

#include "labs/shadows/painter.h"

namespace pinhole::shadows {

class ShadowsRenderer final : public RendererOf<ShadowsLab> {
    void drawView(const ShadowsLab& lab, View& view) override;

    Painter painter_;
};

} // namespace pinhole::shadows
