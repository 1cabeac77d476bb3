#pragma once

#include "labs/shaders/programs.h"

namespace pinhole::shaders {

/// Which picture is wanted.
struct Shot {
    ivec2 size{1};
    int samples = 1;
    Camera camera;
    Color background{1};
    int frame = 0;
    vec4 mouse{0};

    /// How long a frame of the window should take. A slow shader is then drawn with fewer pixels,
    /// and a buffer skips frames. Without it the picture is exact, and may take a while.
    std::optional<double> seconds;
    bool mayShrink = true;
};

/// The user's passes, one after another: buffer, scene, post.
class Chain {
public:
    /// Throws Stopped, and then leaves picture() as it was.
    void run(const Workbench& lab, const Programs& programs, const Shot& shot, View& view);

    /// Draws one pass of the last picture again, with a program that watches. Throws Stopped.
    std::vector<vec4> watch(const Workbench& lab, const Step& watching, View& view);

    /// Null until one is finished.
    [[nodiscard]] gpu::Target* picture() { return shown_ ? &*shown_ : nullptr; }

    /// Of the fragment shader's pass.
    [[nodiscard]] const sandbox::Runs& runs() const { return runs_; }

    /// By how much each side was divided, to keep up.
    [[nodiscard]] int shrinkage() const { return divisor_; }

private:
    using Slot = std::optional<gpu::Target>;

    [[nodiscard]] int divisorFor(const Shot& shot) const;
    [[nodiscard]] Inputs inputsFor(const Workbench& lab, std::string_view key, View& view);
    [[nodiscard]] sandbox::Job jobFor(const Workbench& lab, const Step& step, View& view);
    sandbox::Runs draw(const Step& step, Slot& slot, gpu::TargetDescription wanted,
                       const sandbox::Job& job, View& view);
    void advanceBuffer(const Workbench& lab, View& view);
    void drawPasses(const Workbench& lab, View& view);

    /// With fewer pixels still, if that proves too slow.
    void drawFitting(const Workbench& lab, const Shot& shot, int firstDivisor, View& view);

    Programs programs_;
    Samplers samplers_;
    Shot shot_; ///< with the size that is really drawn
    double patience_ = 1;
    int divisor_ = 1;
    double secondsPerPixel_ = 0;
    Step running_;

    Slot scene_; ///< when there is a second pass
    Slot next_;
    Slot shown_;
    Slot watched_;
    sandbox::Runs runs_;

    struct Feedback {
        Step step;
        Slot front;
        Slot back;
        int frames = 0;    ///< that it has drawn
        int lastTick = -1; ///< at which it drew the last of them
    } feedback_;
};

} // namespace pinhole::shaders
