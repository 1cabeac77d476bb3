#pragma once
// From the texts to compiled programs, and from what goes wrong in those back to the texts.

#include "labs/shaders/inputs.h"

#include <list>

namespace pinhole::shaders {

/// The program of one pass.
struct Step {
    std::shared_ptr<sandbox::UserProgram> program; ///< null if there is no such pass
    std::string_view key;                          ///< of its fragment shader's text

    bool operator==(const Step&) const = default;
};

struct Programs {
    Step buffer{.key = "buffer"};
    Step main{.key = "fragment"};
    Step post{.key = "post"};

    bool operator==(const Programs&) const = default;

    /// In the order that they run, without the empty ones.
    [[nodiscard]] std::vector<Step> steps() const;
    [[nodiscard]] Samplers samplers() const;
};

/// Thrown out of a pass, with the texts that are to blame.
struct Stopped : std::exception {
    Stopped(std::string_view passKey, const sandbox::Failure& failure)
        : key(passKey), remarks(failure.remarks), overrun(failure.overrun) {}

    [[nodiscard]] std::vector<Problem> problems(const Texts& texts) const;

    std::string_view key;
    std::vector<glsl::Remark> remarks;
    bool overrun;
};

/// Remembers the last few sets of sources, those that failed too.
class Compiler {
public:
    /// Without a model, for the canvas. Nothing if any pass fails. All that there is to say is
    /// added to `problems`.
    std::optional<Programs> build(gpu::Device& device, const Texts& texts, const Model* model,
                                  std::vector<Problem>& problems);

    /// The pass of the watched stage, drawing the watched value. Throws Stopped.
    Step watching(gpu::Device& device, const Workbench& lab);

private:
    struct Outcome {
        glsl::Sources sources;
        std::shared_ptr<sandbox::UserProgram> program;
        std::optional<sandbox::Failure> failure;
    };

    Step compile(gpu::Device& device, const glsl::Sources& sources, std::string_view key);

    std::list<Outcome> recent_;
};

/// A control for each uniform of the user's own.
std::vector<Knob> knobsOf(const Programs& programs, const Workbench& lab);

} // namespace pinhole::shaders
