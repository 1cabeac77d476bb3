#pragma once

#include "ui/panels/control_row.h"

#include <QScrollArea>

class QPushButton;
class QVBoxLayout;

namespace pinhole {

/// The few controls that matter now, and under them the rest, folded away.
class ControlsPanel : public QScrollArea {
    Q_OBJECT

public:
    explicit ControlsPanel(Workspace& workspace);

private:
    void arrange();

    Workspace& workspace_;
    QVBoxLayout* list_;
    QPushButton* more_;
    std::map<std::string, ControlRow*> rows_; ///< made when first shown
    std::vector<std::string> front_;
    bool unfolded_ = false;
};

} // namespace pinhole
