#pragma once

#include "core/error.h"

#include <initializer_list>
#include <string_view>
#include <vector>

namespace pinhole::glsl {

/// Which of the user's texts. The first three are also the stages of a program.
enum class Part { Vertex, Geometry, Fragment, Common, None };

struct Origin {
    Part part = Part::None; ///< None for what Pinhole adds
    int line = 0;

    bool operator==(const Origin&) const = default;
};

/// Something to say about one line of the user's.
struct Remark {
    Origin origin;
    std::string text;
};

class SourceError : public Error {
public:
    SourceError(Origin where, const std::string& cause) : Error(cause), origin(where) {}

    Origin origin;
};

struct Token {
    enum class Kind { Name, Number, Symbol, Stray };

    Kind kind = Kind::Symbol;
    std::string text;
    Origin origin;   ///< for one that a macro made, where the macro was used
    Origin spelling; ///< where it was typed

    // Its bytes in the text.
    size_t begin = 0;
    size_t end = 0;

    bool startsLine = false;
    int indentation = 0; ///< of its line, in characters

    bool operator==(std::string_view other) const { return text == other; }
    [[nodiscard]] bool isAnyOf(std::initializer_list<std::string_view> texts) const;
};

using Tokens = std::vector<Token>;

/// Leaves out comments, joins continued lines, and reads typographic spaces and minus signs as
/// plain ones. It never fails: a character that GLSL lacks, or an open /*, becomes a Stray token.
Tokens tokenize(std::string_view text, Part part = Part::None);

/// An empty symbol if `index` is past either end, so that looking around needs no checks.
const Token& tokenAt(const Tokens& tokens, size_t index);

/// A scalar, vector or matrix type of GLSL's own.
bool isBasicType(std::string_view name);

} // namespace pinhole::glsl
