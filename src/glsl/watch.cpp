#include "glsl/watch.h"

#include "core/text.h"
#include "glsl/preprocess.h"

#include <algorithm>

namespace pinhole::glsl {
namespace {

std::string callFor(const Watch& watch, Macros& macros) {
    const Outline expression(macros.expand(tokenize(watch.expression)));
    refuseStrays(expression.tokens);
    std::string call = "pinhole_watch((";
    for (const Token& token : expression.tokens) {
        if (token.isAnyOf({";", "{", "for", "while", "do"})) {
            throw SourceError({}, "only an expression can be watched, not a statement");
        }
        call += token.text + " ";
    }
    return call + "))";
}

void declareOverloads(Listing& prelude) {
    for (const auto& [scalar, prefix] :
         {std::pair("float", ""), {"int", "i"}, {"uint", "u"}, {"bool", "b"}}) {
        for (int size = 1; size <= 4; ++size) {
            const std::string_view zeros =
                std::string_view(", 0, 0, 0").substr(0, 3 * static_cast<size_t>(4 - size));
            prelude.add(concat("bool pinhole_watch(",
                               size == 1 ? scalar : concat(prefix, "vec", size),
                               " value) { pinhole_watched = vec4(value", zeros,
                               "); pinhole_size = ", size, "; return true; }"));
        }
    }
}

/// The ; or brace that ends what is written on the line, and the first token of its statement.
struct Anchor {
    size_t statement = 0;
    size_t end = 0;
};

Anchor anchorAt(const Outline& outline, const Watch& watch) {
    const auto lineOf = [&](size_t index) { return outline[index].origin.line; };
    for (const Function& function : outline.functions) {
        if (outline[function.body].origin.part != watch.part ||
            watch.line < lineOf(function.nameAt) || watch.line > lineOf(function.end)) {
            continue;
        }
        Anchor anchor{function.body, function.body};
        while (anchor.end < function.end && lineOf(anchor.end + 1) <= watch.line) {
            const Anchor next{anchor.end + 1, outline.next(anchor.end + 1, {";", "{"})};
            // What a brace closes may be out of scope after it, so a statement on its line wins.
            if (outline[next.end] == "}" && outline[anchor.end] == ";" &&
                lineOf(anchor.end) == watch.line) {
                break;
            }
            anchor = next;
        }
        return anchor;
    }
    throw SourceError({}, concat("line ", watch.line, " is not inside a function"));
}

} // namespace

void insertWatch(const Outline& outline, const Function& entry, Macros macros, const Watch& watch,
                 Rewrite& rewrite, Listing& prelude) {
    declareOverloads(prelude);
    const std::string call = callFor(watch, macros);
    const auto [statement, end] =
        watch.line == 0 ? Anchor{entry.end, entry.end} : anchorAt(outline, watch);
    const size_t jump =
        outline.next(statement, {"return", "break", "continue", "discard", ";", "{"});
    if (outline[end] == "}") {
        const bool goesOn = outline[end + 1].isAnyOf({"else", "while", ";"}) ||
                            std::ranges::count(outline.functions, end, &Function::end) > 0;
        goesOn ? rewrite.before(end, call + ";") : rewrite.after(end, call + ";");
    } else if (jump < end) {
        rewrite.before(jump, concat("{ ", call, ";"));
        rewrite.after(end, "}");
    } else if (outline[end] == ";" && outline[statement].isAnyOf({"if", "else", "for", "do"})) {
        rewrite.before(end, ", " + call); // so that it stays under the if, or in the loop
    } else {
        rewrite.after(end, call + ";");
    }
}

} // namespace pinhole::glsl
