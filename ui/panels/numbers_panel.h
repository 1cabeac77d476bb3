#pragma once

#include "ui/text/typeset.h"
#include "ui/workspace.h"

#include <QAbstractScrollArea>

namespace pinhole {

/// The lab's working, and its read-outs, in the largest type at which they all fit.
class NumbersPanel : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit NumbersPanel(Workspace& workspace);

    /// Shows every read-out, and not only those in front.
    void setShowsAll(bool all);

    /// For an audience, who cannot scroll: larger type, and only the items that fit whole. Until
    /// the next change they are those at the end of any glide, by which legibility() then goes.
    void enlarge(double factor);

    [[nodiscard]] bool hasItems() const { return !itemsOf(workspace_.session()).empty(); }

    /// How well an audience is served.
    struct Legibility {
        double smallestType = 0; ///< of what is shown, before it is enlarged
        int leftOut = 0;
    };
    [[nodiscard]] Legibility legibility() const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    struct Item {
        Note note;
        QString toolTip;
        Formula source;
        Typeset formula;
        bool set = false; ///< `formula` is that of `source`
        QStringList code;
        std::string spoken;

        /// In ems. It only grows while the same items are shown, so nothing jumps during a drag.
        QSizeF room{0, 0};
        bool provisional = false; ///< measured during a glide
        double em = 0;
        QRectF box;
        double titleHeight = 0;
    };

    [[nodiscard]] std::vector<Item> itemsOf(const Session& shown) const;
    [[nodiscard]] QSizeF room() const { return QSizeF(viewport()->size()) / enlargement_; }
    void refresh() { take(workspace_.shown()); }
    void take(const Session& shown);
    void breakLines();

    /// `steady` is for a drag or a moving scene, where smaller type is better than a jump.
    void arrange(bool steady = false);
    [[nodiscard]] bool isShown(const Item& item) const;
    double flow(double em);
    void paintItem(QPainter& painter, const Item& item) const;
    [[nodiscard]] const Item* itemAt(QPointF position) const;

    Workspace& workspace_;
    std::vector<Item> items_;
    bool showsAll_ = false;
    bool scrolls_ = true;
    double enlargement_ = 1;
    int breakEm_ = 0;      ///< for an audience, the size of type that the lines are to fit at
    double lineWidth_ = 0; ///< in ems, that the formulas were broken to
};

} // namespace pinhole
