#include "core/value.h"

#include <cmath>

namespace pinhole {
namespace {

template <class Items, class Format>
std::string listText(const Items& items, std::string_view separator, const Format& format) {
    std::vector<std::string> pieces;
    pieces.reserve(items.size());
    for (const auto& item : items) {
        pieces.push_back(format(item));
    }
    return join(pieces, separator);
}

} // namespace

std::string exactText(const Value& value) {
    if (const auto* flag = std::get_if<bool>(&value)) {
        return *flag ? "true" : "false";
    }
    if (const auto* number = std::get_if<double>(&value)) {
        return exactText(*number);
    }
    if (const auto* text = std::get_if<std::string>(&value)) {
        return *text;
    }
    if (const auto* numbers = std::get_if<Numbers>(&value)) {
        return listText(*numbers, ",", [](double number) { return exactText(number); });
    }
    if (const auto* rows = std::get_if<Rows>(&value)) {
        return listText(*rows, "; ", [](const Numbers& row) { return exactText(Value(row)); });
    }
    if (const auto* file = std::get_if<FileValue>(&value)) {
        return file->path;
    }
    return "undefined";
}

std::string roundedText(const Value& value, int decimals) {
    if (const auto* number = std::get_if<double>(&value)) {
        return roundedText(*number, decimals);
    }
    if (const auto* numbers = std::get_if<Numbers>(&value)) {
        const auto format = [&](double number) { return roundedText(number, decimals); };
        return concat("(", listText(*numbers, ", ", format), ")");
    }
    if (const auto* rows = std::get_if<Rows>(&value)) {
        return listText(*rows, " ",
                        [&](const Numbers& row) { return roundedText(Value(row), decimals); });
    }
    return exactText(value);
}

Numbers numbersIn(const Value& value) {
    if (const auto* number = std::get_if<double>(&value)) {
        return {*number};
    }
    if (const auto* numbers = std::get_if<Numbers>(&value)) {
        return *numbers;
    }
    Numbers all;
    if (const auto* rows = std::get_if<Rows>(&value)) {
        for (const Numbers& row : *rows) {
            all.insert(all.end(), row.begin(), row.end());
        }
    }
    return all;
}

Value mixValues(const Value& a, const Value& b, double t) {
    const Numbers from = numbersIn(a);
    Value mixed = b;
    if (a.index() != b.index() || from.size() != numbersIn(b).size()) {
        return mixed;
    }
    auto next = from.begin();
    const auto mixAll = [&](std::span<double> numbers) {
        for (double& number : numbers) {
            number = std::lerp(*next++, number, t);
        }
    };
    if (auto* number = std::get_if<double>(&mixed)) {
        mixAll({number, 1});
    } else if (auto* numbers = std::get_if<Numbers>(&mixed)) {
        mixAll(*numbers);
    } else if (auto* rows = std::get_if<Rows>(&mixed)) {
        for (Numbers& row : *rows) {
            mixAll(row);
        }
    }
    return mixed;
}

} // namespace pinhole
