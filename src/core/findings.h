#pragma once
// What a renderer learns only by drawing.

#include "core/error.h"
#include "core/schema.h"

namespace pinhole {

/// Something to tell the user about a shader of theirs.
struct Problem {
    enum class Kind {
        Error,
        Overrun, ///< an error too: it ran for too long
        Dated,   ///< it runs, but is written in old GLSL
        Note,
    };

    Kind kind = Kind::Error;
    std::string setting; ///< the one that holds the text
    Place place;
    std::string cause;

    [[nodiscard]] bool fatal() const { return kind == Kind::Error || kind == Kind::Overrun; }
    bool operator==(const Problem&) const = default;
};

/// A uniform of the user's own, which needs a control.
struct Knob {
    enum class Kind { Number, Whole, Flag, Color, Matrix, List, Texture };

    std::string name;
    Kind kind = Kind::Number;
    Numbers value; ///< a matrix row by row; for a texture, the number of its channel
    double min = 0;
    double max = 1;

    bool operator==(const Knob&) const = default;
};

struct Findings {
    Measurements values;
    std::vector<Problem> problems;
    std::vector<Knob> knobs;

    bool operator==(const Findings&) const = default;
};

} // namespace pinhole
