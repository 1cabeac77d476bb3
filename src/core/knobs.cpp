#include "core/knobs.h"

#include "core/encoding.h"
#include "core/error.h"
#include "core/field.h"

namespace pinhole {

KnobValues parseKnobs(std::string_view text) {
    KnobValues values;
    const std::string plain = plainPunctuation(std::string(text));
    for (const std::string_view item : split(plain, ";\n")) {
        if (item.empty()) {
            continue;
        }
        const std::vector<std::string_view> sides = split(item, "=");
        if (sides.size() != 2 || words(sides[0]).size() != 1 || sides[1].empty()) {
            throw Error(
                {std::string(knobsKey)},
                concat("expected NAME = VALUE, with ; between them, but got ", quote(item)));
        }
        const std::string name(sides[0]);
        if (sides[1] == "true" || sides[1] == "false") {
            values[name] = {sides[1] == "true" ? 1.0 : 0.0};
        } else if (sides[1].starts_with('#')) {
            values[name] = numbersIn(
                Property{.field = {.key = name}, .shape = {.type = Type::Color}}.parse(sides[1]));
        } else {
            values[name] = located({name}, [&] { return parseNumbers(sides[1]); });
        }
    }
    return values;
}

std::string knobsText(const KnobValues& values) {
    std::string text;
    for (const auto& [name, numbers] : values) {
        text += concat(text.empty() ? "" : "; ", name, " = ", exactText(numbers));
    }
    return text;
}

} // namespace pinhole
