#include "ui/panels/controls_panel.h"

#include "ui/look/icons.h"
#include "ui/look/layouts.h"
#include "ui/look/theme.h"

#include <QPushButton>
#include <QScrollBar>

namespace pinhole {

ControlsPanel::ControlsPanel(Workspace& workspace)
    : workspace_(workspace), more_(makeButton(tr("All settings"), "quiet")) {
    auto* contents = new QWidget;
    list_ = makeLayout<QVBoxLayout>(contents, {6, 2, 6, 4}, 0);
    list_->addWidget(more_, 0, Qt::AlignLeft);
    list_->addStretch();
    setWidget(contents);
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);
    setMinimumSize(340, 60);

    connect(more_, &QPushButton::clicked, this, [this] {
        unfolded_ = !unfolded_;
        arrange();
    });
    connect(&workspace, &Workspace::changed, this, [this] {
        if (workspace_.front() != front_) {
            arrange();
            verticalScrollBar()->setValue(0); // where the new ones are
        }
    });
    arrange();
}

void ControlsPanel::arrange() {
    front_ = workspace_.front();
    const std::vector<std::string> all = controlKeys(workspace_.schema());
    std::vector<QWidget*> wanted;
    const auto want = [&](const std::string& key) {
        ControlRow*& row = rows_[key];
        row = row != nullptr ? row : new ControlRow(workspace_, key);
        if (std::ranges::find(wanted, row) == wanted.end()) {
            wanted.push_back(row);
        }
    };
    for (const std::string& key : front_) {
        if (std::ranges::find(all, key) != all.end()) {
            want(key);
        }
    }
    wanted.push_back(more_);
    if (unfolded_) {
        std::ranges::for_each(all, want);
    }

    for (const auto& [key, row] : rows_) {
        if (std::ranges::find(wanted, row) == wanted.end()) {
            list_->removeWidget(row);
            row->hide();
        }
    }
    int position = 0;
    for (QWidget* widget : wanted) {
        if (list_->indexOf(widget) != position) {
            list_->removeWidget(widget);
            list_->insertWidget(position, widget, 0,
                                widget == more_ ? Qt::AlignLeft : Qt::Alignment());
        }
        widget->show();
        ++position;
    }
    more_->setIcon(icon(unfolded_ ? Symbol::Up : Symbol::Down));
    orderTabs(list_, nullptr);
}

} // namespace pinhole
