#pragma once

#include "ui/lesson/lesson_player.h"

#include <QWidget>

namespace pinhole {

/// Prose cut at its blank lines, each part with its own formulas. A block of code stays whole.
std::vector<Prose> paragraphsOf(const Prose& prose);

/// What the audience reads of a step: its title, its question or task, its displayed formulas, and
/// as much of its prose as there is room for in large type.
class Caption : public QWidget {
    Q_OBJECT

public:
    Caption(LessonPlayer& player, Workspace& workspace, QWidget* parent);

    struct Fit {
        int height = 0;             ///< that it needs
        std::vector<Prose> leftOut; ///< the paragraphs that even the tallest caption cannot hold
    };

    /// Sets the present step in `room` or, if the smallest usual type needs more, in a height of
    /// up to `tallest`. `unit` is 1 on a screen of 1280×720.
    Fit compose(QSize room, int tallest, double unit);

    [[nodiscard]] const Fit& fit() const { return fit_; }

    /// Of the prose.
    [[nodiscard]] int typeSize() const { return pixels_; }

private:
    /// Which parts give way when there is too little room: the last of these first.
    enum class Need { Always, Opening, Second, Further };

    struct Part {
        Prose prose;
        Need need = Need::Always;
        QString badge; ///< stands to its left
        Ink ink = Ink::Muted;
    };

    struct Row {
        Need need;
        QWidget* badge;
        QWidget* text;
        int height;
        bool leftOut = false;
    };

    [[nodiscard]] QString title() const;
    [[nodiscard]] std::vector<Part> parts() const;
    static void addProse(std::vector<Part>& parts, const Prose& prose, Need opening);
    void set(const std::vector<Part>& parts, int width, int pixels);
    [[nodiscard]] int heightOf(Need least) const;
    void leaveOutUntilFits(Need need, int height);
    void stackRows();
    void clear();

    LessonPlayer& player_;
    Workspace& workspace_;
    std::vector<Row> rows_;
    int pixels_ = 0;
    Fit fit_;
};

} // namespace pinhole
