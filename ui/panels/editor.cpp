#include "ui/panels/editor.h"

#include "core/files.h"
#include "core/knobs.h"
#include "render/typeface.h"
#include "ui/look/layouts.h"
#include "ui/look/theme.h"
#include "ui/panels/number_box.h"

#include <QCheckBox>
#include <QColorDialog>
#include <QComboBox>
#include <QCoreApplication>
#include <QLabel>
#include <QPushButton>
#include <QRegularExpression>
#include <QSlider>
#include <QWheelEvent>

#include <map>

namespace pinhole {
namespace {

constexpr size_t mostSegments = 3;
constexpr qsizetype mostSegmentLetters = 24;

/// Leaves the wheel to the panel, so that scrolling past a control does not change it.
template <class Control>
class Unwheeled final : public Control {
public:
    using Control::Control;

protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

/// "Box 6×6×6" for a made-to-measure preset such as box:6x6x6.
std::optional<QString> presetWithSize(const std::string& path) {
    const QRegularExpressionMatch match =
        QRegularExpression(R"(^([a-z]+):(\d+(?:x\d+)*)$)").match(qt(path));
    if (!match.hasMatch()) {
        return std::nullopt;
    }
    return choiceText(match.captured(1).toStdString()) + " " + match.captured(2).replace("x", "×");
}

/// Makes the editors. What their handlers need is copied, for this and the schema are short-lived.
class Factory {
    Q_DECLARE_TR_FUNCTIONS(Editor)

public:
    Factory(Workspace& workspace, const Property& setting)
        : workspace_(workspace), field_(setting.field), shape_(setting.shape),
          name_(translated(field_.label)), get_(setting.get), set_(setting.set) {}

    Editor number() {
        auto* row = new QWidget;
        auto* layout = makeLayout<QHBoxLayout>(row, {}, 6);
        auto* box = new NumberBox(workspace_, name_, field_.step, field_.range);
        QObject::connect(box, &NumberBox::edited, set_);

        const Range range = field_.slider.value_or(field_.range);
        const double step = std::max(field_.step, (range.max - range.min) / 1e6);
        auto* slider = new Unwheeled<QSlider>(Qt::Horizontal);
        slider->setAccessibleName(name_);
        slider->setFocusPolicy(Qt::TabFocus);
        slider->setRange(0, qRound((range.max - range.min) / step));
        QObject::connect(slider, &QSlider::sliderPressed, &workspace_, &Workspace::beginGesture);
        QObject::connect(slider, &QSlider::sliderReleased, &workspace_, &Workspace::endGesture);
        QObject::connect(slider, &QSlider::valueChanged, [set = set_, range, step](int steps) {
            set(std::clamp(snap(range.min + steps * step, step), range.min, range.max));
        });
        layout->addWidget(slider, 1);
        layout->addWidget(box);
        if (!field_.unit.empty()) {
            layout->addWidget(makeLabel(qt(field_.unit), "muted"));
        }
        const auto stepsTo = [range, step](const Value& value) {
            return qRound((std::clamp(std::get<double>(value), range.min, range.max) - range.min) /
                          step);
        };
        // Where the end depends on other settings, the lab tells it in a read-out KEY.last.
        if (const std::string last = field_.key + ".last";
            workspace_.schema().find(last) != nullptr) {
            const auto fit = [&workspace = workspace_, get = get_, slider, stepsTo, last] {
                const QSignalBlocker quiet(slider);
                slider->setMaximum(stepsTo(workspace.session().value(last)));
                slider->setValue(stepsTo(get()));
            };
            QObject::connect(&workspace_, &Workspace::changed, slider, fit);
            fit();
        }
        return {row, [=](const Value& value) {
                    const QSignalBlocker quiet(slider);
                    slider->setValue(stepsTo(value));
                    box->setValue(std::get<double>(value));
                }};
    }

    Editor flag() {
        auto* box = new QCheckBox(name_);
        box->setAccessibleName(name_);
        box->setFocusPolicy(Qt::TabFocus);
        QObject::connect(box, &QCheckBox::clicked, [set = set_](bool checked) { set(checked); });
        return {box, [box](const Value& value) { box->setChecked(std::get<bool>(value)); }, true};
    }

    Editor choice() {
        const std::vector<std::string> choices = field_.choices;
        QStringList texts;
        std::ranges::transform(choices, std::back_inserter(texts), choiceText);
        const auto indexOf = [choices](const Value& value) {
            return static_cast<int>(std::ranges::find(choices, std::get<std::string>(value)) -
                                    choices.begin());
        };
        if (choices.size() > mostSegments || texts.join("").size() > mostSegmentLetters) {
            QComboBox* box = comboBox();
            box->addItems(texts);
            QObject::connect(box, &QComboBox::activated,
                             [set = set_, choices](int index) { set(choices.at(index)); });
            return {box, [=](const Value& value) { box->setCurrentIndex(indexOf(value)); }};
        }
        auto* row = new QWidget;
        auto* layout = makeLayout<QHBoxLayout>(row, {}, 3);
        QList<QPushButton*> buttons;
        for (const std::string& choice : choices) {
            QPushButton* button = buttons.emplaceBack(makeButton(choiceText(choice), "segment"));
            button->setAccessibleName(name_ + ": " + choiceText(choice));
            button->setCheckable(true);
            button->setAutoExclusive(true);
            layout->addWidget(button);
            QObject::connect(button, &QPushButton::clicked, [set = set_, choice] { set(choice); });
        }
        return {row, [=](const Value& value) { buttons[indexOf(value)]->setChecked(true); }};
    }

    /// A vector, or a matrix row by row.
    Editor numbers() {
        const int size = shape_.size;
        const bool matrix = shape_.type == Type::Matrix;
        auto* grid = new QWidget;
        auto* layout = makeLayout<QGridLayout>(grid, {}, 3);
        QList<NumberBox*> boxes;
        for (int i = 0; i < (matrix ? size * size : size); ++i) {
            const QString axis = qt(field_.parts).mid(i, 1);
            const QString part =
                matrix ? tr("row %1, column %2").arg(i / size + 1).arg(i % size + 1) : axis;
            NumberBox* box = boxes.emplaceBack(
                new NumberBox(workspace_, name_ + " " + part, field_.step, field_.range));
            if (!matrix) {
                box->setTag(axis, inkNamed(axis.toStdString()).value_or(Ink::Muted));
            }
            layout->addWidget(box, i / size, i % size);
            QObject::connect(box, &NumberBox::edited, [get = get_, set = set_, i](double number) {
                Numbers all = numbersIn(get());
                all[i] = number;
                set(all);
            });
        }
        return {grid, [boxes](const Value& value) {
                    const Numbers all = numbersIn(value);
                    for (qsizetype i = 0; i < boxes.size(); ++i) {
                        boxes[i]->setValue(all[i]);
                    }
                }};
    }

    Editor color() {
        QPushButton* button = makeButton(tr("Choose…"), "segment");
        button->setAccessibleName(name_);
        const auto colorOf = [](const Value& value) {
            return toQt(Color(glm::clamp(Binding<vec3>::from(value), 0.0F, 1.0F), 1));
        };
        QObject::connect(button, &QPushButton::clicked, [get = get_, set = set_, button, colorOf] {
            const QColor color = QColorDialog::getColor(colorOf(get()), button);
            if (color.isValid()) {
                set(color.name().toStdString());
            }
        });
        return {button, [=](const Value& value) {
                    QPixmap swatch(button->iconSize());
                    swatch.fill(colorOf(value));
                    button->setIcon(swatch);
                }};
    }

    /// Also a list of points, typed as "0,0; 1,2".
    Editor text() {
        auto* line = new QLineEdit;
        line->setAccessibleName(name_);
        line->setMaxLength(maxTextLength);
        QObject::connect(line, &QLineEdit::editingFinished, [set = set_, line] {
            if (line->isModified()) {
                set(line->text().toStdString());
                line->setModified(false);
            }
        });
        return {line, [line](const Value& value) { line->setText(qt(exactText(value))); }};
    }

    Editor file() {
        const std::vector<std::string> presets =
            workspace_.session().assets().presets(shape_.fileKind);
        auto* row = new QWidget;
        auto* layout = makeLayout<QHBoxLayout>(row, {}, 4);
        QComboBox* box = comboBox();
        QPushButton* browse = makeButton(tr("Open…"), "segment");
        layout->addWidget(box, 1);
        layout->addWidget(browse);
        QObject::connect(
            browse, &QPushButton::clicked,
            [&workspace = workspace_, key = field_.key] { emit workspace.browseRequested(key); });
        QObject::connect(box, &QComboBox::activated, [set = set_, presets](int index) {
            if (index < std::ssize(presets)) {
                set(presets[index]);
            }
        });
        return {row, [=](const Value& value) {
                    const std::string path = exactText(value);
                    const auto index = std::ranges::find(presets, path) - presets.begin();
                    box->clear();
                    for (const std::string& preset : presets) {
                        box->addItem(choiceText(preset).replace(':', ' '));
                    }
                    if (index == std::ssize(presets)) {
                        box->addItem(presetWithSize(path).value_or(qt(fileNameOf(path))));
                    }
                    box->setCurrentIndex(static_cast<int>(index));
                }};
    }

    [[nodiscard]] QComboBox* comboBox() const {
        auto* box = new Unwheeled<QComboBox>;
        box->setAccessibleName(name_);
        box->setFocusPolicy(Qt::TabFocus);
        box->setMaxVisibleItems(16);
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        return box;
    }

private:
    Workspace& workspace_;
    const Field& field_;
    const Shape& shape_;
    QString name_;
    std::function<Value()> get_;
    std::function<void(const Value&)> set_;
};

} // namespace

QString choiceText(const std::string& choice) {
    // What a key's plain letters cannot spell.
    static const std::map<std::string, std::string> spellings{
        {"ascii", "ASCII"},
        {"bezier", "Bézier"},
        {"bspline", "B-spline"},
        {"bvh", "BVH"},
        {"lod", "Level of detail"},
        {"pcf", "PCF"},
        {"ray_sphere", "Ray and sphere"},
        {"ray_triangle", "Ray and triangle"},
        {"semi_implicit", "Semi-implicit"},
    };
    if (const auto found = spellings.find(choice); found != spellings.end()) {
        return translated(found->second);
    }
    QString text = qt(choice).replace('_', ' ').replace("color", "colour");
    if (text.size() > 1) {
        text[0] = text[0].toUpper();
    }
    return translated(text.toStdString());
}

Editor makeEditor(Workspace& workspace, const Property& setting) {
    if (setting.field.key == knobsKey) {
        return makeKnobEditor(workspace);
    }
    Property through = setting;
    through.get = [&workspace, key = setting.field.key] { return workspace.session().value(key); };
    through.set = [&workspace, key = setting.field.key](const Value& value) {
        workspace.set(key, value);
    };
    return makeEditorThrough(workspace, through);
}

QWidget* makeActionList(Workspace& workspace, const Field& action) {
    const Property property{.field = action};
    QComboBox* box = Factory(workspace, property).comboBox();
    box->setPlaceholderText(QCoreApplication::translate("Editor", "Choose…"));
    for (const std::string& choice : action.choices) {
        box->addItem(choiceText(choice));
    }
    QObject::connect(box, &QComboBox::activated, [&workspace, action, box](int index) {
        workspace.apply({Command::action(concat(action.key, " ", action.choices.at(index)))});
        box->setCurrentIndex(-1);
    });
    return box;
}

Editor makeEditorThrough(Workspace& workspace, const Property& setting) {
    Factory factory(workspace, setting);
    switch (setting.shape.type) {
    case Type::Number:
        return factory.number();
    case Type::Flag:
        return factory.flag();
    case Type::Choice:
        return factory.choice();
    case Type::Vector:
    case Type::Matrix:
        return factory.numbers();
    case Type::Color:
        return factory.color();
    case Type::File:
        return factory.file();
    case Type::Points:
    case Type::Text:
        break;
    }
    return setting.field.cards.empty() ? factory.text() : makeCardEditor(workspace, setting.field);
}

} // namespace pinhole
