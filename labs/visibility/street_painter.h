#pragma once
// Draws the town as the player sees it, by any method, and measures what that took.

#include "labs/visibility/visibility.h"
#include "render/culler.h"
#include "render/sky.h"
#include "render/town_painter.h"

#include <set>

namespace pinhole::visibility {

struct Outcome {
    culling::Report report;
    Camera camera;
    float milliseconds = 0;

    // Buildings, as the audit finds them.
    bool audited = false;
    std::vector<uint32_t> seen;
    std::vector<uint32_t> missing;
};

class StreetPainter {
public:
    StreetPainter();

    /// Into the view's own target. While things move in the window, the coherent method goes on
    /// from the frame that was really drawn last. Otherwise its earlier frames are drawn first, so
    /// that its counts can be repeated.
    const Outcome& paint(const VisibilityLab& lab, View& view);

    /// That of the player's view, which may be a frame old while things move. If there is none, one
    /// is drawn out of sight.
    const Outcome& outcome(const VisibilityLab& lab, View& view);

    /// Each method in turn, out of sight, but for the one that the player's view has just used.
    const std::array<Outcome, 5>& comparison(const VisibilityLab& lab, View& view);

    /// Whether that is of an earlier view or town, as it is in a large one until nothing moves.
    [[nodiscard]] bool comparisonIsStale(const VisibilityLab& lab) const {
        return comparedIn_ != lab.circumstances();
    }

private:
    void follow(const City& city);
    gpu::Target& spare(const View& view);

    Outcome drawBuildings(const VisibilityLab& lab, View& view, gpu::Target& target,
                          culling::Method method, const Viewer& viewer, Culler& culler);
    void recallEarlierFrames(const VisibilityLab& lab, View& view, Culler& culler);
    Outcome drawSteps(const VisibilityLab& lab, View& view, gpu::Target& target);
    Outcome drawFrame(const VisibilityLab& lab, View& view, gpu::Target& target, Culler& culler,
                      bool goesOn);
    void audit(const VisibilityLab& lab, View& view, gpu::Pass& pass, Outcome& outcome);
    void agreeOnTime(const VisibilityLab& lab, const View& view, Outcome& outcome);

    TownPainter painter_;
    Sky sky_;
    Culler playerCuller_;
    Culler spareCuller_;
    gpu::Mesh ground_;
    uint64_t followed_ = 0;
    std::set<int> compiled_; ///< the sample counts that have been drawn with
    std::optional<gpu::Target> spare_;
    std::vector<gpu::OcclusionQuery> auditQueries_;

    Outcome last_;
    uint64_t lastKind_ = 0;
    uint64_t lastSubject_ = 0;
    uint64_t paintedKind_ = 0;
    uint64_t timedSubject_ = 0;
    float agreedMilliseconds_ = 0;
    ivec2 playerSize_{480, 360};
    std::array<Outcome, 5> comparison_;
    uint64_t comparisonAbout_ = 0;
    uint64_t comparedIn_ = 0;
};

} // namespace pinhole::visibility
