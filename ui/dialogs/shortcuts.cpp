#include "ui/dialogs/dialogs.h"
#include "ui/look/layouts.h"
#include "ui/look/theme.h"

#include <QAction>
#include <QDialog>
#include <QLabel>

namespace pinhole {

void showShortcuts(const QList<QAction*>& actions, QWidget* parent) {
    using Rows = QList<std::pair<QString, QString>>;
    const Rows mouse{
        {QDialog::tr("Drag a ring"), QDialog::tr("Move that point")},
        {QDialog::tr("Click a ring"), QDialog::tr("Show its x, y and z grips")},
        {QDialog::tr("Enter, then arrows"), QDialog::tr("Take the next ring, and move it")},
        {QDialog::tr("Space, then arrows"), QDialog::tr("Point; Enter clicks, Space drags")},
        {QDialog::tr("Drag, or arrows"), QDialog::tr("Orbit")},
        {QDialog::tr("Right-drag, or Shift+drag"), QDialog::tr("Pan")},
        {QDialog::tr("Shift+arrows"), QDialog::tr("Pan")},
        {QDialog::tr("Wheel, pinch, + and −"), QDialog::tr("Zoom")},
        {QDialog::tr("Shift+two fingers"), QDialog::tr("Pan")},
        {QDialog::tr("Drag a number, or ↑ ↓"), QDialog::tr("Change it")},
        {QDialog::tr("Comma, full stop"), QDialog::tr("Previous or next stage")},
        {QDialog::tr("Tab, then Enter"), QDialog::tr("Go to a control, and press it")},
        {QDialog::tr("Esc"), QDialog::tr("Leave a ring or code; a game's menu")},
        {QDialog::tr("Ctrl+W in code"), QDialog::tr("Watch the selection")},
        {QDialog::tr("Ctrl+Space in code"), QDialog::tr("Complete")},
        {QDialog::tr("Ctrl+F in code"), QDialog::tr("Find")},
    };
    Rows keys;
    for (const QAction* action : actions) {
        if (!action->shortcut().isEmpty()) {
            keys.append(
                {action->shortcut().toString(QKeySequence::NativeText), action->iconText()});
        }
    }

    auto* dialog = new QDialog(parent);
    dialog->setObjectName("shortcuts");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(QDialog::tr("Shortcuts"));
    auto* grid = makeLayout<QGridLayout>(dialog, {24, 18, 24, 22}, 6);
    const qsizetype half = (keys.size() + 1) / 2;
    int column = 0;
    for (const auto& [heading, rows] : {std::pair(QDialog::tr("In a view"), mouse),
                                        {QDialog::tr("Anywhere"), keys.first(half)},
                                        {QString(), keys.sliced(half)}}) {
        grid->addWidget(makeLabel(heading, "heading"), 0, column, 1, 2);
        int row = 1;
        for (const auto& [key, effect] : rows) {
            grid->addWidget(makeLabel(key, "key"), row, column, Qt::AlignRight);
            grid->addWidget(makeLabel(effect), row++, column + 1);
        }
        grid->setColumnMinimumWidth(column + 2, column < 6 ? 16 : 0);
        column += 3;
    }
    dialog->show();
}

} // namespace pinhole
