#include "glsl/tokens.h"

#include "core/encoding.h"

#include <algorithm>
#include <array>

namespace pinhole::glsl {
namespace {

constexpr auto longSymbols = std::to_array<std::string_view>(
    {"<<=", ">>=", "++", "--", "<<", ">>", "<=", ">=", "==", "!=", "&&",
     "||",  "^^",  "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^=", "##"});
constexpr std::string_view shortSymbols = "()[]{}.,;:?+-*/%<>=!~&|^#";

bool isDigit(char c) {
    return c >= '0' && c <= '9';
}
bool isLetter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_';
}
bool isAscii(char c) {
    return (c & 0x80) == 0;
}

size_t endOfCharacter(std::string_view text, size_t at) {
    size_t end = at + 1;
    while (!isAscii(text[at]) && end < text.size() && (text[end] & 0xC0) == 0x80) {
        ++end;
    }
    return end;
}

/// The text with plain punctuation and no continued lines, and where each of its bytes came from.
struct PlainText {
    std::string bytes;
    std::vector<size_t> offsets; ///< one more than there are bytes
    std::vector<int> lines;

    explicit PlainText(std::string_view text) {
        int line = 1;
        for (size_t at = 0; at < text.size();) {
            if (text.substr(at, 2) == "\\\n") {
                at += 2;
                ++line;
                continue;
            }
            const size_t end = endOfCharacter(text, at);
            const std::string character(text.substr(at, end - at));
            bytes += isAscii(text[at]) ? character : plainPunctuation(character);
            offsets.resize(bytes.size(), at);
            lines.resize(bytes.size(), line);
            line += text[at] == '\n' ? 1 : 0;
            at = end;
        }
        offsets.push_back(text.size());
    }
};

/// The kind and the length of the token that `rest` begins with.
std::pair<Token::Kind, size_t> scan(std::string_view rest) {
    size_t length = 1;
    const auto next = [&] { return length < rest.size() ? rest[length] : ' '; };
    if (isLetter(rest[0])) {
        while (isLetter(next()) || isDigit(next())) {
            ++length;
        }
        return {Token::Kind::Name, length};
    }
    if (isDigit(rest[0]) || (rest[0] == '.' && isDigit(next()))) {
        const bool hexadecimal = next() == 'x' || next() == 'X';
        const auto inExponent = [&] {
            return !hexadecimal && (rest[length - 1] == 'e' || rest[length - 1] == 'E');
        };
        while (isLetter(next()) || isDigit(next()) || next() == '.' ||
               ((next() == '+' || next() == '-') && inExponent())) {
            ++length;
        }
        return {Token::Kind::Number, length};
    }
    if (rest.starts_with("/*")) {
        return {Token::Kind::Stray, 2};
    }
    for (const std::string_view symbol : longSymbols) {
        if (rest.starts_with(symbol)) {
            return {Token::Kind::Symbol, symbol.size()};
        }
    }
    const bool known = shortSymbols.find(rest[0]) != std::string_view::npos;
    return {known ? Token::Kind::Symbol : Token::Kind::Stray, endOfCharacter(rest, 0)};
}

} // namespace

bool Token::isAnyOf(std::initializer_list<std::string_view> texts) const {
    return std::ranges::find(texts, text) != texts.end();
}

Tokens tokenize(std::string_view text, Part part) {
    const PlainText plain(text);
    Tokens tokens;
    bool startsLine = true;
    int indentation = 0;
    for (size_t at = 0; at < plain.bytes.size();) {
        const std::string_view rest = std::string_view(plain.bytes).substr(at);
        if (rest[0] == ' ' || (rest[0] >= '\t' && rest[0] <= '\r')) {
            indentation = rest[0] == '\n' ? 0 : indentation + (startsLine ? 1 : 0);
            startsLine = startsLine || rest[0] == '\n';
            ++at;
        } else if (rest.starts_with("//")) {
            at += std::min(rest.find('\n'), rest.size());
        } else if (const size_t close =
                       rest.starts_with("/*") ? rest.find("*/", 2) : std::string_view::npos;
                   close != std::string_view::npos) {
            at += close + 2;
        } else {
            const auto [kind, length] = scan(rest);
            const Origin origin{part, plain.lines[at]};
            tokens.push_back({kind, std::string(rest.substr(0, length)), origin, origin,
                              plain.offsets[at], plain.offsets[at + length],
                              std::exchange(startsLine, false), indentation});
            at += tokens.back() == "/*" ? rest.size() : length;
        }
    }
    return tokens;
}

const Token& tokenAt(const Tokens& tokens, size_t index) {
    static const Token nothing;
    return index < tokens.size() ? tokens[index] : nothing;
}

bool isBasicType(std::string_view name) {
    if (name == "float" || name == "int" || name == "uint" || name == "bool") {
        return true;
    }
    const size_t digit = name.find_first_of("234");
    if (digit == std::string_view::npos) {
        return false;
    }
    const std::string_view stem = name.substr(0, digit);
    const std::string_view more = name.substr(digit + 1);
    if (stem == "mat") {
        return more.empty() || more == "x2" || more == "x3" || more == "x4";
    }
    return more.empty() && (stem == "vec" || stem == "ivec" || stem == "uvec" || stem == "bvec");
}

} // namespace pinhole::glsl
