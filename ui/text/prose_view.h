#pragma once

#include "course/lesson.h"
#include "ui/text/typeset.h"
#include "ui/workspace.h"

#include <QTextBrowser>
#include <QTextObjectInterface>

namespace pinhole {

/// A lesson's Markdown with its formulas typeset and its values live. It is as tall as its text.
class ProseView : public QTextBrowser, public QTextObjectInterface {
    Q_OBJECT
    Q_INTERFACES(QTextObjectInterface)

public:
    ProseView(const Prose& prose, const Lesson& lesson, Workspace& workspace, int pixels);

    /// With the formulas spelt out.
    [[nodiscard]] QString spoken() const;

    /// In pixels to the em. A formula that is wider than the text is set smaller.
    [[nodiscard]] double smallestFormula() const;

    QSizeF intrinsicSize(QTextDocument* document, int position, const QTextFormat& format) override;
    void drawObject(QPainter* painter, const QRectF& rect, QTextDocument* document, int position,
                    const QTextFormat& format) override;

protected:
    void wheelEvent(QWheelEvent* event) override;

private:
    struct Inset {
        Prose::Inset source;
        int position = 0;
        std::string spoken;
        Typeset typeset;
        QString trailing; ///< the punctuation after it
    };

    void placeInsets(const Prose& prose);
    void styleBlocks();
    void refresh();
    void follow(const QUrl& link);
    [[nodiscard]] double emOf(const Inset& inset) const;
    [[nodiscard]] double baselineBelowMiddle() const;

    Workspace& workspace_;
    int pixels_;
    std::vector<Inset> insets_;
};

} // namespace pinhole
