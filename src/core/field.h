#pragma once
// One row of a schema. From it come the control, the tooltip, --set, JSON, saved state, lesson
// validation and the reference.

#include "core/cards.h"
#include "core/palette.h"
#include "core/value.h"

#include <functional>

namespace pinhole {

struct Range {
    double min = -1e6;
    double max = 1e6;
};

/// What a lab says about a setting, read-out, action or view. Only the first three are required.
struct Field {
    std::string key; ///< a promise: scripts and lessons rely on it for ever
    std::string label;
    std::string help;
    std::string unit;
    std::string parts = "xyzw";  ///< a letter for each number of a vector, such as "xz" or "uv"
    Range range;                 ///< of each number; a value outside it is refused
    std::optional<Range> slider; ///< the part of the range that the slider covers, if not all
    double step = 0.1;           ///< of the slider, an arrow key or a dragged handle
    int decimals = 2;            ///< that are shown
    Ink ink = Ink::Text;         ///< the colour that it has in the scene

    std::vector<std::string> choices; ///< an enum's names, in order, or what an action takes
    std::vector<CardKind> cards;      ///< for a text that is a list of cards

    /// For one of several file settings of a kind: the files that go to it when they are dropped.
    std::vector<std::string> extensions;

    bool timeline = false; ///< a wide slider under the views, labelled by Simulation::marks
    bool hidden = false;   ///< has no control
    bool eases = true;     ///< glides from one lesson step to the next

    /// Changes how the scene is seen, not what it is: a camera, or what is hovered. Such a setting
    /// is saved, but stays out of undo, rewind and the hash, and a tick must not read it.
    bool viewing = false;
};

enum class Type { Number, Flag, Choice, Vector, Matrix, Color, Points, Text, File };

std::string_view nameOf(Type type);

/// What follows from a member's C++ type.
struct Shape {
    Type type = Type::Number;
    int size = 1;       ///< of a vector, a matrix's side, or each point of a list
    bool whole = false; ///< its numbers are integers
    std::string_view fileKind;
};

/// A setting or read-out, bound to the member that holds it.
struct Property {
    Field field;
    Shape shape;
    std::function<Value()> get;
    std::function<void(const Value&)> set; ///< empty for a read-out
    bool measured = false;                 ///< a read-out that comes from drawing

    /// Reads typed text as a value of this shape, whatever its range. Throws Error.
    [[nodiscard]] Value parse(std::string_view text) const;

    /// The value in its one proper form. A string is parsed first. Throws Error, naming the key,
    /// if the value has another shape or is out of range.
    [[nodiscard]] Value accept(const Value& value) const;

    /// The value with its numbers brought into range, for dragging and easing.
    [[nodiscard]] Value clamped(Value value) const;
};

inline constexpr size_t maxTextLength = 1'000'000;

/// Finite numbers separated by commas or else by spaces, with or without brackets. Throws Error.
Numbers parseNumbers(std::string_view text);

/// A sentence to append to a message if `text` may hold a decimal comma; otherwise empty.
std::string decimalCommaAdvice(std::string_view text);

} // namespace pinhole
