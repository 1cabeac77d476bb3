#pragma once

#include "labs/games/cannon/figures.h"
#include "labs/games/cannon/meadow.h"

namespace pinhole::cannon {

class CannonRenderer final : public RendererOf<Cannon> {
    void drawView(const Cannon& game, View& view) override;
    void drawField(const Scene& scene);

    Sky sky_;
    Figures figures_;
    std::optional<Meadow> meadow_;
};

} // namespace pinhole::cannon
