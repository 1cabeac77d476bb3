#pragma once

#include "core/math.h"
#include "gpu/object.h"

#include <span>
#include <string>
#include <variant>
#include <vector>

namespace pinhole::gpu {

class Texture;

/// A texture stands for a sampler. It is given a unit for the length of one draw.
using UniformValue = std::variant<bool, int, float, vec2, vec3, vec4, mat3, mat4, const Texture*>;

struct Uniform {
    std::string name;
    UniformValue value;
};

struct ProgramDescription {
    std::string label;
    std::string vertex; ///< GLSL
    std::string fragment;
};

class Program {
public:
    /// Throws Error, with the driver's log, if it does not compile.
    explicit Program(ProgramDescription description);

    [[nodiscard]] const ProgramDescription& description() const { return description_; }

private:
    friend class Pass;

    /// Throws std::logic_error for a name that is not in the source, and for a uniform left out.
    void use(std::span<const Uniform> uniforms) const;

    struct Slot {
        std::string name;
        int location;
    };

    ProgramDescription description_;
    Object program_{Object::Kind::Program};
    std::vector<Slot> slots_;
};

} // namespace pinhole::gpu
