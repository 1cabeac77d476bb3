#pragma once

#include "ui/view/view_widget.h"

namespace pinhole {

/// The views that the lab shows now, side by side or, in a tall space, one above another.
class ViewStrip : public QWidget {
    Q_OBJECT

public:
    explicit ViewStrip(Workspace& workspace);

    [[nodiscard]] const std::vector<ViewWidget*>& views() const { return views_; }
    [[nodiscard]] ViewWidget* firstShown() const;

protected:
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void arrange();

    Workspace& workspace_;
    std::vector<ViewWidget*> views_;
};

} // namespace pinhole
