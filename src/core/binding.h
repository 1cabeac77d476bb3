#pragma once
// The C++ types that a setting or read-out may have: their Shape, and how a Value is stored in one.

#include "core/field.h"

#include <type_traits>

namespace pinhole {

template <class Member>
struct Binding {
    static_assert(std::is_arithmetic_v<Member>, "this type cannot be a setting or read-out");
    static constexpr Shape shape{.type = Type::Number, .whole = std::is_integral_v<Member>};
    static Member from(const Value& value) { return static_cast<Member>(std::get<double>(value)); }
};

template <>
struct Binding<bool> {
    static constexpr Shape shape{.type = Type::Flag};
    static bool from(const Value& value) { return std::get<bool>(value); }
};

template <>
struct Binding<std::string> {
    static constexpr Shape shape{.type = Type::Text};
    static std::string from(const Value& value) { return std::get<std::string>(value); }
};

template <glm::length_t size, class Scalar>
struct Binding<glm::vec<size, Scalar>> {
    static constexpr Shape shape{
        .type = Type::Vector, .size = size, .whole = std::is_integral_v<Scalar>};
    static glm::vec<size, Scalar> from(const Value& value) {
        glm::vec<size, Scalar> vector{};
        for (int i = 0; i < size; ++i) {
            vector[i] = static_cast<Scalar>(std::get<Numbers>(value)[i]);
        }
        return vector;
    }
};

template <glm::length_t size, class Scalar>
struct Binding<glm::mat<size, size, Scalar>> {
    static constexpr Shape shape{.type = Type::Matrix, .size = size};
    static glm::mat<size, size, Scalar> from(const Value& value) {
        glm::mat<size, size, Scalar> rows{};
        for (int i = 0; i < size; ++i) {
            rows[i] = Binding<glm::vec<size, Scalar>>::from(std::get<Rows>(value)[i]);
        }
        return glm::transpose(rows); // GLM stores columns
    }
};

template <glm::length_t size, class Scalar>
struct Binding<std::vector<glm::vec<size, Scalar>>> {
    static constexpr Shape shape{.type = Type::Points, .size = size};
    static std::vector<glm::vec<size, Scalar>> from(const Value& value) {
        std::vector<glm::vec<size, Scalar>> points;
        for (const Numbers& row : std::get<Rows>(value)) {
            points.push_back(Binding<glm::vec<size, Scalar>>::from(row));
        }
        return points;
    }
};

template <class Content>
struct Binding<File<Content>> {
    static constexpr Shape shape{.type = Type::File, .fileKind = Content::kind};
    static File<Content> from(const Value& value) {
        const auto& file = std::get<FileValue>(value);
        return {file.path, std::dynamic_pointer_cast<const Content>(file.content)};
    }
};

/// Only a read-out may be undefined.
template <class Held>
struct Binding<std::optional<Held>> {
    static constexpr Shape shape = Binding<Held>::shape;
};

} // namespace pinhole
