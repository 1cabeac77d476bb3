#pragma once

#include <QSyntaxHighlighter>

namespace pinhole {

class GlslHighlighter final : public QSyntaxHighlighter {
public:
    using QSyntaxHighlighter::QSyntaxHighlighter;

    /// Whether what comes just before the cursor is part of a comment.
    static bool inComment(const QTextCursor& cursor);

private:
    void highlightBlock(const QString& line) override;
};

} // namespace pinhole
