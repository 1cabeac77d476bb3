#pragma once

#include "core/gizmo.h"
#include "ui/workspace.h"

#include <QOpenGLWidget>
#include <QSinglePointEvent>

namespace pinhole {

class Crosshair;

/// Presents one view's texture, and turns the mouse, trackpad and keys over it into commands.
class ViewWidget : public QOpenGLWidget {
    Q_OBJECT

public:
    ViewWidget(Workspace& workspace, const Field& view, QWidget* parent);

    [[nodiscard]] const std::string& key() const { return key_; }

    /// Enlarges labels, lines and handles, while the scene keeps its framing.
    void setEnlargement(float factor);
    [[nodiscard]] float enlargement() const { return enlargement_; }

    /// Where the handles and their gizmos are now, in the widget's pixels over enlargement().
    [[nodiscard]] std::vector<Grip> grips() const;

    /// Whether the arrows move a handle or the crosshair, which Esc would let go.
    [[nodiscard]] bool holdsSomething() const { return held_ || cursor_; }

    /// Brings its picture up to date, without showing it. Null if it cannot be drawn.
    const gpu::Handover* draw();

signals:
    void aboutToPaint();

protected:
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void paintGL() override;
    bool event(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    struct Drag {
        Qt::MouseButton button;
        vec2 start;
        vec2 last;
        std::optional<Grip> grip;
        std::vector<Grip> others; ///< as they stood when it began
        bool moved = false;
    };

    [[nodiscard]] const ViewSlot& slot() const { return workspace_.schema().viewNamed(key_); }
    [[nodiscard]] vec2 logicalSize() const { return vec2(width(), height()) / enlargement_; }
    [[nodiscard]] ivec2 bufferSize() const;
    [[nodiscard]] vec2 positionOf(const QSinglePointEvent& event) const;
    [[nodiscard]] Camera camera() const;

    [[nodiscard]] std::optional<vec3> dragTarget(vec2 position) const;
    void hover(vec2 position);
    void leave();
    void press(Qt::MouseButton button, vec2 position);
    void moveTo(vec2 position, bool shifted);
    void release(vec2 position);
    void point(Pointer::Event event, vec2 position, vec2 motion = vec2(0));
    bool applyIfNew(const std::vector<Assignment>& changes);
    void steer(const std::vector<Assignment>& changes);
    void orbit(vec2 pixels);
    void pan(vec2 pixels);
    void zoom(float notches, vec2 position);

    [[nodiscard]] std::vector<Handle> handles() const;
    void hold(std::optional<size_t> handle);
    void nameKeys();
    void holdNext(int direction);
    void nudge(vec2 pixels);
    void placeCursor(vec2 position);
    [[nodiscard]] bool workCursor(const QKeyEvent& stroke, vec2 arrows);
    void letCursorGo();
    void letGo();

    Workspace& workspace_;
    std::string key_;
    float enlargement_ = 1;
    std::optional<Drag> drag_;
    std::optional<size_t> held_;   ///< the handle that the arrows move
    std::optional<Handle> nudged_; ///< as they took it and where they left it, until another change
    std::optional<vec2> cursor_;   ///< where the keyboard's crosshair is
    vec2 cursorShare_{0.5F};       ///< of the view's size, where it comes back
    Crosshair* crosshair_;
    QTimer wheelTimer_; ///< runs while the wheel turns, which is undone as one step
};

} // namespace pinhole
