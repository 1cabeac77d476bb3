#include "glsl/macros.h"

#include "core/digits.h"
#include "core/text.h"
#include "glsl/limits.h"

#include <algorithm>

namespace pinhole::glsl {
namespace {

/// Of copying the token. A long name counts as several.
size_t costOf(const Token& token) {
    return 1 + token.text.size() / 64;
}

} // namespace

void Macros::define(std::span<const Token> line) {
    const Token& name = line[0];
    if (name.kind != Token::Kind::Name) {
        throw SourceError(name.origin, "#define needs a name");
    }
    Macro macro;
    size_t at = 1;
    if (at < line.size() && line[at] == "(" && line[at].begin == name.end) {
        macro.parameters.emplace();
        for (++at; at < line.size() && line[at] != ")"; ++at) {
            if (line[at].kind == Token::Kind::Name) {
                macro.parameters->push_back(line[at].text);
            } else if (line[at] != ",") {
                break;
            }
        }
        if (at == line.size() || line[at++] != ")") {
            throw SourceError(name.origin, concat("the parameters of ", name.text,
                                                  " must be names between ( and )"));
        }
        if (macro.parameters->size() > maxMacroParameters) {
            throw SourceError(name.origin, concat("a macro can have at most ", maxMacroParameters,
                                                  " parameters"));
        }
    }
    macro.body.assign(line.begin() + static_cast<ptrdiff_t>(at), line.end());
    macros_[name.text] = std::move(macro);
}

Tokens Macros::expand(std::span<const Token> tokens) {
    Items input;
    for (const Token& token : tokens) {
        input.push_back({token});
    }
    Tokens output;
    for (Item& item : expand(std::move(input), 0)) {
        output.push_back(std::move(item.token));
    }
    return output;
}

void Macros::charge(size_t tokens, const Token& use) {
    made_ += tokens;
    if (made_ > 2 * maxTokens) {
        throw SourceError(use.origin, concat("macros make this shader longer than the limit of ",
                                             maxTokens, " tokens"));
    }
}

Macros::Items Macros::expand(Items input, int depth) {
    Items output;
    while (!input.empty()) {
        Item item = std::move(input.front());
        input.pop_front();
        Token& token = item.token;
        if (token == "__LINE__") {
            token.kind = Token::Kind::Number;
            token.text = concat(token.origin.line);
        }
        const auto found = macros_.find(token.text);
        bool expands = found != macros_.end() && (!found->second.parameters ||
                                                  (!input.empty() && input.front().token == "("));
        for (const Ancestor* each = item.ancestors; expands && each != nullptr;
             each = each->parent) {
            expands = each->name != token.text;
        }
        if (!expands) {
            output.push_back(std::move(item));
            continue;
        }
        const Macro& macro = found->second;
        std::vector<Items> arguments;
        if (macro.parameters) {
            arguments = takeArguments(input, token, macro.parameters->size());
        }
        Items replacement = substitute(macro, item, arguments, depth);
        std::move(replacement.rbegin(), replacement.rend(), std::front_inserter(input));
    }
    return output;
}

std::vector<Macros::Items> Macros::takeArguments(Items& input, const Token& name, size_t count) {
    std::vector<Items> arguments(1);
    input.pop_front();
    for (int open = 1;; input.pop_front()) {
        if (input.empty()) {
            throw SourceError(name.origin, concat("the ( after ", name.text, " is never closed"));
        }
        const Token& token = input.front().token;
        open += token == "(" ? 1 : token == ")" ? -1 : 0;
        if (open == 0) {
            break;
        }
        if (open == 1 && token == ",") {
            if (arguments.size() == maxMacroParameters) {
                throw SourceError(name.origin, concat("a macro can have at most ",
                                                      maxMacroParameters, " arguments"));
            }
            arguments.emplace_back();
        } else {
            arguments.back().push_back(std::move(input.front()));
        }
    }
    input.pop_front();
    if (count == 0 && arguments.size() == 1 && arguments[0].empty()) {
        arguments.clear();
    }
    if (arguments.size() != count) {
        throw SourceError(name.origin,
                          concat("the macro ", name.text, " takes ", counted(count, "argument"),
                                 ", but got ", arguments.size()));
    }
    return arguments;
}

Macros::Items Macros::substitute(const Macro& macro, const Item& use,
                                 const std::vector<Items>& arguments, int depth) {
    const int generation = use.ancestors != nullptr ? use.ancestors->depth + 1 : 1;
    if (std::max(depth, generation) > maxNesting) {
        throw SourceError(use.token.origin,
                          concat("macros are nested more than ", maxNesting, " deep"));
    }
    const Ancestor* ancestors =
        &ancestors_.emplace_back(Ancestor{use.token.text, use.ancestors, generation});
    charge(1, use.token);

    Items output;
    bool joinable = false; // whether the last piece had any tokens
    for (size_t i = 0; i < macro.body.size(); ++i) {
        if (macro.body[i] == "##") {
            charge(1, use.token);
            continue;
        }
        const bool joins = tokenAt(macro.body, i - 1) == "##";
        Items piece{{macro.body[i]}};
        piece[0].token.origin = use.token.origin;
        if (macro.parameters) {
            const size_t index = std::ranges::find(*macro.parameters, macro.body[i].text) -
                                 macro.parameters->begin();
            if (index < arguments.size()) {
                charge(arguments[index].size(), use.token);
                const bool asTyped = joins || tokenAt(macro.body, i + 1) == "##";
                piece = asTyped ? arguments[index] : expand(arguments[index], depth + 1);
            }
        }
        const bool hasTokens = !piece.empty();
        charge(hasTokens ? 0 : 1, use.token);
        for (const Item& item : piece) {
            charge(costOf(item.token), use.token);
        }
        if (joins && joinable && hasTokens) {
            Token& left = output.back().token;
            left.text += piece.front().token.text;
            piece.pop_front();
            const Tokens joined = tokenize(left.text);
            if (joined.size() != 1 || left.text.size() > maxTokenLength) {
                throw SourceError(use.token.origin, concat("## makes ", quote(left.text),
                                                           ", which is not one token"));
            }
            left.kind = joined[0].kind;
        }
        joinable = hasTokens || (joins && joinable);
        for (Item& item : piece) {
            output.push_back({std::move(item.token), ancestors});
        }
    }
    return output;
}

} // namespace pinhole::glsl
