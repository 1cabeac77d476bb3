#pragma once

#include "core/error.h"
#include "core/schema.h"
#include "course/formula.h"

namespace pinhole {

/// Markdown with its formulas and live values lifted out, since Markdown would mangle them.
struct Prose {
    /// Stands in `markdown` for each of `formulas` in turn. It is a private-use character.
    static constexpr std::string_view placeholder = "\uE000";

    struct Inset {
        std::string tex;
        bool display = false; ///< on a line of its own
        int line = 0;
    };

    struct Link {
        std::string target;
        bool image = false;
        int line = 0;
    };

    std::string markdown;
    std::vector<Inset> formulas;
    std::vector<Link> links;

    /// Adds Markdown that starts at `place`, as paragraphs of its own. Throws Error.
    void append(std::string_view text, const Place& place);

    [[nodiscard]] bool empty() const { return trim(markdown).empty(); }
};

/// A setting or read-out, or one number of it: "u", "u.x", "matrix[0][3]". Throws UnknownName.
struct Reference {
    Reference(std::string_view text, const Schema& schema);

    [[nodiscard]] Value value() const;

    const Property* property = nullptr;
    std::optional<size_t> index; ///< into numbersIn()
};

/// Parses the formula with each \value{KEY} replaced by the present value. Throws Error.
Formula liveFormula(std::string_view tex, const Schema& schema);

} // namespace pinhole
