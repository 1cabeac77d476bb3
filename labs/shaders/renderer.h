#pragma once

#include "labs/shaders/chain.h"
#include "render/overlay.h"

namespace pinhole::shaders {

/// No shader of the user's makes it throw. What went wrong is in the view's findings, and the
/// window goes on showing the last shaders that worked.
class WorkbenchRenderer final : public RendererOf<Workbench> {
private:
    void drawView(const Workbench& lab, View& view) override;
    void drawOwn(const Workbench& lab, View& view);
    void drawGoal(const Workbench& lab, View& view);

    /// Whether the programs made a picture.
    bool attempt(const Workbench& lab, const Programs& programs, Chain& chain, View& view);
    void fallBack(const Workbench& lab, View& view);
    std::optional<gpu::Texture> watch(const Workbench& lab, Chain& chain, View& view,
                                      Overlay& overlay);
    void compareWithGoal(const Workbench& lab, const Programs& programs, View& view);

    /// A verdict that stands for as long as what led to it stays the same.
    struct Verdict {
        uint64_t about = 0;
        int frame = 0;
        std::vector<Problem> problems;
    };

    Compiler compiler_;

    // The window's. An exported picture starts afresh, and so depends on the simulation alone.
    Chain own_;
    Chain goal_;
    std::optional<Programs> lastGood_;
    std::vector<Knob> lastKnobs_;
    Verdict overrun_;
    Verdict watchOverrun_;
    uint64_t compared_ = 0;
    std::optional<double> difference_;
};

} // namespace pinhole::shaders
