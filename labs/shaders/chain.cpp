#include "labs/shaders/chain.h"

#include "render/toolbox.h"
#include "sandbox/clocks.h"

namespace pinhole::shaders {
namespace {

// In seconds.
constexpr double longestInWindow = 1.2;
constexpr double longestExport = 60;

constexpr int leastSide = 36; // pixels
constexpr int sampleDivisor = 6;

gpu::State stateOf(const Workbench& lab) {
    constexpr std::array culls{gpu::Cull::None, gpu::Cull::Back, gpu::Cull::Front};
    constexpr std::array blends{gpu::Blend::Off, gpu::Blend::Alpha, gpu::Blend::Additive};
    return {.cull = culls.at(static_cast<size_t>(lab.cull)),
            .depthTest = lab.depthTest ? gpu::DepthTest::Less : gpu::DepthTest::Off,
            .blend = blends.at(static_cast<size_t>(lab.blend)),
            .wireframe = lab.wireframe};
}

double pixelsIn(ivec2 size) {
    return static_cast<double>(size.x) * size.y;
}

int mostDivisor(const Shot& shot) {
    return shot.seconds && shot.mayShrink
               ? std::max(std::min(shot.size.x, shot.size.y) / leastSide, 1)
               : 1;
}

} // namespace

Inputs Chain::inputsFor(const Workbench& lab, std::string_view key, View& view) {
    Inputs inputs{.lab = lab,
                  .toolbox = view.toolbox,
                  .camera = shot_.camera,
                  .time = shot_.frame * secondsPerTick,
                  .frame = shot_.frame,
                  .mouse = shot_.mouse,
                  .samplers = samplers_};
    if (programs_.buffer.program) {
        inputs.buffer = &feedback_.front->color();
        inputs.frame = key == "buffer" ? feedback_.frames : feedback_.frames - 1;
    }
    if (key == "post") {
        inputs.sceneColor = &scene_->color();
        inputs.sceneDepth = &scene_->depth();
    }
    return inputs;
}

sandbox::Job Chain::jobFor(const Workbench& lab, const Step& step, View& view) {
    if (step.program->recipe().stage(glsl::Part::Vertex) == nullptr) {
        return {.name = std::string(step.key),
                .mesh = view.toolbox.screen,
                .batches = {{0, 3}},
                .state = {.depthTest = gpu::DepthTest::Off},
                .supply = inputsFor(lab, step.key, view),
                .patience = patience_};
    }
    const GpuModel& model = view.toolbox.model(*lab.model);
    sandbox::Job job{.name = "scene",
                     .mesh = model.mesh,
                     .batches = {{0, model.mesh.count()}},
                     .state = stateOf(lab),
                     .clear = shot_.background,
                     .supply = inputsFor(lab, step.key, view),
                     .patience = patience_};
    if (step.program->recipe().stage(glsl::Part::Fragment)->outline.mentions("modelTexture") &&
        !model.textures.empty()) {
        job.batches.clear();
        for (const Part& part : lab.model->parts) {
            const int texture = part.material.texture;
            job.batches.push_back(
                {part.first, part.count, texture < 0 ? nullptr : &model.textures[texture]});
        }
    }
    return job;
}

sandbox::Runs Chain::draw(const Step& step, Slot& slot, gpu::TargetDescription wanted,
                          const sandbox::Job& job, View& view) {
    wanted.size = shot_.size;
    wanted.filter = gpu::Filter::Linear;
    wanted = step.program->suited(std::move(wanted));
    if (!slot || slot->description() != wanted) {
        slot.emplace(wanted);
    }
    running_ = step;
    try {
        return step.program->draw(view.frame, *slot, job);
    } catch (const sandbox::Failure& failure) {
        throw Stopped(step.key, failure);
    }
}

void Chain::advanceBuffer(const Workbench& lab, View& view) {
    const gpu::TargetDescription wanted{.label = "buffer",
                                        .size = shot_.size,
                                        .format = gpu::Format::Rgba32f,
                                        .filter = gpu::Filter::Linear};
    if (feedback_.step != programs_.buffer || feedback_.front->size() != shot_.size ||
        shot_.frame < feedback_.lastTick) {
        feedback_ = {.step = programs_.buffer,
                     .front = gpu::Target(programs_.buffer.program->suited(wanted))};
        view.frame.pass({.name = "empty buffer", .target = *feedback_.front, .clear = Color(0)});
    }
    // The window draws it once a frame, as Shadertoy does. An exact picture draws it once a tick.
    const int first =
        shot_.seconds ? std::max(shot_.frame, feedback_.lastTick + 1) : feedback_.lastTick + 1;
    const sandbox::Stopwatch stopwatch;
    for (int tick = first; tick <= shot_.frame; ++tick) {
        sandbox::Job job = jobFor(lab, programs_.buffer, view);
        Inputs inputs = inputsFor(lab, "buffer", view);
        inputs.time = tick * secondsPerTick;
        job.supply = inputs;
        draw(programs_.buffer, feedback_.back, wanted, job, view);
        std::swap(feedback_.front, feedback_.back);
        ++feedback_.frames;
        feedback_.lastTick = tick;
        if (const double all = stopwatch.seconds() * (shot_.frame + 1 - first) / (tick + 1 - first);
            tick < shot_.frame && tick > first + 10 && all > patience_) {
            throw Stopped(
                "buffer",
                sandbox::Failure({{{},
                                   concat("its ", shot_.frame + 1, " frames would take about ",
                                          std::lround(all), " seconds at this size")}},
                                 true));
        }
    }
}

void Chain::drawPasses(const Workbench& lab, View& view) {
    if (programs_.buffer.program) {
        advanceBuffer(lab, view);
    }
    const bool onModel = programs_.main.program->recipe().stage(glsl::Part::Vertex) != nullptr;
    const sandbox::Runs runs = draw(programs_.main, programs_.post.program ? scene_ : next_,
                                    {.label = "scene", .samples = onModel ? shot_.samples : 1},
                                    jobFor(lab, programs_.main, view), view);
    if (programs_.post.program) {
        draw(programs_.post, next_, {.label = "post"}, jobFor(lab, programs_.post, view), view);
    }
    runs_ = runs;
    std::swap(next_, shown_);
}

int Chain::divisorFor(const Shot& shot) const {
    if (mostDivisor(shot) == 1) {
        return 1;
    }
    const double ideal = std::sqrt(secondsPerPixel_ * pixelsIn(shot.size) / *shot.seconds);
    // A change of size shows, and makes a buffer start again, so small ones are not made.
    const bool feedsBack = programs_.buffer.program && feedback_.step == programs_.buffer;
    const bool keeps = ideal < 1.25 * divisor_ && (feedsBack || ideal > divisor_ - 1.25);
    return std::clamp(keeps && ideal > 0 ? divisor_
                                         : static_cast<int>(std::ceil(std::min(ideal, 1e3))),
                      1, mostDivisor(shot));
}

void Chain::run(const Workbench& lab, const Programs& programs, const Shot& shot, View& view) {
    if (std::exchange(programs_, programs) != programs) {
        samplers_ = programs.samplers();
    }
    const bool dear = std::ranges::any_of(programs.steps(),
                                          [](const Step& step) { return step.program->isDear(); });
    secondsPerPixel_ = dear ? secondsPerPixel_ : 0;
    // A small picture tells what a new shader costs. A buffer would have to start again after it.
    if (dear && secondsPerPixel_ == 0 && mostDivisor(shot) > sampleDivisor &&
        !programs.buffer.program) {
        drawFitting(lab, shot, sampleDivisor, view);
        divisor_ = 0; // so that nothing holds the real picture to that size
    }
    drawFitting(lab, shot, divisorFor(shot), view);
    secondsPerPixel_ = dear ? secondsPerPixel_ : 0;
}

void Chain::drawFitting(const Workbench& lab, const Shot& shot, int firstDivisor, View& view) {
    for (divisor_ = firstDivisor;; divisor_ = std::max(divisorFor(shot), divisor_ + 1)) {
        const bool smallest = divisor_ == mostDivisor(shot);
        shot_ = shot;
        shot_.size = (shot.size + divisor_ - 1) / divisor_;
        patience_ = !shot.seconds ? longestExport
                    : smallest    ? longestInWindow
                                  : std::min(2 * *shot.seconds, longestInWindow);
        try {
            drawPasses(lab, view);
            double seconds = 0;
            for (const Step& step : programs_.steps()) {
                seconds += step.program->seconds();
            }
            secondsPerPixel_ = seconds / pixelsIn(shot_.size);
            return;
        } catch (const sandbox::TooSlow& slow) {
            if (smallest) {
                throw Stopped(running_.key, running_.program->slowness(slow));
            }
            secondsPerPixel_ = slow.seconds / pixelsIn(shot_.size);
        }
    }
}

std::vector<vec4> Chain::watch(const Workbench& lab, const Step& watching, View& view) {
    patience_ = std::max(patience_, longestInWindow);
    sandbox::Job job = jobFor(lab, watching, view);
    job.name = "watch";
    job.state.blend = gpu::Blend::Off;
    job.clear = vec4(glsl::absent);
    try {
        draw(watching, watched_, {.label = "watch", .format = gpu::Format::Rgba32f}, job, view);
    } catch (const sandbox::TooSlow& slow) {
        throw Stopped(watching.key, watching.program->slowness(slow));
    }
    return watched_->readFloats();
}

} // namespace pinhole::shaders
