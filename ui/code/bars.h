#pragma once
// The strips under the editor.

#include "ui/workspace.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QPushButton;
class QToolButton;

namespace pinhole {

/// Finds as the user types. Enter goes on, Shift+Enter back, and Escape puts it away.
class FindBar : public QWidget {
    Q_OBJECT

public:
    FindBar();

    void open(QPlainTextEdit& editor);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void find(bool backwards, bool fromSelectionStart);
    void dismiss();

    QPlainTextEdit* editor_ = nullptr;
    QLineEdit* words_;
    QLabel* count_;
};

/// The watched expression, and where it is evaluated.
class WatchBar : public QWidget {
    Q_OBJECT

public:
    explicit WatchBar(Workspace& workspace);

    void edit();

signals:
    void entered(const QString& expression);

private:
    void refresh();

    Workspace& workspace_;
    QLineEdit* expression_;
    QLabel* place_;
    QToolButton* stop_;
    QString shown_;
};

/// A sentence, and perhaps a button that acts on it. Hidden while it has nothing to say.
class NoticeBar : public QWidget {
    Q_OBJECT

public:
    NoticeBar();

    void say(const QString& text, Ink ink, const QString& button, std::function<void()> action);

private:
    QLabel* text_;
    QPushButton* button_;
    std::function<void()> action_;
};

} // namespace pinhole
