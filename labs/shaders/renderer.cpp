#include "labs/shaders/renderer.h"

#include "labs/shaders/captions.h"
#include "labs/shaders/goal.h"
#include "labs/shaders/watch_map.h"
#include "render/toolbox.h"

namespace pinhole::shaders {
namespace {

// In seconds, for a frame of the window.
constexpr double whileMoving = 0.06;
constexpr double atRest = 0.6;

constexpr float widthForLongBadge = 290; // logical pixels

Shot shotFor(const Workbench& lab, const View& view) {
    Shot shot{.size = view.pixels,
              .samples = view.target.description().samples,
              .camera = lab.camera.camera(view.aspect()),
              .background = view.palette.background,
              .frame = lab.frame,
              .mouse = lab.mouse,
              .mayShrink = !lab.fullSize};
    if (view.interactive) {
        const int pictures = trim(lab.watch).empty() ? 1 : 2; // the watch draws it all again
        shot.seconds =
            view.atRest && lab.texts.buffer->text.empty() ? atRest : whileMoving / pictures;
    }
    return shot;
}

/// All that decides what the shaders do, but for time, the mouse and the camera.
uint64_t circumstances(const Workbench& lab) {
    Hash hash;
    hash.add(lab.fingerprint(), lab.model->fingerprint, lab.flat(), lab.fullSize, lab.turn,
             lab.spin, lab.light, lab.lightColor, lab.filter, lab.wrap, lab.feedback, lab.depthTest,
             lab.cull, lab.blend, lab.wireframe, lab.date);
    hash.addText(lab.uniforms);
    for (const File<Bitmap>& channel : lab.channels) {
        hash.add(channel->fingerprint);
    }
    return hash.value();
}

/// Copies colours as they are. `blend` lets the texture's alpha count.
void show(const gpu::Texture& texture, gpu::Blend blend, gpu::Pass& pass, View& view) {
    pass.draw(
        {.label = "copy of " + texture.description().label,
         .program = view.device.program("shaders/copy.vert", "shaders/copy.frag"),
         .mesh = view.toolbox.screen,
         .state = {.depthTest = gpu::DepthTest::Off, .blend = blend},
         .uniforms = {{"picture", &texture},
                      {"leastAlpha", blend == gpu::Blend::Off ? 1.0F : 0.0F},
                      {"texelsPerPixel", vec2(texture.description().size) / vec2(view.pixels)}}});
}

/// Null for the canvas.
const Model* goalsModel(const Workbench& lab) {
    return (lab.surface == Workbench::Surface::Auto ? lab.goal.wantCanvas() : lab.flat())
               ? nullptr
               : &*lab.model;
}

/// A value for a uniform that no shader has is most likely misspelt.
void noteUnusedValues(const Workbench& lab, Findings& findings) {
    for (const auto& [name, value] : lab.knobs) {
        const auto knob = std::ranges::find(findings.knobs, name, &Knob::name);
        if (knob == findings.knobs.end()) {
            findings.problems.push_back({Problem::Kind::Note,
                                         "uniforms",
                                         {"uniforms"},
                                         concat("no shader has a use for ", quote(name))});
        } else if (value.size() > knob->value.size()) {
            findings.problems.push_back(
                {Problem::Kind::Error,
                 "uniforms",
                 {"uniforms"},
                 concat(name, " takes ", knob->value.size(), ", but got ", value.size(), " numbers",
                        decimalCommaAdvice(exactText(value)))});
        }
    }
}

} // namespace

void WorkbenchRenderer::drawView(const Workbench& lab, View& view) {
    view.key == "goal" ? drawGoal(lab, view) : drawOwn(lab, view);
}

bool WorkbenchRenderer::attempt(const Workbench& lab, const Programs& programs, Chain& chain,
                                View& view) {
    // Finding the same endless loop again in every frame would make the window crawl.
    Verdict verdict =
        view.interactive && overrun_.about == circumstances(lab) && lab.frame >= overrun_.frame
            ? overrun_
            : Verdict();
    try {
        if (verdict.problems.empty()) {
            chain.run(lab, programs, shotFor(lab, view), view);
        }
    } catch (const Stopped& stopped) {
        verdict = {circumstances(lab), lab.frame, stopped.problems(lab.texts)};
    }
    if (view.interactive) {
        overrun_ = verdict;
        lastGood_ = verdict.problems.empty() ? std::optional(programs)
                    : lastGood_ == programs  ? std::nullopt
                                             : lastGood_;
    }
    std::ranges::copy(verdict.problems, std::back_inserter(view.findings.problems));
    return verdict.problems.empty();
}

void WorkbenchRenderer::fallBack(const Workbench& lab, View& view) {
    try {
        if (lastGood_) {
            own_.run(lab, *lastGood_, shotFor(lab, view), view);
        }
    } catch (const Stopped&) {
        lastGood_.reset(); // its last picture stays
    }
}

std::optional<gpu::Texture> WorkbenchRenderer::watch(const Workbench& lab, Chain& chain, View& view,
                                                     Overlay& overlay) {
    Hash about;
    about.add(circumstances(lab), lab.watchedStage, lab.watchedLine);
    about.addText(lab.watch);
    try {
        if (!view.interactive || watchOverrun_.about != about.value()) {
            const WatchMap map(chain.watch(lab, compiler_.watching(view.device, lab), view),
                               chain.picture()->size());
            map.publish(lab.watchedAt, view.findings.values);
            map.drawLegend(lab.watch, lab.watchedAt, view, overlay);
            return gpu::Texture({.label = "watched value", .filter = gpu::Filter::Nearest},
                                map.colors());
        }
    } catch (const Stopped& stopped) {
        watchOverrun_ = {
            about.value(),
            lab.frame,
            {{Problem::Kind::Error, "watch", {"watch"}, stopped.remarks.front().text}}};
    }
    view.findings.problems.push_back(watchOverrun_.problems.front());
    return std::nullopt;
}

void WorkbenchRenderer::compareWithGoal(const Workbench& lab, const Programs& programs,
                                        View& view) {
    Hash about;
    about.add(circumstances(lab));
    for (const std::string_view key : textKeys) {
        about.add(lab.goal.named(key)->fingerprint);
    }
    std::vector<Problem> problems;
    const std::optional<Programs> goal =
        compiler_.build(view.device, lab.goal, goalsModel(lab), problems);
    if (std::exchange(compared_, about.value()) != about.value()) {
        try {
            difference_ = goal ? differenceFromGoal(lab, programs, *goal, view) : std::nullopt;
        } catch (const Stopped&) {
            difference_.reset();
        }
    }
    for (Problem& problem : problems) {
        problem.setting = "goal." + problem.setting;
    }
    std::ranges::copy_if(problems, std::back_inserter(view.findings.problems), &Problem::fatal);
    view.findings.values["goal.difference"] = toValue(difference_);
}

void WorkbenchRenderer::drawOwn(const Workbench& lab, View& view) {
    Findings& findings = view.findings;
    Chain fresh;
    Chain& chain = view.interactive ? own_ : fresh;
    Overlay overlay(view);

    const std::optional<Programs> programs =
        lab.compile ? compiler_.build(view.device, lab.texts, lab.flat() ? nullptr : &*lab.model,
                                      findings.problems)
                    : std::nullopt;
    const bool worked = programs && attempt(lab, *programs, chain, view);
    if (!worked && view.interactive) {
        fallBack(lab, view);
    }
    findings.values["errors"] =
        static_cast<double>(std::ranges::count_if(findings.problems, &Problem::fatal));
    findings.knobs = programs           ? knobsOf(*programs, lab)
                     : view.interactive ? lastKnobs_
                                        : std::vector<Knob>();
    if (view.interactive) {
        lastKnobs_ = findings.knobs;
    } else if (worked) {
        noteUnusedValues(lab, findings);
    }
    std::optional<gpu::Texture> watched;
    if (worked) {
        publishRuns(lab, *programs, chain.runs(), findings.values);
        watched = trim(lab.watch).empty() ? std::nullopt : watch(lab, chain, view, overlay);
        if (lab.hasGoal()) {
            compareWithGoal(lab, *programs, view);
        }
    }

    if (view.interactive && view.key == "scene" && lab.usesLight()) {
        drawLight(lab, view, overlay);
    }
    if (view.interactive && lab.showsRuns) {
        drawRuns(findings.values, chain.shrinkage(), view, overlay);
    }
    if (!worked) {
        const bool roomy = view.size().x >= widthForLongBadge;
        const char* stays = chain.picture() != nullptr && roomy ? ": last good shader" : "";
        drawBadge(concat(lab.compile ? "Not running" : "Paused", stays),
                  lab.compile ? Ink::Bad : Ink::Muted, view, overlay);
    } else if (view.interactive && lab.hasGoal() && !watched) {
        drawBadge("Yours", Ink::Text, view, overlay);
    }

    const gpu::Texture* picture = chain.picture() != nullptr ? &chain.picture()->color() : nullptr;
    gpu::Pass pass = view.clearedPass("result");
    if (picture != nullptr) {
        show(*picture, gpu::Blend::Off, pass, view);
    }
    if (watched) {
        show(*watched, gpu::Blend::Alpha, pass, view);
    }
    overlay.draw(pass);
}

void WorkbenchRenderer::drawGoal(const Workbench& lab, View& view) {
    Chain fresh;
    Chain& chain = view.interactive ? goal_ : fresh;
    std::vector<Problem> problems;
    const std::optional<Programs> programs =
        lab.hasGoal() && lab.compile
            ? compiler_.build(view.device, lab.goal, goalsModel(lab), problems)
            : std::nullopt;
    const gpu::Texture* picture = nullptr;
    try {
        if (programs) {
            chain.run(lab, *programs, shotFor(lab, view), view);
            picture = &chain.picture()->color();
        }
    } catch (const Stopped& stopped) {
        view.findings.problems = stopped.problems(lab.goal);
    }
    gpu::Pass pass = view.clearedPass("result");
    Overlay overlay(view);
    if (picture != nullptr) {
        show(*picture, gpu::Blend::Off, pass, view);
    }
    if (picture == nullptr || view.interactive) {
        drawBadge(picture != nullptr ? "Goal" : "There is no goal to show",
                  picture != nullptr ? Ink::Good : Ink::Muted, view, overlay);
    }
    overlay.draw(pass);
}

} // namespace pinhole::shaders
