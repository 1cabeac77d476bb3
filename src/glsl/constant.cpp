#include "glsl/constant.h"

#include "glsl/limits.h"

#include <algorithm>
#include <array>
#include <charconv>

namespace pinhole::glsl {
namespace {

struct Operator {
    std::string_view symbol;
    int precedence;
    int64_t (*apply)(int64_t a, int64_t b);
};

template <class Operation>
int64_t applied(int64_t a, int64_t b) {
    return static_cast<int64_t>(Operation()(a, b));
}

constexpr auto operators = std::to_array<Operator>({
    {"||", 1, applied<std::logical_or<>>},
    {"&&", 2, applied<std::logical_and<>>},
    {"|", 3, applied<std::bit_or<>>},
    {"^", 4, applied<std::bit_xor<>>},
    {"&", 5, applied<std::bit_and<>>},
    {"==", 6, applied<std::equal_to<>>},
    {"!=", 6, applied<std::not_equal_to<>>},
    {"<", 7, applied<std::less<>>},
    {">", 7, applied<std::greater<>>},
    {"<=", 7, applied<std::less_equal<>>},
    {">=", 7, applied<std::greater_equal<>>},
    {"<<", 8, [](int64_t a, int64_t b) { return a << (b & 31); }},
    {">>", 8, [](int64_t a, int64_t b) { return a >> (b & 31); }},
    {"+", 9, applied<std::plus<>>},
    {"-", 9, applied<std::minus<>>},
    {"*", 10, applied<std::multiplies<>>},
    {"/", 10, applied<std::divides<>>},
    {"%", 10, applied<std::modulus<>>},
});

Constant literal(std::string_view text) {
    const bool hexadecimal = text.starts_with("0x") || text.starts_with("0X");
    const int base = hexadecimal ? 16 : text.starts_with('0') ? 8 : 10;
    const char* end = text.data() + text.size();
    int32_t value = 0;
    const auto [stop, problem] =
        std::from_chars(text.data() + (hexadecimal ? 2 : 0), end, value, base);
    return stop == end && problem == std::errc() ? Constant(value) : std::nullopt;
}

/// By precedence climbing.
struct Evaluator {
    std::span<const Token> rest;
    const std::function<Constant(const std::string&)>& lookUp;

    const Token& take() {
        const Token& token = rest.front();
        rest = rest.subspan(1);
        return token;
    }

    Constant operand(int depth) {
        if (rest.empty() || depth > maxNesting) {
            return std::nullopt;
        }
        const Token& token = take();
        if (token == "(") {
            const Constant inner = expression(1, depth + 1);
            return !rest.empty() && take() == ")" ? inner : std::nullopt;
        }
        if (!token.isAnyOf({"+", "-", "!", "~"})) {
            return token.kind == Token::Kind::Name ? lookUp(token.text) : literal(token.text);
        }
        const Constant value = operand(depth + 1);
        if (!value || token == "+") {
            return value;
        }
        if (token == "!") {
            return *value == 0 ? 1 : 0;
        }
        return token == "~" ? ~*value : static_cast<int32_t>(-int64_t{*value});
    }

    Constant expression(int leastPrecedence, int depth) {
        Constant left = operand(depth);
        while (left && !rest.empty()) {
            const auto* next = std::ranges::find(operators, rest.front().text, &Operator::symbol);
            if (next == operators.end() || next->precedence < leastPrecedence) {
                break;
            }
            const bool divides = take().isAnyOf({"/", "%"});
            const Constant right = expression(next->precedence + 1, depth + 1);
            if (!right || (divides && *right == 0)) {
                return std::nullopt;
            }
            left = static_cast<int32_t>(next->apply(*left, *right));
        }
        return left;
    }
};

} // namespace

Constant evaluate(std::span<const Token> tokens,
                  const std::function<Constant(const std::string&)>& lookUp) {
    Evaluator evaluator{tokens, lookUp};
    const Constant value = evaluator.expression(1, 0);
    return evaluator.rest.empty() ? value : std::nullopt;
}

} // namespace pinhole::glsl
