#include "session/json.h"

#include "core/error.h"

#include <QJsonArray>

namespace pinhole {
namespace {

template <class Items>
QJsonArray arrayOf(const Items& items) {
    QJsonArray array;
    for (const auto& item : items) {
        array.append(toJson(item));
    }
    return array;
}

Numbers numbersOf(const QJsonValue& json) {
    Numbers numbers;
    for (const auto& item : json.toArray()) {
        if (!item.isDouble()) {
            throw Error("an array holds something other than numbers");
        }
        numbers.push_back(item.toDouble());
    }
    return numbers;
}

} // namespace

QJsonValue toJson(const Value& value) {
    if (const auto* flag = std::get_if<bool>(&value)) {
        return *flag;
    }
    if (const auto* number = std::get_if<double>(&value)) {
        return *number;
    }
    if (const auto* numbers = std::get_if<Numbers>(&value)) {
        return arrayOf(*numbers);
    }
    if (const auto* rows = std::get_if<Rows>(&value)) {
        return arrayOf(*rows);
    }
    return std::holds_alternative<std::monostate>(value) ? QJsonValue()
                                                         : QString::fromStdString(exactText(value));
}

Value fromJson(const QJsonValue& json) {
    if (json.isBool()) {
        return json.toBool();
    }
    if (json.isDouble()) {
        return json.toDouble();
    }
    if (json.isString()) {
        return json.toString().toStdString();
    }
    if (!json.isArray()) {
        throw Error("a value is missing");
    }
    if (!json[0].isArray()) {
        return numbersOf(json);
    }
    Rows rows;
    for (const auto& row : json.toArray()) {
        rows.push_back(numbersOf(row));
    }
    return rows;
}

} // namespace pinhole
