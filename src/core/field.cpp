#include "core/field.h"

#include "core/encoding.h"
#include "core/error.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace pinhole {
namespace {

double parseFinite(std::string_view text) {
    if (text.ends_with("°")) {
        text.remove_suffix(std::string_view("°").size());
    }
    const std::optional<double> number = parseNumber(text);
    if (!number) {
        throw Error(concat(quote(text), " is not a number", decimalCommaAdvice(text)));
    }
    if (!std::isfinite(*number)) {
        throw Error(concat(quote(text), " is not a finite number"));
    }
    return *number;
}

bool parseFlag(std::string_view text) {
    const std::string word = lower(text);
    if (word == "true" || word == "on" || word == "yes" || word == "1") {
        return true;
    }
    if (word == "false" || word == "off" || word == "no" || word == "0") {
        return false;
    }
    throw Error(concat("expected true or false, but got ", quote(text)));
}

std::string parseChoice(std::string_view text, const std::vector<std::string>& choices) {
    std::string word = lower(text);
    if (std::ranges::find(choices, word) == choices.end()) {
        throw Error(concat(unknownName("choice", text, choices), " (", join(choices, ", "), ")"));
    }
    return word;
}

Numbers parseVector(std::string_view text, size_t size) {
    // A size may be typed as 1280x720.
    Numbers numbers = parseNumbers(size == 2 ? replaceAll(replaceAll(text, "x", ","), "×", ",")
                                             : std::string(text));
    if (numbers.size() != size) {
        throw Error(concat("expected ", size, " numbers, but ", quote(text), " has ",
                           numbers.size(), numbers.size() > size ? decimalCommaAdvice(text) : ""));
    }
    return numbers;
}

Numbers parseColor(std::string_view text) {
    uint32_t hex = 0;
    if (text.size() == 7 && text.starts_with('#') &&
        std::from_chars(text.data() + 1, text.data() + 7, hex, 16).ptr == text.data() + 7) {
        return std::get<Numbers>(toValue(vec3(rgb(hex))));
    }
    return parseVector(text, 3);
}

/// Rows end at semicolons or at closing brackets, as in JSON; one long row is cut to size.
Rows parseRows(std::string_view text, size_t columns) {
    const std::string plain = replaceAll(replaceAll(text, "],", ";"), "),", ";");
    std::vector<std::string_view> pieces = split(plain, ";\n");
    std::erase(pieces, std::string_view());
    Rows rows;
    const Numbers first = pieces.size() == 1 ? parseNumbers(pieces[0]) : Numbers();
    if (pieces.size() == 1 && first.size() % columns == 0) {
        for (size_t at = 0; at < first.size(); at += columns) {
            rows.emplace_back(&first[at], &first[at] + columns);
        }
        return rows;
    }
    for (const std::string_view piece : pieces) {
        rows.push_back(parseVector(piece, columns));
    }
    return rows;
}

Value parseValue(const Property& property, std::string_view typed) {
    if (typed.size() > maxTextLength) {
        throw Error(concat("the value is longer than ", maxTextLength, " bytes"));
    }
    const std::string plain = plainPunctuation(std::string(typed));
    const std::string_view text = trim(plain);
    const auto size = static_cast<size_t>(property.shape.size);
    switch (property.shape.type) {
    case Type::Number:
        return parseFinite(text);
    case Type::Flag:
        return parseFlag(text);
    case Type::Choice:
        return parseChoice(text, property.field.choices);
    case Type::Vector:
        return parseVector(text, size);
    case Type::Color:
        return parseColor(text);
    case Type::Matrix:
        if (Rows rows = parseRows(text, size); rows.size() == size) {
            return rows;
        }
        throw Error(concat("expected ", size, " rows of ", size, " numbers, with ; between rows"));
    case Type::Points:
        return parseRows(text, size);
    case Type::File:
        return FileValue{.path = std::string(typed)};
    case Type::Text:
        break;
    }
    const std::vector<CardKind>& cards = property.field.cards;
    return cards.empty() ? std::string(typed) : cardsText(parseCards(text, cards));
}

void checkRange(const Property& property, const Value& value) {
    const Range range = property.field.range;
    for (const double number : numbersIn(value)) {
        if (number < range.min || number > range.max) {
            throw Error(concat(number, " is outside the range ", range.min, " to ", range.max));
        }
        if (property.shape.whole && number != std::round(number)) {
            throw Error(concat(number, " is not a whole number"));
        }
    }
}

} // namespace

std::string_view nameOf(Type type) {
    constexpr auto names = std::to_array<std::string_view>(
        {"number", "flag", "choice", "vector", "matrix", "color", "points", "text", "file"});
    return names.at(static_cast<size_t>(type));
}

Value Property::parse(std::string_view text) const {
    return located({field.key}, [&] { return parseValue(*this, text); });
}

Value Property::accept(const Value& value) const {
    if (shape.type == Type::File && std::holds_alternative<FileValue>(value)) {
        return value;
    }
    // Going through text gives typed and computed values the very same checks.
    Value parsed = parse(exactText(value));
    located({field.key}, [&] { checkRange(*this, parsed); });
    return parsed;
}

Value Property::clamped(Value value) const {
    const auto limit = [this](std::span<double> numbers) {
        for (double& number : numbers) {
            number = std::clamp(shape.whole ? std::round(number) : number, field.range.min,
                                field.range.max);
        }
    };
    if (auto* number = std::get_if<double>(&value)) {
        limit({number, 1});
    } else if (auto* numbers = std::get_if<Numbers>(&value)) {
        limit(*numbers);
    } else if (auto* rows = std::get_if<Rows>(&value)) {
        for (Numbers& row : *rows) {
            limit(row);
        }
    }
    return value;
}

Numbers parseNumbers(std::string_view text) {
    std::string bare(text);
    std::ranges::replace_if(
        bare, [](char c) { return c == '(' || c == ')' || c == '[' || c == ']'; }, ' ');
    // With one kind of separator only, "1,5 2" is refused and not read as three numbers.
    const bool commas = bare.find(',') != std::string::npos;
    Numbers numbers;
    for (const std::string_view piece : commas ? split(bare, ",") : words(bare)) {
        if (words(piece).size() > 1 || piece.find(';') != std::string_view::npos) {
            throw Error(concat("separate the numbers in ", quote(trim(text)),
                               " by commas alone or by spaces alone", decimalCommaAdvice(text)));
        }
        numbers.push_back(parseFinite(piece));
    }
    return numbers;
}

std::string decimalCommaAdvice(std::string_view text) {
    const auto digit = [](char c) { return c >= '0' && c <= '9'; };
    for (size_t i = 1; i + 1 < text.size(); ++i) {
        if (text[i] == ',' && digit(text[i - 1]) && digit(text[i + 1])) {
            return "; write decimals with a point, as in 1.5, not with a decimal comma";
        }
    }
    return "";
}

} // namespace pinhole
