#include "ui/code/code_editor.h"

#include "core/encoding.h"
#include "core/shader_text.h"
#include "render/typeface.h"
#include "ui/code/glossary.h"
#include "ui/code/highlighter.h"
#include "ui/code/typing.h"
#include "ui/look/theme.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QMenu>
#include <QMimeData>
#include <QPainter>
#include <QScrollBar>
#include <QStringListModel>
#include <QToolTip>

namespace pinhole {
namespace {

constexpr int lettersBeforeCompleting = 3;

QString helpFor(const QString& name) {
    const Term* term = termNamed(name);
    return term == nullptr ? QString()
                           : QString("<b>%1</b> %2")
                                 .arg(term->form.toHtmlEscaped(), term->help.toHtmlEscaped());
}

Ink inkOf(const Problem& problem) {
    return problem.fatal() ? Ink::Bad : Ink::Orange;
}

} // namespace

CodeEditor::CodeEditor(const QString& name)
    : gutter_(new QWidget(this)), highlighter_(new GlslHighlighter(document())),
      completer_(new QCompleter(this)) {
    setAccessibleName(name);
    setAccessibleDescription(tr("Tab indents. Escape leaves the editor."));
    setFrameShape(QFrame::NoFrame);
    setLineWrapMode(QPlainTextEdit::NoWrap);
    setAcceptDrops(false); // the window opens a dropped file
    gutter_->installEventFilter(this);

    completer_->setModel(new QStringListModel(completer_));
    completer_->setWidget(this);
    completer_->setCaseSensitivity(Qt::CaseInsensitive);
    connect(completer_, qOverload<const QString&>(&QCompleter::activated), this,
            &CodeEditor::takeCompletion);
    connect(completer_, qOverload<const QString&>(&QCompleter::highlighted), this,
            [this](const QString& word) { emit helpChanged(helpFor(word)); });

    connect(this, &QPlainTextEdit::blockCountChanged, this, &CodeEditor::placeGutter);
    connect(this, &QPlainTextEdit::updateRequest, gutter_, [this] { gutter_->update(); });
    connect(this, &QPlainTextEdit::cursorPositionChanged, this, [this] {
        markLines();
        const QString help = helpFor(typing::wordAt(textCursor()).selectedText());
        emit helpChanged(GlslHighlighter::inComment(textCursor()) ? QString()
                         : help.isEmpty() ? helpFor(typing::enclosingCall(textCursor()))
                                          : help);
    });
}

std::string CodeEditor::text() const {
    return document()
        ->toRawText()
        .replace(QChar::ParagraphSeparator, '\n')
        .replace(QChar::LineSeparator, '\n')
        .toStdString();
}

void CodeEditor::replaceText(const QString& text) {
    const int line = textCursor().blockNumber();
    const int scrolled = verticalScrollBar()->value();
    const int watched = watchedLine();
    QTextCursor all(document());
    all.select(QTextCursor::Document);
    all.insertText(text);
    setTextCursor(QTextCursor(document()->findBlockByNumber(std::min(line, blockCount() - 1))));
    verticalScrollBar()->setValue(scrolled);
    setWatchedLine(watched);
}

void CodeEditor::showProblems(std::vector<Problem> problems) {
    problems_ = std::move(problems);
    markLines();
}

void CodeEditor::goToLine(int line) {
    setTextCursor(
        QTextCursor(document()->findBlockByNumber(std::clamp(line, 1, blockCount()) - 1)));
    centerCursor();
}

void CodeEditor::setWatchedLine(int line) {
    watched_ = line < 1 || line > blockCount()
                   ? QTextCursor()
                   : QTextCursor(document()->findBlockByNumber(line - 1));
    markLines();
}

void CodeEditor::setTypeSize(int pixels) {
    // A style sheet on the application wins over setFont().
    const QFont type = codeFont(pixels);
    setStyleSheet(
        QString("QPlainTextEdit { font-family: '%1'; font-size: %2px; letter-spacing: -0.4px; }")
            .arg(QFontInfo(type).family())
            .arg(pixels));
    ensurePolished();
    completer_->popup()->setFont(type);
    setTabStopDistance(typing::indentWidth * QFontMetricsF(type).horizontalAdvance(' '));
    placeGutter();
}

void CodeEditor::markLines() {
    QList<QTextEdit::ExtraSelection> marks;
    const auto mark = [&](const QTextBlock& line, Color color) {
        if (line.isValid()) {
            QTextEdit::ExtraSelection& selection = marks.emplaceBack();
            selection.cursor = QTextCursor(line);
            selection.format.setBackground(toQt(color));
            selection.format.setProperty(QTextFormat::FullWidthSelection, true);
        }
    };
    const Palette& colors = currentPalette();
    mark(textCursor().block(), withAlpha(colors[Ink::Muted], 0.08F));
    mark(watched_.block(), withAlpha(colors.accent, 0.16F));
    for (const Problem& problem : problems_) {
        mark(document()->findBlockByNumber(problem.place.line - 1),
             withAlpha(colors[inkOf(problem)], 0.18F));
    }
    setExtraSelections(marks);
    gutter_->update();
}

void CodeEditor::placeGutter() {
    const int width =
        fontMetrics().horizontalAdvance(QString::number(std::max(blockCount(), 10))) + 14;
    setViewportMargins(width, 0, 0, 0);
    gutter_->setGeometry(0, 0, width, height());
}

void CodeEditor::paintGutter() {
    QPainter painter(gutter_);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(gutter_->rect(), toQt(currentPalette().panel));
    painter.setFont(font());
    for (QTextBlock line = firstVisibleBlock(); line.isValid(); line = line.next()) {
        const QRectF row = blockBoundingGeometry(line).translated(contentOffset());
        if (row.top() > viewport()->height()) {
            break;
        }
        const int number = line.blockNumber() + 1;
        const auto problem = std::ranges::find(problems_, number,
                                               [](const Problem& each) { return each.place.line; });
        const QRectF cell(2, row.top(), gutter_->width() - 4, fontMetrics().height());
        const bool marked = problem != problems_.end() || number == watchedLine();
        if (marked) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(problem != problems_.end() ? toQt(inkOf(*problem))
                                                        : toQt(currentPalette().accent));
            painter.drawRoundedRect(cell, 3, 3);
        }
        painter.setPen(
            toQt(marked ? currentPalette().panel : withAlpha(currentPalette()[Ink::Muted], 0.8F)));
        painter.drawText(cell.adjusted(0, 0, -4, 0), Qt::AlignRight, QString::number(number));
    }
}

bool CodeEditor::eventFilter(QObject* watched, QEvent* event) {
    if (watched == gutter_ && event->type() == QEvent::Paint) {
        paintGutter();
    }
    return QPlainTextEdit::eventFilter(watched, event);
}

void CodeEditor::requestWatch() {
    const QTextCursor chosen =
        textCursor().hasSelection() ? textCursor() : typing::wordAt(textCursor());
    emit watchRequested(chosen.selectedText().simplified(),
                        document()->findBlock(chosen.selectionEnd()).blockNumber() + 1);
}

std::function<void()> CodeEditor::commandFor(const QKeyEvent& key) {
    if (key.modifiers().testFlag(Qt::ControlModifier) &&
        !key.modifiers().testFlag(Qt::AltModifier)) {
        switch (key.key()) {
        case Qt::Key_Space:
            return [this] { complete(true); };
        case Qt::Key_Slash:
            return [this] { typing::toggleComment(textCursor()); };
        case Qt::Key_W:
            return [this] { requestWatch(); };
        case Qt::Key_F:
            return [this] { emit findRequested(); };
        case Qt::Key_S:
            return [this] { emit saveRequested(); };
        case Qt::Key_Y:
            return [this] { redo(); };
        case Qt::Key_Plus:
        case Qt::Key_Equal:
            return [this] { emit zoomRequested(1); };
        case Qt::Key_Minus:
            return [this] { emit zoomRequested(-1); };
        default:
            return {};
        }
    }
    switch (key.key()) {
    case Qt::Key_Tab:
        return [this] { typing::indent(textCursor()); };
    case Qt::Key_Backtab:
        return [this] { typing::unindent(textCursor()); };
    case Qt::Key_Escape:
        return [this] { emit escaped(); };
    case Qt::Key_Return:
    case Qt::Key_Enter:
        return [this] {
            QTextCursor cursor = textCursor();
            typing::breakLine(cursor);
            setTextCursor(cursor);
        };
    default:
        return {};
    }
}

bool CodeEditor::event(QEvent* event) {
    if (const auto* key = dynamic_cast<QKeyEvent*>(event);
        key != nullptr && event->type() == QEvent::ShortcutOverride) {
        // These scroll the text, but in full screen they are a presenter's clicker.
        const bool pages = key->key() == Qt::Key_PageDown || key->key() == Qt::Key_PageUp;
        if (pages || commandFor(*key)) {
            event->setAccepted(!pages || !window()->isFullScreen());
            return true;
        }
    }
    if (event->type() == QEvent::PaletteChange && isVisible()) {
        highlighter_->rehighlight();
        markLines();
    }
    if (event->type() == QEvent::Show) {
        highlighter_->rehighlight(); // the theme may have changed meanwhile
    }
    return QPlainTextEdit::event(event);
}

bool CodeEditor::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::MouseButtonPress) {
        setTabChangesFocus(false);
    }
    const auto* help = dynamic_cast<QHelpEvent*>(event);
    if (help == nullptr) {
        return QPlainTextEdit::viewportEvent(event);
    }
    const QTextCursor at = cursorForPosition(help->pos());
    const auto problem = std::ranges::find(problems_, at.blockNumber() + 1,
                                           [](const Problem& each) { return each.place.line; });
    QToolTip::showText(help->globalPos(),
                       problem != problems_.end()
                           ? "<p>" + qt(problem->cause).toHtmlEscaped() + "</p>"
                           : helpFor(typing::wordAt(at).selectedText()),
                       this);
    return true;
}

/// Whoever is only tabbing through the window passes on. Any other key, or a click, makes Tab
/// indent.
void CodeEditor::focusInEvent(QFocusEvent* event) {
    setTabChangesFocus(event->reason() == Qt::TabFocusReason ||
                       event->reason() == Qt::BacktabFocusReason);
    QPlainTextEdit::focusInEvent(event);
}

void CodeEditor::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Shift) {
        setTabChangesFocus(false);
    }
    QAbstractItemView* popup = completer_->popup();
    const int key = event->key();
    if (popup->isVisible()) {
        // Enter takes a word only once one has been chosen, so that it never changes what was
        // typed.
        const bool enters = key == Qt::Key_Return || key == Qt::Key_Enter;
        const bool chosen = popup->currentIndex().isValid();
        if (key == Qt::Key_Tab || (enters && chosen)) {
            takeCompletion(
                (chosen ? popup->currentIndex() : completer_->completionModel()->index(0, 0))
                    .data()
                    .toString());
            return;
        }
        if (key == Qt::Key_Escape) {
            popup->hide();
            return;
        }
    }
    if (const std::function<void()> command = commandFor(*event)) {
        popup->hide();
        command();
        return;
    }
    if (event->text() == "}") {
        QTextCursor cursor = textCursor();
        typing::alignClosingBrace(cursor);
    }
    const int revision = document()->revision();
    QPlainTextEdit::keyPressEvent(event);
    const bool typed = document()->revision() != revision && event->text().size() == 1 &&
                       event->text()[0].isPrint();
    if (typed || (popup->isVisible() && key == Qt::Key_Backspace)) {
        complete(false);
    } else if (key != Qt::Key_Shift) {
        popup->hide();
    }
}

void CodeEditor::takeCompletion(const QString& word) {
    completer_->popup()->hide();
    QTextCursor cursor = textCursor();
    cursor.setPosition(typing::wordAt(cursor).selectionStart(), QTextCursor::KeepAnchor);
    cursor.insertText(word);
}

void CodeEditor::complete(bool asked) {
    const QTextCursor word = typing::wordAt(textCursor());
    const QString prefix =
        word.selectedText().left(textCursor().position() - word.selectionStart());
    QAbstractItemView* popup = completer_->popup();
    if (!asked && (prefix.size() < lettersBeforeCompleting || prefix != word.selectedText() ||
                   GlslHighlighter::inComment(textCursor()))) {
        popup->hide();
        return;
    }
    static const QRegularExpression nameOrComment(R"(//.*|(?s:/\*.*?\*/)|\b([A-Za-z_]\w{2,}))");
    QStringList names = knownWords();
    for (const QRegularExpressionMatch& match : nameOrComment.globalMatch(toPlainText())) {
        if (match.hasCaptured(1) && match.capturedStart() != word.selectionStart() &&
            match.capturedView().startsWith(prefix, Qt::CaseInsensitive)) {
            names.append(match.captured());
        }
    }
    // A word that is already whole needs no list in the way of the arrow keys.
    if (!asked && names.contains(prefix)) {
        popup->hide();
        return;
    }
    names.removeDuplicates();
    names.sort(Qt::CaseInsensitive);
    static_cast<QStringListModel*>(completer_->model())->setStringList(names);
    completer_->setCompletionPrefix(prefix);
    QRect place =
        cursorRect().translated(gutter_->width() - fontMetrics().horizontalAdvance(prefix), 2);
    place.setWidth(popup->sizeHintForColumn(0) + 28);
    completer_->complete(place);
}

void CodeEditor::wheelEvent(QWheelEvent* event) {
    if (event->modifiers().testFlag(Qt::ControlModifier)) {
        emit zoomRequested(event->angleDelta().y() > 0 ? 1 : -1);
    } else {
        QPlainTextEdit::wheelEvent(event);
    }
}

void CodeEditor::resizeEvent(QResizeEvent* event) {
    QPlainTextEdit::resizeEvent(event);
    placeGutter();
}

void CodeEditor::contextMenuEvent(QContextMenuEvent* event) {
    if (!textCursor().hasSelection() && event->reason() == QContextMenuEvent::Mouse) {
        setTextCursor(cursorForPosition(event->pos()));
    }
    QMenu* menu = createStandardContextMenu();
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addSeparator();
    menu->addAction(tr("&Watch this\tCtrl+W"), this, &CodeEditor::requestWatch);
    menu->addAction(tr("&Find\tCtrl+F"), this, &CodeEditor::findRequested);
    menu->addAction(tr("Co&mment out or in\tCtrl+/"), this,
                    [this] { typing::toggleComment(textCursor()); });
    menu->popup(event->globalPos());
}

void CodeEditor::insertFromMimeData(const QMimeData* source) {
    const std::string pasted = source->text().toStdString();
    const size_t replaced = textCursor().selectionEnd() - textCursor().selectionStart();
    if (pasted.size() + text().size() > maxShaderBytes + replaced) {
        emit helpChanged(tr("<b>Not pasted:</b> a shader may have at most 1 MB."));
        return;
    }
    insertPlainText(qt(decodeText(pasted)));
}

} // namespace pinhole
