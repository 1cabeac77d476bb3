#include "ui/code/highlighter.h"

#include "ui/code/glossary.h"
#include "ui/look/theme.h"
#include "ui/text/code_colors.h"

#include <QRegularExpression>
#include <QTextCursor>

namespace pinhole {
namespace {

constexpr int insideBlockComment = 1;
constexpr qsizetype longestColoredLine = 4000;

struct Scan {
    QString code; ///< the line with its comments blanked
    QList<std::pair<int, int>> comments;
    bool endsInBlockComment = false;
    bool endsInComment = false;
};

Scan scan(const QString& line, bool open) {
    Scan result{.code = line};
    static const QRegularExpression opening(R"(//|/\*)");
    for (qsizetype at = 0; open || at < line.size(); open = false) {
        const qsizetype start = open ? 0 : line.indexOf(opening, at);
        if (start < 0) {
            break;
        }
        const bool block = open || line[start + 1] == '*';
        const qsizetype close = block ? line.indexOf("*/", open ? 0 : start + 2) : -1;
        at = close < 0 ? line.size() : close + 2;
        result.endsInComment = close < 0;
        result.endsInBlockComment = block && close < 0;
        result.comments.emplaceBack(start, at - start);
        std::fill(result.code.begin() + start, result.code.begin() + at, ' ');
    }
    return result;
}

} // namespace

bool GlslHighlighter::inComment(const QTextCursor& cursor) {
    return scan(cursor.block().text().first(cursor.positionInBlock()),
                cursor.block().previous().userState() == insideBlockComment)
        .endsInComment;
}

void GlslHighlighter::highlightBlock(const QString& line) {
    const Scan scanned = scan(line, previousBlockState() == insideBlockComment);
    setCurrentBlockState(scanned.endsInBlockComment ? insideBlockComment : 0);
    const QString code = scanned.code.left(longestColoredLine);
    for (const ColoredSpan& span : colorCode(code)) {
        setFormat(span.start, span.length, toQt(span.ink));
    }
    static const QRegularExpression word(R"(\b(?!uniform\b|discard\b)[A-Za-z_]\w*)");
    for (const QRegularExpressionMatch& match : word.globalMatch(code)) {
        if (termNamed(match.captured()) != nullptr) {
            setFormat(static_cast<int>(match.capturedStart()),
                      static_cast<int>(match.capturedLength()), toQt(Ink::Teal));
        }
    }
    for (const auto& [start, length] : scanned.comments) {
        setFormat(start, length, toQt(Ink::Muted));
    }
}

} // namespace pinhole
