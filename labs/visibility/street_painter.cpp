#include "labs/visibility/street_painter.h"

#include "core/hash.h"
#include "labs/visibility/ground.h"
#include "sandbox/clocks.h"

#include <utility>

namespace pinhole::visibility {
namespace {

using culling::Method;

/// In a larger town, what costs more than the frame itself waits until nothing moves.
constexpr int mostBuildingsForExtras = 1000;

constexpr SkyStyle skyStyle{.discPlace = {-125, 50}, .lowerHalf = false};

const Lighting daylight{.towardSun = glm::normalize(vec3(-0.55F, 0.8F, 0.38F)),
                        .sun = {0.85F, 0.76F, 0.6F},
                        .sky = {0.5F, 0.54F, 0.64F},
                        .ground = {0.42F, 0.38F, 0.34F},
                        .fog = skyStyle.horizon,
                        .fogDensity = 1.0F / 700};

TownLook lookThrough(const Camera& camera, bool baked = false) {
    return {.half = {camera}, .lighting = daylight, .baked = baked};
}

float aspectOf(ivec2 size) {
    return static_cast<float>(size.x) / static_cast<float>(size.y);
}

bool affordsExtras(const VisibilityLab& lab, const View& view) {
    return view.atRest || lab.buildings <= mostBuildingsForExtras;
}

/// Equal for frames that may follow one another.
uint64_t kindOf(const VisibilityLab& lab, const View& view) {
    Hash hash;
    hash.add(lab.city->town.fingerprint(), lab.method, lab.lastFrame, lab.stepping,
             view.interactive);
    return hash.value();
}

/// Equal for frames that are the same.
uint64_t subjectOf(const VisibilityLab& lab, const View& view) {
    Hash hash;
    hash.add(kindOf(lab, view), lab.circumstances(), lab.step, view.atRest);
    return hash.value();
}

} // namespace

StreetPainter::StreetPainter() : ground_(TownPainter::upload("streets", {})) {}

void StreetPainter::follow(const City& city) {
    painter_.follow(city.town);
    if (std::exchange(followed_, city.town.fingerprint()) != city.town.fingerprint()) {
        const StreetLight light(city, daylight.towardSun, daylight.sun);
        painter_.setLight(light.image, followed_);
        ground_ = TownPainter::upload("streets", pavement(light.chart));
    }
}

gpu::Target& StreetPainter::spare(const View& view) {
    const bool likePlayer = view.interactive && view.key != "player";
    const gpu::TargetDescription wanted{.label = "player, out of sight",
                                        .size = likePlayer ? playerSize_ : view.pixels,
                                        .samples = view.target.description().samples};
    if (!spare_ || spare_->description() != wanted) {
        spare_ = gpu::Target(wanted);
    }
    return *spare_;
}

Outcome StreetPainter::drawBuildings(const VisibilityLab& lab, View& view, gpu::Target& target,
                                     Method method, const Viewer& viewer, Culler& culler) {
    Outcome outcome{.camera = viewer.camera(aspectOf(target.size()))};
    gpu::Pass pass =
        view.frame.pass({.name = "buildings", .target = target, .clear = skyStyle.horizon});
    view.device.finish(); // the first clearing of a new target is slow, and no method's doing
    const sandbox::Stopwatch stopwatch;
    outcome.report = culler.draw(view, pass, lab.job(method, outcome.camera),
                                 painter_.brush(view, pass, lookThrough(outcome.camera)));
    view.device.finish();
    outcome.milliseconds = static_cast<float>(1000 * stopwatch.seconds());
    return outcome;
}

void StreetPainter::recallEarlierFrames(const VisibilityLab& lab, View& view, Culler& culler) {
    culler.forget();
    for (const Viewer& viewer : lab.earlierFrames()) {
        drawBuildings(lab, view, spare(view), Method::Coherent, viewer, culler);
    }
}

Outcome StreetPainter::drawSteps(const VisibilityLab& lab, View& view, gpu::Target& target) {
    Outcome outcome{.camera = lab.viewer.camera(aspectOf(target.size()))};
    gpu::Pass pass =
        view.frame.pass({.name = "buildings", .target = target, .clear = skyStyle.horizon});
    const TownPainter::Brush brush = painter_.brush(view, pass, lookThrough(outcome.camera));
    using enum culling::Step::Kind;
    for (const culling::Step& step : lab.stepsTaken()) {
        outcome.report.steps.push_back(step);
        outcome.report.queries += step.kind == Query || step.kind == DrawCounted ? 1 : 0;
        if (step.kind == Draw || step.kind == DrawCounted) {
            outcome.report.drawn.push_back(lab.city->town.tree().objectOf(step.node));
            brush(outcome.report.drawn.back());
        }
    }
    return outcome;
}

Outcome StreetPainter::drawFrame(const VisibilityLab& lab, View& view, gpu::Target& target,
                                 Culler& culler, bool goesOn) {
    follow(*lab.city);
    if (compiled_.insert(target.description().samples).second) {
        // A driver compiles its shaders as it first draws, which must not count in the time.
        drawBuildings(lab, view, target, Method::StopAndWait, lab.viewer, spareCuller_);
    }
    if (lab.method == Method::Coherent && !lab.stepping && !goesOn) {
        recallEarlierFrames(lab, view, culler);
    }
    Outcome outcome = lab.stepping ? drawSteps(lab, view, target)
                                   : drawBuildings(lab, view, target, lab.method,
                                                   lab.viewerBefore(1 - view.blend), culler);

    gpu::Pass pass = view.frame.pass({.name = "streets and sky", .target = target});
    painter_.drawOther(view, pass, ground_, mat4(1), lookThrough(outcome.camera, true));
    sky_.draw(view, pass, outcome.camera, skyStyle, 0);
    if (lab.audit && !lab.stepping && affordsExtras(lab, view)) {
        gpu::Pass check = view.frame.pass({.name = "audit", .target = target});
        audit(lab, view, check, outcome);
    }
    return outcome;
}

/// Adds the depths of all that the method left out. A building is then seen if any of it is as near
/// as the depth buffer.
void StreetPainter::audit(const VisibilityLab& lab, View& view, gpu::Pass& pass, Outcome& outcome) {
    const town::Town& town = lab.city->town;
    const gpu::Program& program = view.device.program("town/shell.vert", "flat.frag");
    const auto draw = [&](uint32_t building, gpu::State state) {
        state.cull = gpu::Cull::Back;
        pass.draw({.label = "audit",
                   .program = program,
                   .mesh = painter_.mesh(),
                   .state = state,
                   .uniforms = {{"clipFromWorld", outcome.camera.clipFromWorld()},
                                {"worldFromModel", town.buildings()[building].worldFromModel},
                                {"flatColor", withAlpha(view.palette[inkOfMissing], 0.8F)}},
                   .first = painter_.runOf(building).first,
                   .count = painter_.runOf(building).count});
    };
    std::vector<bool> drawn(town.buildings().size());
    for (const uint32_t building : outcome.report.drawn) {
        drawn[building] = true;
    }
    std::vector<uint32_t> suspects = culling::objectsInFrustum(town.tree(), outcome.camera);
    gpu::Counter leaks(gpu::Counter::Of::SamplesPassed);
    for (const uint32_t building : suspects) {
        if (!drawn[building]) {
            draw(building, {.colorWrite = false});
        }
    }
    if (leaks.read() == 0) {
        std::erase_if(suspects, [&](uint32_t building) { return !drawn[building]; });
    }

    auditQueries_.resize(std::max(auditQueries_.size(), suspects.size()));
    for (size_t i = 0; i < suspects.size(); ++i) {
        auditQueries_[i].begin();
        draw(suspects[i], {.depthTest = gpu::DepthTest::LessOrEqual,
                           .depthWrite = false,
                           .blend = gpu::Blend::Alpha,
                           .colorWrite = lab.showMissing && !drawn[suspects[i]]});
        auditQueries_[i].end();
    }
    for (size_t i = 0; i < suspects.size(); ++i) {
        if (auditQueries_[i].samples() > 0) {
            outcome.seen.push_back(suspects[i]);
            if (!drawn[suspects[i]]) {
                outcome.missing.push_back(suspects[i]);
            }
        }
    }
    outcome.audited = true;
}

/// The caption and the chart show one time for one frame, whichever of them is drawn first.
void StreetPainter::agreeOnTime(const VisibilityLab& lab, const View& view, Outcome& outcome) {
    if (!view.interactive || !view.atRest || lab.stepping) {
        return;
    }
    if (std::exchange(timedSubject_, subjectOf(lab, view)) != subjectOf(lab, view)) {
        agreedMilliseconds_ = outcome.milliseconds;
    }
    outcome.milliseconds = agreedMilliseconds_;
}

const Outcome& StreetPainter::paint(const VisibilityLab& lab, View& view) {
    const bool goesOn = view.interactive && (lab.moving() || !view.atRest) &&
                        lab.lastFrame == LastFrame::Kept && paintedKind_ == kindOf(lab, view);
    last_ = drawFrame(lab, view, view.target, playerCuller_, goesOn);
    agreeOnTime(lab, view, last_);
    paintedKind_ = lastKind_ = kindOf(lab, view);
    lastSubject_ = subjectOf(lab, view);
    playerSize_ = view.interactive ? view.pixels : playerSize_;
    return last_;
}

const Outcome& StreetPainter::outcome(const VisibilityLab& lab, View& view) {
    const bool willDo = view.atRest || lab.stepping ? lastSubject_ == subjectOf(lab, view)
                                                    : lastKind_ == kindOf(lab, view);
    if (!view.interactive || !willDo) {
        last_ = drawFrame(lab, view, spare(view), spareCuller_, false);
        lastKind_ = kindOf(lab, view);
        lastSubject_ = subjectOf(lab, view);
    }
    return last_;
}

const std::array<Outcome, 5>& StreetPainter::comparison(const VisibilityLab& lab, View& view) {
    Hash about;
    about.add(lab.circumstances(), spare(view).size(), spare(view).description().samples);
    // The player's own picture has timed one method, and says so in its caption.
    const bool timedOne = view.interactive && !lab.stepping && lastSubject_ == subjectOf(lab, view);
    if (about.value() != comparisonAbout_ && (comparisonAbout_ == 0 || affordsExtras(lab, view))) {
        comparisonAbout_ = about.value();
        comparedIn_ = lab.circumstances();
        follow(*lab.city);
        // Whichever comes first compiles the shaders, which no time may include.
        if (!timedOne || lab.method != Method::Coherent) {
            recallEarlierFrames(lab, view, spareCuller_);
        }
        for (int number = static_cast<int>(Method::Coherent); number >= 0; --number) {
            if (const auto method = static_cast<Method>(number);
                !timedOne || method != lab.method) {
                comparison_.at(number) =
                    drawBuildings(lab, view, spare(view), method, lab.viewer, spareCuller_);
            }
        }
    }
    if (about.value() == comparisonAbout_) {
        Outcome& chosen = comparison_.at(static_cast<size_t>(lab.method));
        if (timedOne) {
            chosen = last_;
        }
        agreeOnTime(lab, view, chosen);
    }
    return comparison_;
}

} // namespace pinhole::visibility
