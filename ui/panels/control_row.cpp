#include "ui/panels/control_row.h"

#include "render/typeface.h"
#include "ui/look/layouts.h"
#include "ui/look/theme.h"

#include <QLineEdit>
#include <QPainter>
#include <QPushButton>

namespace pinhole {
namespace {

constexpr int margin = 6;
constexpr int labelWidth = 98;

} // namespace

ControlRow::ControlRow(Workspace& workspace, const std::string& key)
    : workspace_(workspace), key_(key) {
    setObjectName(qt(key));
    auto* layout = makeLayout<QHBoxLayout>(this, {margin, 2, margin, 2}, 4);
    if (const std::vector<std::string> exports = keysOf(workspace.schema().exports());
        std::ranges::find(exports, key) != exports.end()) {
        connect(addButton(workspace.schema().exportNamed(key).field), &QPushButton::clicked, this,
                [this] { emit workspace_.exportRequested(key_); });
        return;
    }
    const Property* setting = workspace.schema().find(key);
    if (setting == nullptr) {
        addAction(workspace.schema().actionNamed(key));
        return;
    }
    setToolTip(toolTipFor(setting->field));
    editor_ = makeEditor(workspace, *setting);
    if (!editor_.wide) {
        label_ = translated(setting->field.label);
        ink_ = setting->field.ink;
        layout->addSpacing(labelWidth);
        layout->addStrut(
            fontMetrics().boundingRect(0, 0, labelWidth, 0, Qt::TextWordWrap, label_).height());
    }
    layout->addWidget(editor_.widget, 1);

    connect(&workspace, &Workspace::changed, this, &ControlRow::refresh);
    connect(&workspace, &Workspace::refused, this, [this] { shown_.reset(); });
    connect(&workspace, &Workspace::highlightChanged, this, [this] {
        // A handle may stand for a part of a setting, as "stack.2" does.
        const bool lit = workspace_.highlight() == key_ ||
                         (workspace_.highlight().starts_with(key_ + ".") &&
                          workspace_.schema().find(workspace_.highlight()) == nullptr);
        if (std::exchange(highlighted_, lit) != lit) {
            update();
        }
    });
}

QPushButton* ControlRow::addButton(const Field& field) {
    setToolTip(toolTipFor(field));
    QPushButton* button = makeButton(translated(field.label), "segment");
    layout()->addWidget(button);
    return button;
}

void ControlRow::addAction(const Action& action) {
    if (!action.field.choices.empty()) {
        setToolTip(toolTipFor(action.field));
        label_ = translated(action.field.label);
        layout()->addItem(new QSpacerItem(labelWidth, 0, QSizePolicy::Fixed));
        layout()->addWidget(makeActionList(workspace_, action.field));
        return;
    }
    QPushButton* button = addButton(action.field);
    QLineEdit* arguments = nullptr;
    if (!action.usage.empty()) {
        arguments = new QLineEdit;
        arguments->setPlaceholderText(qt(action.usage).toLower());
        arguments->setAccessibleName(translated(action.field.label) + ": " + qt(action.usage));
        layout()->addWidget(arguments);
        connect(arguments, &QLineEdit::returnPressed, button, &QPushButton::click);
    }
    connect(button, &QPushButton::clicked, this, [this, arguments] {
        workspace_.apply({Command::action(
            concat(key_, " ", arguments != nullptr ? arguments->text().toStdString() : ""))});
    });
}

void ControlRow::refresh() {
    if (!editor_.show || !isVisible()) {
        return;
    }
    const Value value = workspace_.session().value(key_);
    if (std::exchange(shown_, value) != value) {
        editor_.show(value);
    }
}

void ControlRow::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    if (highlighted_) {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(toQt(withAlpha(currentPalette().accent, 0.1F)));
        painter.drawRoundedRect(rect(), 6, 6);
    }
    QFont type = font();
    type.setWeight(ink_ == Ink::Text ? QFont::Normal : QFont::DemiBold);
    painter.setFont(type);
    painter.setPen(toQt(ink_));
    painter.drawText(QRect(margin, 0, labelWidth, height()), Qt::AlignVCenter | Qt::TextWordWrap,
                     label_);
}

void ControlRow::showEvent(QShowEvent* /*event*/) {
    refresh();
}
void ControlRow::enterEvent(QEnterEvent* /*event*/) {
    workspace_.setHighlight(key_);
}
void ControlRow::leaveEvent(QEvent* /*event*/) {
    workspace_.setHighlight("");
}

std::vector<std::string> controlKeys(const Schema& schema) {
    std::vector<std::string> keys;
    const auto gather = [&](const auto& rows) {
        for (const auto& row : rows) {
            if (!row.field.hidden && !row.field.timeline) {
                keys.push_back(row.field.key);
            }
        }
    };
    gather(schema.settings());
    gather(schema.actions());
    gather(schema.exports());
    return keys;
}

QString toolTipFor(const Field& field) {
    return QString("<p>%1</p><p><code>%2</code></p>")
        .arg(translated(field.help).toHtmlEscaped(), qt(field.key));
}

} // namespace pinhole
