#include "ui/text/prose_view.h"

#include "assets/images.h"
#include "assets/qt_image.h"
#include "course/playback.h"
#include "render/typeface.h"
#include "ui/look/theme.h"

#include <QDesktopServices>
#include <QPainter>
#include <QRegularExpression>
#include <QTextBlock>
#include <QWheelEvent>

namespace pinhole {
namespace {

constexpr int formulaObject = QTextFormat::UserObject + 1;
constexpr int insetProperty = QTextFormat::UserProperty + 1;
constexpr double formulaScale = 1.17;    // the formula type is small for its size
constexpr double deepestSubscript = 0.4; // ems
constexpr int widestPicture = 300;

/// No line breaks between a number and its unit, or within "C++".
QString withUnitsAttached(QString markdown) {
    static const QRegularExpression space(R"(\b(\d+) (?=([kcm]?m|m?s|k?N|kg|[KM]i?B|px)\b))");
    static const QRegularExpression language(R"(\bC\+\+)");
    markdown.replace(language, QStringLiteral(u"C\u2060+\u2060+"));
    return markdown.replace(space, QString(R"(\1)") + QChar::Nbsp);
}

/// Loads pictures from the lesson's own folder, and nothing else.
class LessonDocument final : public QTextDocument {
public:
    LessonDocument(const Lesson& lesson, QObject* parent)
        : QTextDocument(parent), lesson_{.path = lesson.path} {}

protected:
    QVariant loadResource(int /*type*/, const QUrl& name) override {
        // Given nothing, Qt would try the name as a path itself.
        QImage picture(1, 1, QImage::Format_ARGB32);
        picture.fill(Qt::transparent);
        try {
            picture = toQImage(
                readImage(lessonFile(lesson_, name.toString(QUrl::PrettyDecoded).toStdString())));
            picture.setDevicePixelRatio(
                std::max(1.0, static_cast<double>(picture.width()) / widestPicture));
        } catch (const Error&) { // NOLINT(bugprone-empty-catch): checkLesson() has reported it
        }
        addResource(ImageResource, name, picture);
        return picture;
    }

private:
    Lesson lesson_;
};

} // namespace

ProseView::ProseView(const Prose& prose, const Lesson& lesson, Workspace& workspace, int pixels)
    : workspace_(workspace), pixels_(pixels) {
    auto* text = new LessonDocument(lesson, this);
    text->setUndoRedoEnabled(false);
    text->setDefaultFont(interfaceFont(pixels));
    text->setMarkdown(withUnitsAttached(qt(prose.markdown)),
                      QTextDocument::MarkdownFeatures(QTextDocument::MarkdownDialectGitHub) |
                          QTextDocument::MarkdownNoHTML);
    text->setDocumentMargin(0);
    text->documentLayout()->registerHandler(formulaObject, this);
    setFont(interfaceFont(pixels));
    setDocument(text);
    setOpenLinks(false);
    setAcceptDrops(false);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(prose.links.empty() ? Qt::NoFocus : Qt::TabFocus);

    placeInsets(prose);
    styleBlocks();
    refresh();
    setAccessibleName(spoken());

    const auto fit = [this](QSizeF size) {
        setFixedHeight(static_cast<int>(std::ceil(size.height())) + 1);
    };
    connect(text->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this, fit);
    connect(this, &QTextBrowser::anchorClicked, this, &ProseView::follow);
    for (const auto signal : {&Workspace::changed, &Workspace::found}) {
        connect(&workspace, signal, this, [this] {
            if (isVisible()) {
                refresh();
            }
        });
    }
    fit(text->size());
}

void ProseView::placeInsets(const Prose& prose) {
    QTextCursor cursor(document());
    for (const Prose::Inset& source : prose.formulas) {
        cursor = document()->find(qt(Prose::placeholder), cursor);
        if (cursor.isNull()) {
            break;
        }
        QTextCharFormat format;
        format.setObjectType(formulaObject);
        format.setProperty(insetProperty, static_cast<int>(insets_.size()));
        insets_.push_back({.source = source, .position = cursor.selectionStart()});
        cursor.insertText(QString(QChar::ObjectReplacementCharacter), format);
        // Qt may break the line after any object, so a comma becomes part of it.
        while (!source.display &&
               QString(".,:;?!)°").contains(document()->characterAt(cursor.position()))) {
            insets_.back().trailing += document()->characterAt(cursor.position());
            cursor.deleteChar();
        }
        if (source.display) {
            QTextBlockFormat centered;
            centered.setAlignment(Qt::AlignHCenter);
            cursor.mergeBlockFormat(centered);
        }
    }
}

void ProseView::styleBlocks() {
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        QTextBlockFormat format = block.blockFormat();
        const bool code = format.hasProperty(QTextFormat::BlockCodeLanguage);
        const bool tight = code || block.textList() != nullptr;
        format.setNonBreakableLines(false);
        format.setTopMargin(block.previous().isValid() ? (tight ? 2 : 0.55 * pixels_) : 0);
        format.setBottomMargin(0);
        format.setLineHeight(1.36 * pixels_, QTextBlockFormat::MinimumHeight);
        QTextCursor(block).setBlockFormat(format);

        for (const QTextLayout::FormatRange& range : block.textFormats()) {
            if (code || range.format.fontFixedPitch() ||
                range.format.hasProperty(QTextFormat::FontFamilies)) {
                QTextCursor cursor(block);
                cursor.setPosition(block.position() + range.start);
                cursor.setPosition(cursor.position() + range.length, QTextCursor::KeepAnchor);
                QTextCharFormat fixed = range.format;
                fixed.clearProperty(QTextFormat::FontPointSize);
                fixed.setFont(codeFont(pixels_ - 2));
                cursor.setCharFormat(fixed);
            }
        }
    }
    document()->setIndentWidth(20);
}

void ProseView::refresh() {
    for (Inset& inset : insets_) {
        if (!inset.spoken.empty() && inset.source.tex.find(R"(\value)") == std::string::npos) {
            continue;
        }
        const Formula formula = liveFormula(inset.source.tex, workspace_.shown().schema());
        if (std::string spoken = spokenText(formula); spoken != inset.spoken) {
            inset.spoken = std::move(spoken);
            inset.typeset = typeset(formula, inset.source.display);
            // Qt can stand an object on the baseline or centre it, and nothing between.
            const bool hangs = inset.source.display || inset.typeset.descent > deepestSubscript;
            QTextCharFormat format;
            format.setVerticalAlignment(hangs ? QTextCharFormat::AlignMiddle
                                              : QTextCharFormat::AlignNormal);
            QTextCursor cursor(document());
            cursor.setPosition(inset.position);
            cursor.setPosition(inset.position + 1, QTextCursor::KeepAnchor);
            cursor.mergeCharFormat(format);
            document()->markContentsDirty(inset.position, 1);
        }
    }
}

QString ProseView::spoken() const {
    QString text = toPlainText();
    qsizetype growth = 0;
    for (const Inset& inset : insets_) {
        const QString words = qt(inset.spoken) + inset.trailing;
        text.replace(inset.position + growth, 1, words);
        growth += words.size() - 1;
    }
    return text;
}

double ProseView::emOf(const Inset& inset) const {
    const double room = std::max(document()->textWidth() - 4, 40.0);
    return std::min(formulaScale * pixels_, room / std::max(inset.typeset.width, 1.0));
}

double ProseView::smallestFormula() const {
    double smallest = formulaScale * pixels_;
    for (const Inset& inset : insets_) {
        smallest = std::min(smallest, emOf(inset));
    }
    return smallest;
}

// Qt puts the baseline of the text this far below the middle of an object.
double ProseView::baselineBelowMiddle() const {
    return QFontMetrics(document()->defaultFont()).xHeight() / 2.0;
}

QSizeF ProseView::intrinsicSize(QTextDocument* /*document*/, int /*position*/,
                                const QTextFormat& format) {
    const Inset& inset = insets_.at(format.intProperty(insetProperty));
    const double em = emOf(inset);
    if (inset.source.display) {
        return {inset.typeset.width * em + 1, inset.typeset.height() * em + 4};
    }
    const double width = inset.typeset.width * em + 1 +
                         QFontMetricsF(document()->defaultFont()).horizontalAdvance(inset.trailing);
    if (format.toCharFormat().verticalAlignment() != QTextCharFormat::AlignMiddle) {
        return {width, inset.typeset.ascent * em + 0.1 * pixels_};
    }
    return {width, 2 * std::max(inset.typeset.ascent * em - baselineBelowMiddle(),
                                inset.typeset.descent * em + baselineBelowMiddle())};
}

void ProseView::drawObject(QPainter* painter, const QRectF& rect, QTextDocument* /*document*/,
                           int /*position*/, const QTextFormat& format) {
    const Inset& inset = insets_.at(format.intProperty(insetProperty));
    const double em = emOf(inset);
    const QTextBlock block = document()->findBlock(inset.position);
    const QTextLine line = block.layout()->lineForTextPosition(inset.position - block.position());
    const double textBaseline =
        document()->documentLayout()->blockBoundingRect(block).top() + line.y() + line.ascent();
    const double baseline =
        inset.source.display ? rect.top() + 2 + inset.typeset.ascent * em : textBaseline;
    inset.typeset.paint(*painter, {rect.left(), std::round(baseline)}, em);
    painter->save();
    painter->setFont(document()->defaultFont());
    painter->setPen(toQt(Ink::Text));
    painter->drawText(QPointF(rect.left() + inset.typeset.width * em + 1, std::round(baseline)),
                      inset.trailing);
    painter->restore();
}

void ProseView::wheelEvent(QWheelEvent* event) {
    event->ignore();
} // the panel round it scrolls

void ProseView::follow(const QUrl& link) {
    if (link.scheme() == "pinhole") {
        emit workspace_.labRequested(link.path().toStdString());
    } else if (link.scheme() == "https" || link.scheme() == "http") {
        QDesktopServices::openUrl(link);
    }
}

} // namespace pinhole
