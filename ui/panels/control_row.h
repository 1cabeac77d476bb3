#pragma once

#include "ui/panels/editor.h"

class QPushButton;

namespace pinhole {

/// The label, control and tooltip of one setting or action, kept in step with the workspace.
class ControlRow : public QWidget {
    Q_OBJECT

public:
    ControlRow(Workspace& workspace, const std::string& key);

protected:
    void paintEvent(QPaintEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void enterEvent(QEnterEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    QPushButton* addButton(const Field& field);
    void addAction(const Action& action);
    void refresh();

    Workspace& workspace_;
    std::string key_;
    QString label_;
    Ink ink_ = Ink::Text;
    Editor editor_;
    std::optional<Value> shown_;
    bool highlighted_ = false;
};

/// The keys of every setting, action and export that has a control.
std::vector<std::string> controlKeys(const Schema& schema);

/// Its help, and the key that scripts and lessons know it by.
QString toolTipFor(const Field& field);

} // namespace pinhole
