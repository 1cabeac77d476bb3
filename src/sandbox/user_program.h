#pragma once
// Runs shaders that nobody has checked, without ever keeping the GPU for long.
//
// A draw cannot be stopped once it is under way. So a picture is drawn in tiles, each small enough
// to end soon even if every pixel in it uses its whole budget of loop turns. The budget starts
// small, which keeps the tiles large. Where a pixel runs over, that pixel alone is tried with more,
// until it finishes or reaches the limit.

#include "glsl/recipe.h"
#include "gpu/gpu.h"

#include <functional>

namespace pinhole::sandbox {

class Failure : public Error {
public:
    Failure(std::vector<glsl::Remark> what, bool ranOver)
        : Error(what.at(0).text), remarks(std::move(what)), overrun(ranOver) {}

    std::vector<glsl::Remark> remarks;
    bool overrun; ///< it compiled, and was stopped
};

/// The picture would have taken longer than the job allows. A smaller one may do.
struct TooSlow : std::exception {
    double seconds = 0; ///< as far as can be told from the tiles that were drawn
};

/// One pass.
struct Job {
    struct Batch {
        uint32_t first = 0;
        uint32_t count = 0;
        const gpu::Texture* texture = nullptr;
    };

    std::string name;
    const gpu::Mesh& mesh;
    std::vector<Batch> batches;
    gpu::State state;
    Color clear{0, 0, 0, 1};

    /// The value for one of the user's uniforms, in a picture of this size.
    std::function<gpu::UniformValue(const gpu::UniformSlot&, const Batch&, ivec2 size)> supply;

    double patience = 1; ///< in seconds
};

struct Runs {
    uint64_t kept = 0; ///< fragments that passed the depth test

    // From the driver's pipeline statistics, if it has them.
    std::optional<uint64_t> vertex;
    std::optional<uint64_t> geometry;
    std::optional<uint64_t> fragment;
};

class UserProgram {
public:
    /// Throws Failure.
    UserProgram(gpu::Device& device, const glsl::Sources& sources);

    [[nodiscard]] const glsl::Recipe& recipe() const { return recipe_; }

    /// Without those that Pinhole has added. One that has no initialiser has no initial value.
    [[nodiscard]] const std::vector<gpu::UniformSlot>& uniforms() const { return uniforms_; }

    /// Whether its pixels may cost far more than those of a lit surface.
    [[nodiscard]] bool isDear() const;

    /// The nearest target that it can draw into.
    [[nodiscard]] gpu::TargetDescription suited(gpu::TargetDescription wanted) const;

    /// The first time, it is tried on a tiny target. Throws Failure or TooSlow.
    Runs draw(gpu::Frame& frame, gpu::Target& target, const Job& job);

    /// How long the tiles of the last picture took.
    [[nodiscard]] double seconds() const { return seconds_; }

    /// For a picture that is too slow and cannot be smaller.
    [[nodiscard]] Failure slowness(const TooSlow& slow) const;

private:
    struct Canvas {
        gpu::Frame& frame;
        gpu::Target& target;
        const Job& job;

        [[nodiscard]] gpu::Pass clear(const std::string& purpose = "") const;
    };

    [[nodiscard]] const glsl::Loops& loopsOf(glsl::Part part) const {
        return recipe_.stage(part)->loops;
    }
    [[nodiscard]] gpu::Program compile(glsl::Part suspect) const;
    const gpu::Program& blaming(glsl::Part suspect);
    [[nodiscard]] gpu::Draw drawOf(const gpu::Program& program, const Canvas& canvas,
                                   const Job::Batch& batch, int budget) const;
    void drawArea(gpu::Pass& pass, const Canvas& canvas, glm::ivec4 area, int budget) const;

    void checkEarlyStage(gpu::Frame& frame, const Job& job, glsl::Part part);
    void tryOut(const Canvas& canvas);
    Runs drawSettled(const Canvas& canvas);
    std::variant<Runs, ivec2> drawTiles(const Canvas& canvas);
    void raiseBudget(const Canvas& canvas, ivec2 pixel);
    [[nodiscard]] Failure overrun(glsl::Part part, vec4 verdict) const;

    gpu::Device& device_;
    glsl::Recipe recipe_;
    gpu::Program program_;
    std::vector<gpu::UniformSlot> uniforms_;
    std::array<std::optional<gpu::Program>, 3> blaming_; ///< by stage, compiled on demand
    std::optional<gpu::Primitive> primitive_;
    int budget_ = 64;
    bool tried_ = false;
    double seconds_ = 0;
};

} // namespace pinhole::sandbox
