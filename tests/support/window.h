#pragma once
// Drives the real window as a user does: each event goes in through the window system's door.

#include "tests/support/test.h"
#include "ui/window/main_window.h"

#include <QAbstractButton>

namespace pinhole::test {

/// Where a handle's ring is, or its grip for one axis. Throws if there is none.
QPoint gripOf(const ViewWidget* view, const std::string& key, std::optional<Ink> axis = {});

class Driver {
public:
    /// Shows a window of 1280×720, as someone who has never run Pinhole unless `remembering`.
    explicit Driver(bool remembering = false);

    MainWindow& window() { return *window_; }
    OpenLab& lab() { return *window_->lab(); }
    Value value(std::string_view key) { return lab().workspace.session().value(key); }
    std::string text(std::string_view key) { return exactText(value(key)); }
    ViewWidget* view() { return lab().page.views().firstShown(); }

    /// The visible widget with this accessible name or object name. Throws if there is none.
    QWidget* find(const QString& name);
    bool shows(const QString& name);

    void open(const std::string& id);
    void key(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    void type(const QString& text);
    void click(const QString& name);
    void click(QWidget* widget, QPoint at);
    void drag(QWidget* widget, QPoint from, QPoint to, Qt::MouseButton button = Qt::LeftButton);

    /// Drops the file on the window, and waits until it has been read.
    void drop(const std::string& path);
    void waitUntilIdle();

private:
    std::unique_ptr<MainWindow> window_;
};

} // namespace pinhole::test
