#include "ui/game/key_tables.h"

#include "render/typeface.h"
#include "ui/game/keyboard.h"
#include "ui/look/theme.h"

#include <QApplication>
#include <QDeadlineTimer>
#include <QGridLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QPushButton>
#include <QRegularExpression>

namespace pinhole {
namespace {

constexpr const char* buttonProperty = "gameButton";

constexpr int widthForThreeColumns = 1200;

using Row = std::pair<QWidget*, QWidget*>;

QString namesOf(const std::vector<Key>& keys) {
    QStringList names;
    std::ranges::transform(keys, std::back_inserter(names), keyName);
    return names.isEmpty() ? QString("—") : names.join(QObject::tr(" or "));
}

/// In as many columns of equal length as it takes to fit a small window.
void layOut(QGridLayout& grid, const std::vector<Row>& rows, Qt::Alignment firstAlignment,
            int mostColumns = 3) {
    constexpr int longest = 12;
    const auto count = static_cast<int>(rows.size());
    const int columns = std::min((count + longest - 1) / longest, mostColumns);
    for (int i = 0; i < count; ++i) {
        const int length = (count + columns - 1) / columns;
        const int column = 3 * (i / length);
        if (column > 0) {
            grid.setColumnMinimumWidth(column - 1, 14);
        }
        grid.addWidget(rows[i].first, i % length, column, firstAlignment);
        grid.addWidget(rows[i].second, i % length, column + 1);
    }
}

/// Takes the next key, click or turn of the wheel, wherever in the program it lands. A left click
/// counts only on the button that waits: anywhere else it means to get away.
class Capture final : public QObject {
public:
    Capture(QPushButton& button, std::function<void(std::optional<Key>)> take)
        : QObject(&button), button_(button), take_(std::move(take)) {
        qApp->installEventFilter(this);
    }

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::ShortcutOverride) {
            event->accept(); // so it comes as a key, and does not work a menu
            return true;
        }
        std::optional<Key> key;
        if (event->type() == QEvent::KeyPress) {
            const auto& stroke = dynamic_cast<const QKeyEvent&>(*event);
            if (stroke.isAutoRepeat()) {
                return true; // of the key that pressed the button
            }
            if (isReserved(stroke)) {
                button_.setText(QObject::tr("Reserved. Another?"));
                return true;
            }
            key = stroke.key() == Qt::Key_Escape ? std::nullopt : physicalKey(stroke);
        } else if (event->type() == QEvent::MouseButtonPress) {
            const auto& click = dynamic_cast<const QMouseEvent&>(*event);
            key = mouseKey(click.button());
            const QPoint place = button_.mapFromGlobal(click.globalPosition().toPoint());
            if (key == Key::MouseLeft && !button_.rect().contains(place)) {
                key.reset();
            } else if (key == Key::MouseLeft && !doubleClick_.hasExpired()) {
                return true; // the second half of the click that pressed the button
            }
        } else if (const auto* wheel = dynamic_cast<QWheelEvent*>(event);
                   wheel != nullptr && wheel->angleDelta().y() != 0) {
            key = wheel->angleDelta().y() > 0 ? Key::WheelUp : Key::WheelDown;
        } else {
            return false;
        }
        qApp->removeEventFilter(this);
        take_(key);
        return true;
    }

private:
    QPushButton& button_;
    std::function<void(std::optional<Key>)> take_;
    QDeadlineTimer doubleClick_{QApplication::doubleClickInterval()};
};

} // namespace

void listKeys(QGridLayout& grid, const Schema& schema, const GameKeys& keys,
              const std::optional<MouseUse>& mouse) {
    std::vector<Row> rows;
    const auto add = [&](const QString& names, const QString& what) {
        rows.emplace_back(makeLabel(names, "key"), makeLabel(what));
    };
    if (mouse) {
        add(mouse->how, mouse->what);
    }
    // "Slot 1" to "Slot 9" share a row.
    const auto stemOf = [](const ButtonSlot& slot) {
        return translated(slot.field.label).remove(QRegularExpression(" \\d+$"));
    };
    const std::vector<ButtonSlot>& buttons = schema.buttons();
    for (auto first = buttons.begin(); first != buttons.end();) {
        const QString stem = stemOf(*first);
        const auto end = std::find_if(first, buttons.end(),
                                      [&](const ButtonSlot& slot) { return stemOf(slot) != stem; });
        const QString names = namesOf(keys.keysFor(first->field.key));
        if (end - first == 1) {
            add(names, translated(first->field.label));
        } else {
            add(names + " … " + namesOf(keys.keysFor(std::prev(end)->field.key)), stem);
        }
        first = end;
    }
    add(QObject::tr("Esc"), QObject::tr("Pause"));
    add(QObject::tr("F3"), QObject::tr("Under the hood"));
    layOut(grid, rows, Qt::AlignRight);
}

void offerKeys(QGridLayout& grid, int menuWidth, const Schema& schema, GameKeys& keys,
               const std::function<void(const std::string& button)>& done) {
    std::vector<Row> rows;
    for (const ButtonSlot& slot : schema.buttons()) {
        QPushButton* button = makeButton(namesOf(keys.keysFor(slot.field.key)));
        button->setAccessibleName(QObject::tr("Key for %1").arg(translated(slot.field.label)));
        button->setProperty(buttonProperty, qt(slot.field.key));
        button->setMinimumWidth(
            std::max(104, button->fontMetrics().horizontalAdvance(button->text()) + 24));
        QObject::connect(button, &QPushButton::clicked,
                         [&keys, done, button, name = slot.field.key] {
                             button->setText(QObject::tr("Press a key…"));
                             new Capture(*button, [&keys, done, name](std::optional<Key> key) {
                                 if (key) {
                                     keys.bind(name, *key);
                                 }
                                 done(name);
                             });
                         });
        rows.emplace_back(makeLabel(translated(slot.field.label)), button);
    }
    layOut(grid, rows, {}, menuWidth < widthForThreeColumns ? 2 : 3);
}

QWidget* keyButton(const QGridLayout& grid, const std::string& button) {
    for (int i = 0; i < grid.count(); ++i) {
        if (QWidget* widget = grid.itemAt(i)->widget();
            widget->property(buttonProperty) == qt(button)) {
            return widget;
        }
    }
    return nullptr;
}

} // namespace pinhole
