#pragma once
// The value of any setting or read-out, and its conversions to and from the members that hold it.

#include "core/asset.h"
#include "core/math.h"
#include "core/text.h"

#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace pinhole {

using Numbers = std::vector<double>; ///< a vector or a colour
using Rows = std::vector<Numbers>;   ///< a matrix or a list of points

struct FileValue {
    std::string path;
    std::shared_ptr<const Asset> content;

    bool operator==(const FileValue&) const = default;
};

/// std::monostate is "undefined", such as the angle to a zero vector. A choice is its name.
using Value = std::variant<std::monostate, bool, double, std::string, Numbers, Rows, FileValue>;

/// As it is typed: "true", "1.5", "1,2,3", "1,0; 0,1". Reading this back gives the same value.
std::string exactText(const Value& value);

/// As it is shown: "(1, −2.5, 3)".
std::string roundedText(const Value& value, int decimals = 2);

/// Every number in the value, a matrix's row by row.
Numbers numbersIn(const Value& value);

/// The value `t` of the way from `a` to `b`; `b` itself unless both hold numbers in one shape.
Value mixValues(const Value& a, const Value& b, double t);

inline Value toValue(bool flag) {
    return flag;
}
inline Value toValue(int number) {
    return static_cast<double>(number);
}
inline Value toValue(float number) {
    return widen(number);
}
inline Value toValue(double number) {
    return number + 0.0;
}
inline Value toValue(const std::string& text) {
    return text;
}
inline Value toValue(const char* text) {
    return std::string(text);
}

template <glm::length_t size, class Scalar>
Value toValue(const glm::vec<size, Scalar>& vector) {
    Numbers numbers;
    for (int i = 0; i < size; ++i) {
        numbers.push_back(std::get<double>(toValue(vector[i])));
    }
    return numbers;
}

template <glm::length_t size, class Scalar>
Value toValue(const glm::mat<size, size, Scalar>& matrix) {
    Rows rows;
    for (int i = 0; i < size; ++i) {
        rows.push_back(std::get<Numbers>(toValue(glm::transpose(matrix)[i])));
    }
    return rows;
}

template <glm::length_t size, class Scalar>
Value toValue(const std::vector<glm::vec<size, Scalar>>& points) {
    Rows rows;
    for (const auto& point : points) {
        rows.push_back(std::get<Numbers>(toValue(point)));
    }
    return rows;
}

template <class Content>
Value toValue(const File<Content>& file) {
    return FileValue{file.path, file.content};
}

template <class Held>
Value toValue(const std::optional<Held>& held) {
    return held ? toValue(*held) : Value();
}

} // namespace pinhole
