#include "labs/ffd/edits.h"

#include "core/digits.h"
#include "core/encoding.h"
#include "core/error.h"
#include "core/field.h"

#include <cmath>

namespace pinhole::ffd {
namespace {

constexpr double largestNumber = 10'000;

/// The words of a command. A vector stays one word if it is typed with spaces after its commas.
std::vector<std::string> argumentsOf(std::string_view text, std::string_view name,
                                     std::string_view usage) {
    std::vector<std::string> arguments;
    const std::string plain = plainPunctuation(std::string(text));
    for (const std::string_view word : words(plain)) {
        if (!arguments.empty() && (arguments.back().ends_with(',') || word.starts_with(','))) {
            arguments.back() += word;
        } else {
            arguments.emplace_back(word);
        }
    }
    if (arguments.size() != words(usage).size()) {
        throw Error(concat(name, " takes ", usage, ", but got ", quote(trim(text))));
    }
    return arguments;
}

Numbers numbersOf(const std::string& word, const std::string& name, size_t count) {
    return located({name}, [&] {
        Numbers numbers = parseNumbers(word);
        if (numbers.size() != count) {
            throw Error(concat("expected ", counted(count, "number"), ", but ", quote(word),
                               " has ", numbers.size(),
                               numbers.size() > count ? decimalCommaAdvice(word) : ""));
        }
        for (const double number : numbers) {
            if (std::abs(number) > largestNumber) {
                throw Error(concat(number, " is beyond ±", largestNumber));
            }
        }
        return numbers;
    });
}

float numberOf(const std::string& word, const std::string& name) {
    return static_cast<float>(numbersOf(word, name, 1)[0]);
}

vec3 vectorOf(const std::string& word, const std::string& name) {
    const Numbers numbers = numbersOf(word, name, 3);
    return {numbers[0], numbers[1], numbers[2]};
}

Edit parseRelax(std::string_view arguments) {
    const float distance = numberOf(argumentsOf(arguments, "relax", "DISTANCE")[0], "relax");
    if (distance <= 0) {
        throw Error("the distance to relax by must be above 0");
    }
    return {.kind = Edit::Kind::Relax, .amount = distance};
}

} // namespace

Brush Edit::brush() const {
    return {.kind = kind == Kind::Twist ? Brush::Kind::Twist : Brush::Kind::Squeeze,
            .center = place,
            .direction = glm::normalize(dvec3(vector)),
            .radius = radius,
            .amount = amount};
}

Edit parseBrush(std::string_view arguments) {
    const auto parts = argumentsOf(arguments, "brush", "KIND CX,CY,CZ DX,DY,DZ R A");
    const std::vector<std::string> kinds{"squeeze", "twist"};
    const std::string kind = lower(parts[0]);
    if (kind != kinds[0] && kind != kinds[1]) {
        throw Error(concat(unknownName("brush", parts[0], kinds), " (squeeze, twist)"));
    }
    const Edit edit{.kind = kind == "twist" ? Edit::Kind::Twist : Edit::Kind::Squeeze,
                    .place = vectorOf(parts[1], "the brush's centre"),
                    .vector = vectorOf(parts[2], "the brush's direction"),
                    .radius = numberOf(parts[3], "the brush's radius"),
                    .amount = numberOf(parts[4], "the brush's amount")};
    if (edit.vector == vec3(0)) {
        throw Error("the brush's direction is zero, so it points nowhere");
    }
    if (edit.radius <= 0) {
        throw Error(concat("the brush's radius must be above 0, but is ", parts[3]));
    }
    return edit;
}

Edit parseMove(std::string_view arguments) {
    const auto parts = argumentsOf(arguments, "move", "X,Y,Z DX,DY,DZ");
    return {.kind = Edit::Kind::Move,
            .place = vectorOf(parts[0], "the point"),
            .vector = vectorOf(parts[1], "the displacement")};
}

std::vector<Edit> parseEdits(std::string_view text) {
    std::vector<Edit> edits;
    for (const std::string_view piece : split(text, ";\n")) {
        if (piece.empty()) {
            continue;
        }
        if (edits.size() == maxEdits) {
            throw Error(concat("there are more than ", maxEdits, " edits"));
        }
        const std::string kind = lower(words(piece)[0]);
        const std::string_view rest = piece.substr(kind.size());
        edits.push_back(kind == "move"    ? parseMove(rest)
                        : kind == "relax" ? parseRelax(rest)
                                          : parseBrush(piece));
    }
    return edits;
}

std::string withEdit(std::string_view text, const Edit& edit) {
    const std::string before = concat(text, text.empty() ? "" : "; ");
    if (edit.kind == Edit::Kind::Relax) {
        return concat(before, "relax ", edit.amount);
    }
    const std::string vectors =
        concat(exactText(toValue(edit.place)), " ", exactText(toValue(edit.vector)));
    if (edit.kind == Edit::Kind::Move) {
        return concat(before, "move ", vectors);
    }
    return concat(before, edit.kind == Edit::Kind::Twist ? "twist " : "squeeze ", vectors, " ",
                  edit.radius, " ", edit.amount);
}

} // namespace pinhole::ffd
