#include "ui/lesson/unmet_text.h"

#include "course/prose.h"
#include "render/typeface.h"
#include "ui/lesson/step_page.h"
#include "ui/look/theme.h"
#include "ui/panels/editor.h"

namespace pinhole {
namespace {

/// "off", "no", "3.2 %" or "45°". It has digits enough to differ from `wanted`, so that 11.997 is
/// not called too low as 12.
QString spokenValue(const Value& value, const Value& wanted, const Property& property) {
    if (const auto* flag = std::get_if<bool>(&value)) {
        return property.set ? (*flag ? StepPage::tr("on") : StepPage::tr("off"))
                            : (*flag ? StepPage::tr("yes") : StepPage::tr("no"));
    }
    if (property.shape.type == Type::Choice) {
        return choiceText(exactText(value));
    }
    constexpr int mostDecimals = 6;
    const Field& field = property.field;
    int decimals = field.decimals;
    while (decimals < mostDecimals &&
           roundedText(value, decimals) == roundedText(wanted, decimals)) {
        ++decimals;
    }
    const bool hasUnit = !field.unit.empty();
    return qt(concat(roundedText(value, decimals),
                     hasUnit ? concat(field.unit == "°" ? "" : "\u00A0", field.unit) : ""));
}

QString spokenName(const Reference& reference) {
    const auto& [field, shape] = std::tie(reference.property->field, reference.property->shape);
    QString name = translated(field.label);
    if (!reference.index) {
        return name;
    }
    const auto index = static_cast<int>(*reference.index);
    return shape.type == Type::Matrix ? StepPage::tr("%1, row %2, column %3")
                                            .arg(name)
                                            .arg(index / shape.size + 1)
                                            .arg(index % shape.size + 1)
                                      : name + " " + qt(field.parts).mid(index, 1);
}

/// With places for a name and a value. A limit tells which way to go, and a target does not.
QString verdictOn(Comparison::Operator relation, const Value& value) {
    using enum Comparison::Operator;
    if (!std::holds_alternative<double>(value) || relation == Equal || relation == NotEqual) {
        return StepPage::tr("Not yet. %1: %2");
    }
    return relation == Less || relation == LessOrEqual
               ? StepPage::tr("Not yet. %1: %2, which is too high")
               : StepPage::tr("Not yet. %1: %2, which is too low");
}

} // namespace

QString unmetText(const Task& task, const Schema& schema) {
    const auto unmet = std::ranges::find_if_not(
        task.comparisons, [&](const Comparison& comparison) { return comparison.holds(schema); });
    if (unmet == task.comparisons.end()) {
        return {};
    }
    const Reference reference(unmet->left, schema);
    const Value value = reference.value();
    if (!unmet->advice.empty()) {
        const QString advice = StepPage::tr("Not yet. %1").arg(qt(unmet->advice));
        const Value wanted = unmet->wanted(schema);
        const int decimals = reference.property->field.decimals;
        const bool looksMet = std::holds_alternative<double>(value) &&
                              unmet->relation != Comparison::Operator::NotEqual &&
                              value != wanted &&
                              roundedText(value, decimals) == roundedText(wanted, decimals);
        return looksMet ? StepPage::tr("%1 Before rounding, it is %2.")
                              .arg(advice, spokenValue(value, wanted, *reference.property))
                        : advice;
    }
    if (std::holds_alternative<std::monostate>(value)) {
        return StepPage::tr("Not yet. As things stand, “%1” has no value.")
            .arg(spokenName(reference));
    }
    return verdictOn(unmet->relation, value)
        .arg(spokenName(reference), spokenValue(value, unmet->wanted(schema), *reference.property));
}

} // namespace pinhole
