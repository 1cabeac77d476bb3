#pragma once

#include "core/findings.h"

#include <QPlainTextEdit>

class QCompleter;
class QSyntaxHighlighter;

namespace pinhole {

/// One shader's text, with line numbers, colours, marks, completion and help.
class CodeEditor : public QPlainTextEdit {
    Q_OBJECT

public:
    explicit CodeEditor(const QString& name);

    /// As one step that can be undone. The cursor and the scrolling stay where they are.
    void replaceText(const QString& text);

    /// The text with its no-break spaces, which toPlainText() would change.
    [[nodiscard]] std::string text() const;

    void showProblems(std::vector<Problem> problems);
    void goToLine(int line);

    /// From 1, or 0 for none. It follows its line through edits.
    [[nodiscard]] int watchedLine() const {
        return watched_.isNull() ? 0 : watched_.blockNumber() + 1;
    }
    void setWatchedLine(int line);

    void setTypeSize(int pixels);

    bool eventFilter(QObject* watched, QEvent* event) override;

signals:
    void watchRequested(const QString& expression, int line);
    void findRequested();
    void saveRequested();
    void zoomRequested(int steps);
    void escaped();
    void helpChanged(const QString& html);

protected:
    bool event(QEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void insertFromMimeData(const QMimeData* source) override;

private:
    /// What one of our own keys does; empty for any other.
    [[nodiscard]] std::function<void()> commandFor(const QKeyEvent& key);
    void complete(bool asked);
    void takeCompletion(const QString& word);
    void requestWatch();
    void placeGutter();
    void paintGutter();
    void markLines();

    QWidget* gutter_;
    QSyntaxHighlighter* highlighter_;
    QCompleter* completer_;
    std::vector<Problem> problems_;
    QTextCursor watched_;
};

} // namespace pinhole
