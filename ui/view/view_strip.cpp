#include "ui/view/view_strip.h"

#include "ui/look/theme.h"

#include <QPainter>

namespace pinhole {

ViewStrip::ViewStrip(Workspace& workspace) : workspace_(workspace) {
    for (const ViewSlot& view : workspace.schema().views()) {
        views_.push_back(new ViewWidget(workspace, view.field, this));
        // Qt paints in any order, but the other views may build on what the first has found.
        connect(views_.back(), &ViewWidget::aboutToPaint, this, [this] { firstShown()->draw(); });
    }
    setMinimumSize(320, 180);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    connect(&workspace, &Workspace::changed, this, &ViewStrip::arrange);
    arrange();
}

ViewWidget* ViewStrip::firstShown() const {
    const auto shown = std::ranges::find_if(views_, [this](const ViewWidget* view) {
        return workspace_.shown().simulation().shows(view->key());
    });
    return shown != views_.end() ? *shown : views_.front();
}

void ViewStrip::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

void ViewStrip::paintEvent(QPaintEvent* /*event*/) {
    QPainter(this).fillRect(rect(), toQt(currentPalette().border)); // shows between the views
}

void ViewStrip::arrange() {
    const Simulation& simulation = workspace_.shown().simulation();
    const auto count = static_cast<int>(std::ranges::count_if(
        views_, [&](const ViewWidget* view) { return simulation.shows(view->key()); }));
    const bool across = width() >= height();
    const int length = (across ? width() : height()) + 1;
    int index = 0;
    for (ViewWidget* view : views_) {
        const bool shows = simulation.shows(view->key());
        if (shows) {
            const int start = length * index / count;
            const int extent = length * ++index / count - 1 - start;
            view->setGeometry(across ? QRect(start, 0, extent, height())
                                     : QRect(0, start, width(), extent));
        }
        view->setVisible(shows || view->hasFocus());
    }
    // The keys stay with the views when the one that has them goes.
    for (ViewWidget* view : views_) {
        if (view->hasFocus() && !simulation.shows(view->key())) {
            firstShown()->setFocus();
            view->hide();
        }
    }
}

} // namespace pinhole
