#pragma once

#include <QList>

class QAction;
class QMainWindow;
class QMenu;

namespace pinhole {

/// Every command of the window with its text and key, laid out in the menu bar. The window and the
/// open lab's page connect them.
struct Actions {
    explicit Actions(QMainWindow& window);

    QAction* open;
    QAction* save;
    QAction* exportPicture;
    QAction* forgetModel;
    QAction* quit;

    QAction* undo;
    QAction* redo;
    QAction* reset;

    QAction* home;
    QAction* back;
    QAction* nextStep;
    QAction* previousStep;

    QAction* pause;
    QAction* tickForward;
    QAction* tickBack;
    QAction* rewind;

    QAction* dark;
    QAction* motion;
    QAction* fullScreen;
    QAction* allReadouts;
    QAction* underTheHood;
    QAction* resetLayout;
    QMenu* panels;

    QAction* source;
    QAction* shortcuts;

    QList<QAction*> all;
    QList<QAction*> needingLab;
};

} // namespace pinhole
