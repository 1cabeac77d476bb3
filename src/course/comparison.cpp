#include "course/comparison.h"

#include "course/prose.h"

#include <array>

namespace pinhole {
namespace {

using Operator = Comparison::Operator;

struct Spelling {
    std::string_view text;
    Operator relation;
};

// Longer ones first.
constexpr auto spellings = std::to_array<Spelling>({{"!=", Operator::NotEqual},
                                                    {"<=", Operator::LessOrEqual},
                                                    {">=", Operator::GreaterOrEqual},
                                                    {"==", Operator::Equal},
                                                    {"≠", Operator::NotEqual},
                                                    {"≤", Operator::LessOrEqual},
                                                    {"≥", Operator::GreaterOrEqual},
                                                    {"=", Operator::Equal},
                                                    {"<", Operator::Less},
                                                    {">", Operator::Greater}});

bool isNumeric(Type type) {
    return type != Type::Flag && type != Type::Choice && type != Type::Text && type != Type::File;
}

/// By their shapes alone, so that it is known when a lesson is opened, whatever is undefined then.
bool areAlike(const Reference& a, const Reference& b) {
    const auto shapeOf = [](const Reference& reference) {
        Shape shape = reference.index ? Shape() : reference.property->shape;
        shape.type = shape.type == Type::Color ? Type::Vector : shape.type;
        shape.type = shape.type == Type::Points ? Type::Matrix : shape.type;
        return std::pair(shape.type, shape.size);
    };
    return shapeOf(a) == shapeOf(b);
}

/// What is compared with `left`: another key, or a value written out.
Value rightSide(const std::string& text, const Reference& left, const Schema& schema) {
    const char first = lower(text)[0];
    if (isNumeric(left.property->shape.type) && first >= 'a' && first <= 'z') {
        const Reference right(text, schema);
        if (!areAlike(left, right)) {
            throw Error(
                concat(left.property->field.key, " and ", text, " are not the same kind of value"));
        }
        return right.value();
    }
    return left.index ? Property{.field = left.property->field}.parse(text)
                      : left.property->parse(text);
}

} // namespace

Comparison Comparison::parse(std::string_view text, int line) {
    Comparison comparison{.line = line};
    for (const std::string_view word : {" within ", "±"}) {
        if (const size_t at = text.rfind(word); at != std::string_view::npos) {
            const Property tolerance{.field = {.key = "within", .range = {0, 1e6}}};
            comparison.tolerance =
                std::get<double>(tolerance.accept(std::string(text.substr(at + word.size()))));
            text = text.substr(0, at);
        }
    }
    for (const auto& [spelling, relation] : spellings) {
        if (const size_t at = text.find(spelling); at != std::string_view::npos) {
            comparison.left = trim(text.substr(0, at));
            comparison.relation = relation;
            comparison.right = trim(text.substr(at + spelling.size()));
            break;
        }
    }
    if (comparison.left.empty() || comparison.right.empty()) {
        throw Error(concat("expected a comparison such as 'angle = 90 within 1', but got ",
                           quote(text),
                           "; put a line of --- between a task's words and its comparisons"));
    }
    return comparison;
}

Value Comparison::wanted(const Schema& schema) const {
    return rightSide(right, Reference(left, schema), schema);
}

bool Comparison::holds(const Schema& schema) const {
    const Reference reference(left, schema);
    const Value a = reference.value();

    const bool equality = relation == Operator::Equal || relation == Operator::NotEqual;
    if (!equality && !reference.index && reference.property->shape.type != Type::Number) {
        throw Error(concat(left, " is a ", nameOf(reference.property->shape.type),
                           ", which can only be compared with = or !="));
    }
    const Value b = rightSide(right, reference, schema);
    if (std::holds_alternative<std::monostate>(a) || std::holds_alternative<std::monostate>(b)) {
        return false;
    }
    if (!isNumeric(reference.property->shape.type)) {
        return (exactText(a) == exactText(b)) == (relation == Operator::Equal);
    }
    const Numbers x = numbersIn(a);
    const Numbers y = numbersIn(b);
    const bool equal =
        std::ranges::equal(x, y, [&](double p, double q) { return std::abs(p - q) <= tolerance; });
    switch (relation) {
    case Operator::Equal:
        return equal;
    case Operator::NotEqual:
        return !equal;
    case Operator::Less:
        return x[0] < y[0] && !equal;
    case Operator::LessOrEqual:
        return x[0] < y[0] || equal;
    case Operator::Greater:
        return x[0] > y[0] && !equal;
    case Operator::GreaterOrEqual:
        break;
    }
    return x[0] > y[0] || equal;
}

} // namespace pinhole
