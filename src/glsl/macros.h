#pragma once

#include "glsl/tokens.h"

#include <deque>
#include <map>
#include <optional>
#include <span>

namespace pinhole::glsl {

/// The macros defined so far. All of this throws SourceError.
class Macros {
public:
    /// `line` is what follows #define, and is not empty.
    void define(std::span<const Token> line);
    void forget(const std::string& name) { macros_.erase(name); }
    [[nodiscard]] bool has(const std::string& name) const { return macros_.contains(name); }

    Tokens expand(std::span<const Token> tokens);

private:
    struct Macro {
        std::optional<std::vector<std::string>> parameters;
        Tokens body;
    };

    /// The macros that a token came out of, which do not expand it again.
    struct Ancestor {
        std::string name;
        const Ancestor* parent;
        int depth;
    };

    struct Item {
        Token token;
        const Ancestor* ancestors = nullptr;
    };

    using Items = std::deque<Item>;

    Items expand(Items input, int depth);
    static std::vector<Items> takeArguments(Items& input, const Token& name, size_t count);
    Items substitute(const Macro& macro, const Item& use, const std::vector<Items>& arguments,
                     int depth);
    void charge(size_t tokens, const Token& use);

    std::map<std::string, Macro> macros_;
    std::deque<Ancestor> ancestors_;
    size_t made_ = 0; ///< tokens, on the way too
};

} // namespace pinhole::glsl
