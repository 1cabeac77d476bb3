#include "ui/code/bars.h"

#include "render/typeface.h"
#include "ui/look/icons.h"
#include "ui/look/layouts.h"
#include "ui/look/theme.h"

#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QToolButton>

namespace pinhole {
namespace {

constexpr QMargins margins(8, 2, 4, 2);

} // namespace

FindBar::FindBar() : words_(new QLineEdit), count_(makeLabel("", "muted")) {
    auto* row = makeLayout<QHBoxLayout>(this, margins, 4);
    words_->setAccessibleName(tr("Find"));
    words_->setPlaceholderText(tr("Find"));
    row->addWidget(words_, 1);
    row->addWidget(count_);
    const auto add = [&](Symbol symbol, const QString& name, const std::function<void()>& action) {
        QToolButton* button = makeIconButton(symbol, name);
        connect(button, &QToolButton::clicked, this, action);
        row->addWidget(button);
    };
    add(Symbol::Up, tr("Previous match"), [this] { find(true, false); });
    add(Symbol::Down, tr("Next match"), [this] { find(false, false); });
    add(Symbol::Close, tr("Stop finding"), [this] { dismiss(); });
    connect(words_, &QLineEdit::textEdited, this, [this] { find(false, true); });
    hide();
}

void FindBar::open(QPlainTextEdit& editor) {
    editor_ = &editor;
    if (editor.textCursor().hasSelection()) {
        words_->setText(editor.textCursor().selectedText().left(100));
    }
    count_->clear();
    show();
    words_->setFocus();
    words_->selectAll();
}

void FindBar::find(bool backwards, bool fromSelectionStart) {
    const QString words = words_->text();
    const QTextDocument::FindFlags flags =
        backwards ? QTextDocument::FindBackward : QTextDocument::FindFlags();
    QTextCursor from = editor_->textCursor();
    if (fromSelectionStart) {
        from.setPosition(from.selectionStart());
    }
    QTextCursor found = editor_->document()->find(words, from, flags);
    if (found.isNull()) {
        from.movePosition(backwards ? QTextCursor::End : QTextCursor::Start);
        found = editor_->document()->find(words, from, flags);
    }
    if (!found.isNull()) {
        editor_->setTextCursor(found);
    }
    const QString text = editor_->toPlainText();
    count_->setText(
        words.isEmpty() ? QString()
        : found.isNull()
            ? tr("none")
            : tr("%1 of %2")
                  .arg(text.left(found.selectionEnd()).count(words, Qt::CaseInsensitive))
                  .arg(text.count(words, Qt::CaseInsensitive)));
}

void FindBar::dismiss() {
    editor_->setFocus();
    hide();
}

void FindBar::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        find(event->modifiers().testFlag(Qt::ShiftModifier), false);
    } else if (event->key() == Qt::Key_Escape) {
        dismiss();
    } else {
        QWidget::keyPressEvent(event);
    }
}

WatchBar::WatchBar(Workspace& workspace)
    : workspace_(workspace), expression_(new QLineEdit), place_(makeLabel("", "muted")),
      stop_(makeIconButton(Symbol::Close, tr("Stop watching"))) {
    auto* row = makeLayout<QHBoxLayout>(this, margins, 6);
    expression_->setAccessibleName(tr("Watch"));
    expression_->setPlaceholderText(tr("an expression, at the cursor's line"));
    expression_->setToolTip(
        tr("Type an expression and press Enter, or select one in the code and press Ctrl+W."));
    row->addWidget(makeLabel(tr("Watch")));
    row->addWidget(expression_, 1);
    row->addWidget(place_);
    row->addWidget(stop_);
    connect(expression_, &QLineEdit::returnPressed, this,
            [this] { emit entered(expression_->text().trimmed()); });
    connect(stop_, &QToolButton::clicked, this, [this] { workspace_.set("watch", std::string()); });
    connect(&workspace, &Workspace::changed, this, &WatchBar::refresh);
    refresh();
}

void WatchBar::edit() {
    expression_->setFocus();
    expression_->selectAll();
}

void WatchBar::refresh() {
    const auto setting = [this](std::string_view key) {
        return qt(exactText(workspace_.session().value(key)));
    };
    const QString expression = setting("watch");
    if (std::exchange(shown_, expression) != expression) {
        expression_->setText(expression);
    }
    place_->setText(setting("watch.line") == "0"
                        ? tr("end of %1").arg(setting("watch.stage"))
                        : tr("%1, line %2").arg(setting("watch.stage"), setting("watch.line")));
    place_->setVisible(!expression.isEmpty());
    stop_->setVisible(!expression.isEmpty());
}

NoticeBar::NoticeBar() : text_(makeLabel("")), button_(makeButton("", "segment")) {
    auto* row = makeLayout<QHBoxLayout>(this, margins, 6);
    text_->setWordWrap(true);
    text_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    text_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    row->addWidget(text_, 1);
    row->addWidget(button_);
    connect(button_, &QPushButton::clicked, this, [this] {
        const std::function<void()> action = action_;
        action();
    }); // it may replace itself
    hide();
}

void NoticeBar::say(const QString& text, Ink ink, const QString& button,
                    std::function<void()> action) {
    constexpr qsizetype mostLetters = 220;
    action_ = std::move(action);
    text_->setText(text.size() > mostLetters ? text.first(mostLetters) + "…" : text);
    if (const QString style = "color: " + toQt(ink).name(); text_->styleSheet() != style) {
        text_->setStyleSheet(style);
    }
    button_->setText(button);
    button_->setAccessibleName(button);
    button_->setVisible(!button.isEmpty());
    setVisible(!text.isEmpty());
}

} // namespace pinhole
