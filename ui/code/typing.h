#pragma once
// What keys do to code beyond inserting themselves. Each is one step of undo.

#include <QTextCursor>

namespace pinhole::typing {

inline constexpr int indentWidth = 4;

/// Keeps the indentation, and deepens it after an opening brace.
void breakLine(QTextCursor& cursor);

/// Before a closing brace is typed on a blank line: goes back to the depth of its partner.
void alignClosingBrace(QTextCursor& cursor);

/// Of the selected lines. With no selection, indenting inserts spaces up to the next stop.
void indent(QTextCursor cursor);
void unindent(QTextCursor cursor);
void toggleComment(QTextCursor cursor);

/// The name that the cursor is in or beside, selected.
QTextCursor wordAt(QTextCursor cursor);

/// The function between whose brackets the cursor stands, or empty.
QString enclosingCall(const QTextCursor& cursor);

} // namespace pinhole::typing
