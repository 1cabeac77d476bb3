#pragma once
// Does at random whatever a user can do in the window.

#include "core/random.h"
#include "tests/support/window.h"

#include <QApplication>
#include <QDialog>
#include <QDockWidget>
#include <QDrag>
#include <QPointer>
#include <QWheelEvent>

namespace pinhole::test {

class Monkey {
public:
    Monkey(Driver& driver, uint64_t seed) : driver_(driver), random_(seed) {
        // A dialog, or a drag of text, runs an event loop from which only a timer gets out.
        QObject::connect(&dismisser_, &QTimer::timeout, &Monkey::dismissDialogs);
        dismisser_.start(150);
    }

    /// Returns what it did.
    std::string move() {
        using Move = std::string (Monkey::*)();
        static constexpr auto moves = std::to_array<std::pair<Move, int>>({
            {&Monkey::changeSetting, 16},
            {&Monkey::act, 5},
            {&Monkey::pressKey, 16},
            {&Monkey::clickWidget, 16},
            {&Monkey::useView, 16},
            {&Monkey::useMenu, 10},
            {&Monkey::stepLesson, 8},
            {&Monkey::undo, 5},
            {&Monkey::resize, 2},
            {&Monkey::floatDock, 3},
            {&Monkey::inspect, 2},
            {&Monkey::switchLab, 1},
        });
        int lot = random_.below(100);
        const auto* chosen =
            std::ranges::find_if(moves, [&](const auto& move) { return (lot -= move.second) < 0; });
        const std::string done = driver_.window().lab() == nullptr && random_.chance(0.5F)
                                     ? switchLab()
                                 : driver_.window().lab() == nullptr ? clickWidget()
                                                                     : (this->*chosen->first)();
        QTest::qWait(1);
        dismissDialogs();
        return done;
    }

private:
    template <class List>
    auto anyOf(const List& list) {
        return list[random_.below(static_cast<int>(std::size(list)))];
    }

    QPoint anyPoint(const QWidget& widget) {
        const int x = random_.below(std::max(widget.width(), 1));
        return widget.mapTo(widget.window(),
                            QPoint(x, random_.below(std::max(widget.height(), 1))));
    }

    static void dismissDialogs() {
        QDrag::cancel();
        if (QWidget* popup = QApplication::activePopupWidget()) {
            popup->close();
        }
        for (QWidget* window : QApplication::topLevelWidgets()) {
            if (auto* dialog = qobject_cast<QDialog*>(window);
                dialog != nullptr && dialog->isVisible()) {
                dialog->reject();
            }
        }
    }

    Value anyValue(const Property& setting) {
        const Field& field = setting.field;
        if (setting.shape.type == Type::Flag) {
            return random_.chance(0.5F);
        }
        std::vector<std::string> names = field.choices;
        if (setting.shape.type == Type::File) {
            names = driver_.window().labs().assets().presets(setting.shape.fileKind);
        }
        Numbers numbers = numbersIn(setting.get());
        if (!names.empty() || numbers.empty()) {
            return anyOf(names.empty() ? std::vector<std::string>{"", "Ωж <b>&", "1,5"} : names);
        }
        const Range range = field.slider.value_or(
            field.range.max - field.range.min < 1e5 ? field.range : Range{-5, 5});
        for (double& number : numbers) {
            number = random_.chance(0.1F)
                         ? anyOf(std::array{field.range.min, 0.0, field.range.max})
                         : std::lerp(range.min, range.max, double{random_.uniform()});
            number = setting.shape.whole ? std::round(number) : number;
        }
        return exactText(numbers);
    }

    std::string changeSetting() {
        Workspace& workspace = driver_.lab().workspace;
        const Property setting = anyOf(workspace.schema().settings());
        const Value value = anyValue(setting);
        workspace.set(setting.field.key, value);
        return concat("set ", setting.field.key, " = ", exactText(value));
    }

    std::string act() {
        Workspace& workspace = driver_.lab().workspace;
        if (workspace.schema().actions().empty()) {
            return changeSetting();
        }
        const Field field = anyOf(workspace.schema().actions()).field;
        const std::string action =
            concat(field.key, " ", field.choices.empty() ? "" : anyOf(field.choices));
        workspace.apply({Command::action(action)});
        return "do " + action;
    }

    std::string pressKey() {
        const QKeySequence key(
            anyOf(QString("W A S D E F R B 1 2 7 0 - = , . { ; Space Return Esc Tab Backtab "
                          "Backspace Del Home End "
                          "Left Right Up Down Shift+Left Shift+Up PgUp F3 F5 Ctrl+A")
                      .split(' ')));
        const QPointer<QWindow> window = QGuiApplication::focusWindow() != nullptr
                                             ? QGuiApplication::focusWindow()
                                             : driver_.window().windowHandle();
        QTest::keyPress(window, key[0].key(), key[0].keyboardModifiers());
        QTest::qWait(random_.below(20));
        if (!window.isNull()) {
            QTest::keyRelease(window, key[0].key(), key[0].keyboardModifiers());
        }
        return "key " + key.toString().toStdString();
    }

    /// Presses, perhaps drags, and lets go. The widget may not live that long.
    void useMouse(QWidget& widget, Qt::MouseButton button, bool dragging) {
        const QPointer<QWindow> window = widget.window()->windowHandle();
        const QPoint from = anyPoint(widget);
        const QPoint to = dragging ? anyPoint(widget) : from;
        QTest::mouseMove(window, from);
        QTest::mousePress(window, button, {}, from);
        for (int part = 1; dragging && part <= 2 && !window.isNull(); ++part) {
            QTest::mouseMove(window, from + (to - from) * part / 2);
            QTest::qWait(1);
        }
        if (!window.isNull()) {
            QTest::mouseRelease(window, button, {}, to);
        }
    }

    std::string clickWidget() {
        QList<QWidget*> widgets = driver_.window().findChildren<QWidget*>();
        widgets.removeIf([](const QWidget* widget) {
            return widget->focusPolicy() == Qt::NoFocus && !widget->inherits("QAbstractButton");
        });
        widgets.removeIf([](const QWidget* widget) { return widget->visibleRegion().isEmpty(); });
        if (widgets.isEmpty()) {
            return resize();
        }
        QWidget* widget = anyOf(widgets);
        const std::string name =
            concat(widget->metaObject()->className(), " ", widget->accessibleName().toStdString());
        useMouse(*widget, Qt::LeftButton, random_.chance(0.2F));
        return "click " + name;
    }

    std::string useView() {
        ViewWidget* view = driver_.view();
        if (view == nullptr) {
            return changeSetting();
        }
        if (random_.chance(0.15F)) {
            const QPointF at = view->rect().center();
            QWheelEvent wheel(at, view->mapToGlobal(at), {}, {0, 120 * (random_.below(9) - 4)},
                              Qt::NoButton, {}, Qt::NoScrollPhase, false);
            QCoreApplication::sendEvent(view, &wheel);
            return "wheel";
        }
        const Qt::MouseButton button =
            anyOf(std::array{Qt::LeftButton, Qt::LeftButton, Qt::RightButton, Qt::MiddleButton});
        useMouse(*view, button, random_.chance(0.6F));
        return "mouse in the view";
    }

    static std::string trigger(QAction& action) {
        const std::string name = action.objectName().toStdString();
        action.trigger();
        return "menu " + name;
    }

    std::string useMenu() {
        QList<QAction*> actions = driver_.window().commands().all;
        actions.removeOne(driver_.window().commands().quit);
        return trigger(*anyOf(actions));
    }

    std::string stepLesson() { return trigger(*driver_.window().commands().nextStep); }
    std::string inspect() { return trigger(*driver_.window().commands().inspect); }

    std::string undo() {
        const Actions& actions = driver_.window().commands();
        return trigger(random_.chance(0.7F) ? *actions.undo : *actions.redo);
    }

    std::string resize() {
        const int width = 300 + random_.below(1000);
        driver_.window().resize(width, 200 + random_.below(600));
        return "resize";
    }

    std::string floatDock() {
        QDockWidget* dock = anyOf(driver_.lab().page.findChildren<QDockWidget*>());
        const std::string name = dock->objectName().toStdString();
        dock->setFloating(!dock->isFloating());
        return "float or dock " + name;
    }

    std::string switchLab() {
        const std::string id = anyOf(catalog()).id;
        driver_.open(id);
        return "open " + id;
    }

    Driver& driver_;
    Random random_;
    QTimer dismisser_;
};

} // namespace pinhole::test
