#pragma once

#include "ui/game/game_keys.h"
#include "ui/game/play_options.h"
#include "ui/lesson/lesson_player.h"

#include <QPointer>
#include <QWidget>

class QMouseEvent;

namespace pinhole {

/// Turns the player's head with the mouse, over the views that it filters.
///
/// In play it takes the pointer. In a lesson, by choice, or where a program may not move the
/// pointer, a drag turns the head instead, and only a click without a drag reaches the game.
class MouseLook : public QObject {
    Q_OBJECT

public:
    /// It must filter a view before `keys` does.
    MouseLook(Workspace& workspace, const LessonPlayer& player, GameKeys& keys,
              const PlayOptions& options, QObject* parent);
    ~MouseLook() override;

    /// Whether play would be by dragging.
    [[nodiscard]] bool drags() const { return options_.dragToLook || !canWarp_; }

    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Drag {
        Qt::MouseButton button;
        QPointF last;
        bool moved = false;
    };

    [[nodiscard]] bool wantsPointer() const;
    void nextFrame();
    void grab();
    void release();
    void recenter();
    void drag(const QMouseEvent& event);
    void turn();

    Workspace& workspace_;
    const LessonPlayer& player_;
    GameKeys& keys_;
    const PlayOptions& options_;

    bool canWarp_;
    QPointer<QWidget> focused_;
    bool grabbed_ = false;
    QPoint last_; ///< of the grabbed pointer, on the screen
    std::optional<Drag> drag_;
    QPointF motion_; ///< pixels since the last turn
};

} // namespace pinhole
