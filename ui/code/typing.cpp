#include "ui/code/typing.h"

#include <QTextBlock>
#include <QTextDocument>

#include <functional>

namespace pinhole::typing {
namespace {

bool inName(QChar c) {
    return c.isLetterOrNumber() || c == '_';
}

QString indentationOf(const QString& line) {
    return line.first(std::ranges::find_if_not(line, [](QChar c) { return c.isSpace(); }) -
                      line.begin());
}

/// The position of the bracket that is still open at `position`, or -1.
int openBracket(const QTextDocument& document, int position, QChar opening, QChar closing,
                int reach) {
    int depth = 0;
    for (int at = position - 1; at >= std::max(position - reach, 0); --at) {
        const QChar c = document.characterAt(at);
        depth += c == closing ? 1 : c == opening ? -1 : 0;
        if (depth < 0) {
            return at;
        }
    }
    return -1;
}

QList<QTextBlock> selectedLines(const QTextCursor& cursor) {
    QList<QTextBlock> lines{cursor.document()->findBlock(cursor.selectionStart())};
    while (lines.last().next().isValid() &&
           lines.last().next().position() < cursor.selectionEnd()) {
        lines.append(lines.last().next());
    }
    return lines;
}

void replace(const QTextBlock& line, qsizetype column, qsizetype length, const QString& text) {
    QTextCursor cursor(line);
    cursor.setPosition(line.position() + static_cast<int>(column));
    cursor.setPosition(cursor.position() + static_cast<int>(length), QTextCursor::KeepAnchor);
    cursor.insertText(text);
}

void editLines(QTextCursor& cursor, const std::function<void(const QTextBlock&)>& edit) {
    cursor.beginEditBlock();
    std::ranges::for_each(selectedLines(cursor), edit);
    cursor.endEditBlock();
}

} // namespace

void breakLine(QTextCursor& cursor) {
    cursor.beginEditBlock();
    cursor.removeSelectedText();
    const QString before = cursor.block().text().first(cursor.positionInBlock());
    const QString indentation = indentationOf(before);
    const bool opens = before.section("//", 0, 0).trimmed().endsWith('{');
    cursor.insertText("\n" + indentation + QString(opens ? indentWidth : 0, ' '));
    if (opens && cursor.document()->characterAt(cursor.position()) == '}') {
        const int inside = cursor.position();
        cursor.insertText("\n" + indentation);
        cursor.setPosition(inside);
    }
    cursor.endEditBlock();
}

void alignClosingBrace(QTextCursor& cursor) {
    const int partner = openBracket(*cursor.document(), cursor.position(), '{', '}', 100'000);
    if (partner >= 0 && !cursor.hasSelection() && cursor.block().text().trimmed().isEmpty()) {
        replace(cursor.block(), 0, cursor.block().length() - 1,
                indentationOf(cursor.document()->findBlock(partner).text()));
    }
}

void indent(QTextCursor cursor) {
    if (!cursor.hasSelection()) {
        cursor.insertText(QString(indentWidth - cursor.positionInBlock() % indentWidth, ' '));
        return;
    }
    editLines(cursor,
              [](const QTextBlock& line) { replace(line, 0, 0, QString(indentWidth, ' ')); });
}

void unindent(QTextCursor cursor) {
    editLines(cursor, [](const QTextBlock& line) {
        replace(line, 0,
                std::min<qsizetype>(indentationOf(line.text()).size(),
                                    line.text().startsWith('\t') ? 1 : indentWidth),
                "");
    });
}

void toggleComment(QTextCursor cursor) {
    const bool commented = std::ranges::all_of(selectedLines(cursor), [](const QTextBlock& line) {
        return line.text().trimmed().isEmpty() || line.text().trimmed().startsWith("//");
    });
    editLines(cursor, [commented](const QTextBlock& line) {
        const QString code = line.text().trimmed();
        if (!code.isEmpty()) {
            replace(line, indentationOf(line.text()).size(),
                    !commented               ? 0
                    : code.startsWith("// ") ? 3
                                             : 2,
                    commented ? "" : "// ");
        }
    });
}

QTextCursor wordAt(QTextCursor cursor) {
    int start = cursor.position();
    int end = start;
    while (inName(cursor.document()->characterAt(start - 1))) {
        --start;
    }
    while (inName(cursor.document()->characterAt(end))) {
        ++end;
    }
    cursor.setPosition(start);
    cursor.setPosition(end, QTextCursor::KeepAnchor);
    return cursor;
}

QString enclosingCall(const QTextCursor& cursor) {
    const int open = openBracket(*cursor.document(), cursor.position(), '(', ')', 300);
    if (open < 0) {
        return {};
    }
    QTextCursor name = cursor;
    name.setPosition(open);
    return wordAt(name).selectedText();
}

} // namespace pinhole::typing
