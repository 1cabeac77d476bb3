#pragma once
// Just enough of a shader's structure to rewrite it. Finding its mistakes is left to the driver.

#include "glsl/constant.h"

#include <map>

namespace pinhole::glsl {

// Positions are indices of tokens.

struct Function {
    std::string name;
    size_t nameAt = 0;
    size_t body = 0; ///< its {
    size_t end = 0;  ///< its }
    int parameters = 0;
    bool writesArguments = false;
};

struct Global {
    std::string storage; ///< "in", "out", "uniform", "const", or empty
    std::string type;
    std::string name;
    size_t first = 0; ///< of its declaration, which it may share with others
    size_t typeAt = 0;
    size_t nameAt = 0;
    Constant location;
};

class Outline {
public:
    /// Throws SourceError for brackets that do not match, and for what is past a limit.
    explicit Outline(Tokens source);

    [[nodiscard]] const Token& operator[](size_t index) const { return tokenAt(tokens, index); }

    /// The other one of a pair of brackets.
    [[nodiscard]] size_t partner(size_t bracket) const { return partners_[bracket]; }

    /// The first of these symbols from `from` on that is in no bracket opened since. If none comes,
    /// the bracket that closes round `from`, or the end.
    [[nodiscard]] size_t next(size_t from, std::initializer_list<std::string_view> symbols) const;

    /// The last token of the statement that begins at `first`.
    [[nodiscard]] size_t endOfStatement(size_t first, int depth = 0) const;

    /// How many items the bracket that opens here holds.
    [[nodiscard]] int countItems(size_t open) const;

    /// Of the tokens from `first` up to `end`, knowing the global constants.
    [[nodiscard]] Constant valueOf(size_t first, size_t end) const;

    // Null if there is none.
    [[nodiscard]] const Function* function(std::string_view name) const;
    [[nodiscard]] const Global* global(std::string_view name) const;

    [[nodiscard]] bool mentions(std::string_view name) const;

    Tokens tokens;
    std::vector<Function> functions;
    std::vector<Global> globals;

private:
    void matchBrackets();
    void readDeclaration(size_t first, size_t end);
    void checkSizes() const;

    std::vector<size_t> partners_;
    std::map<std::string, int32_t> constants_;
    std::map<std::string, int> intDeclarations_; ///< how often each name is declared an int
};

} // namespace pinhole::glsl
