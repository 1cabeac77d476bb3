#include "ui/text/code_colors.h"

#include <QRegularExpression>

#include <array>

namespace pinhole {

QList<ColoredSpan> colorCode(const QString& line) {
    // One group for each of `inks`, in order. Whichever starts first wins, so a // in a string
    // begins no comment.
    static const QRegularExpression token(
        R"re((//.*)|(R"\(.*?\)"|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])')|)re"
        R"re((^\s*#\s*\w+|\b(?:if|else|for|each|while|do|switch|case|default|break|continue|return|class|struct|enum|namespace|using|template|)re"
        R"re(public|private|protected|virtual|override|final|const|constexpr|static|inline|explicit|auto|new|delete|this|try|catch|throw|)re"
        R"re(true|false|nullptr|uniform|in|out|flat|layout|discard)\b)|)re"
        R"re(\b(void|bool|char|int|float|double|size_t|u?int\d+_t|[dibu]?vec[234]|d?mat[234]|sampler\w+|[A-Z][a-z]\w*)\b|)re"
        R"re((\b0x[0-9A-Fa-f]+|\b\d[\d']*\.?\d*(?:e-?\d+)?[Ff]?))re");
    constexpr std::array inks{Ink::Muted, Ink::Good, Ink::Purple, Ink::Z, Ink::Orange};

    QList<ColoredSpan> spans;
    for (const QRegularExpressionMatch& match : token.globalMatch(line)) {
        spans.append({static_cast<int>(match.capturedStart()),
                      static_cast<int>(match.capturedLength()),
                      inks.at(match.lastCapturedIndex() - 1)});
    }
    return spans;
}

} // namespace pinhole
