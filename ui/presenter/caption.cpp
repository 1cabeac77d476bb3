#include "ui/presenter/caption.h"

#include "render/typeface.h"
#include "ui/look/theme.h"
#include "ui/text/prose_view.h"

#include <QAbstractTextDocumentLayout>
#include <QLabel>

namespace pinhole {
namespace {

// Sizes of type, in pixels of a 1280×720 screen.
constexpr int largestType = 24;
constexpr int smallestUsual = 20;    ///< the caption grows before the type gets smaller than this
constexpr int smallestReadable = 18; ///< and prose is left out before it gets smaller than this
constexpr int smallestType = 12;

// In sizes of the type.
constexpr double titleSize = 1.25;
constexpr double badgeWidth = 1.5;
constexpr double rowGap = 0.25;

QLabel* makeBoldLabel(const QString& text, int pixels, Ink ink, QWidget* parent) {
    QLabel* label = makeLabel(text);
    label->setParent(parent);
    label->setStyleSheet(
        QString("font-size: %1px; font-weight: 700; color: %2;").arg(pixels).arg(toQt(ink).name()));
    label->setAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    label->ensurePolished();
    return label;
}

/// Hides it now, and deletes it once no click on one of its links is being handled.
void discard(QWidget* widget) {
    if (widget != nullptr) {
        widget->hide();
        widget->deleteLater();
    }
}

} // namespace

std::vector<Prose> paragraphsOf(const Prose& prose) {
    std::vector<Prose> paragraphs(1);
    auto formula = prose.formulas.begin();
    bool inCode = false;
    for (const QString& line : qt(prose.markdown).split('\n')) {
        const QString bare = line.trimmed();
        inCode = inCode != (bare.startsWith("```") || bare.startsWith("~~~"));
        if (bare.isEmpty() && !inCode) {
            paragraphs.emplace_back();
            continue;
        }
        paragraphs.back().markdown += line.toStdString() + "\n";
        for (qsizetype left = line.count(qt(Prose::placeholder));
             left > 0 && formula != prose.formulas.end(); --left) {
            paragraphs.back().formulas.push_back(*formula++);
        }
    }
    std::erase_if(paragraphs, [](const Prose& paragraph) { return paragraph.empty(); });
    return paragraphs;
}

Caption::Caption(LessonPlayer& player, Workspace& workspace, QWidget* parent)
    : QWidget(parent), player_(player), workspace_(workspace) {
    setObjectName("caption");
}

QString Caption::title() const {
    if (const Step* step = player_.step()) {
        return qt(step->title);
    }
    const std::string& own = player_.lesson().title;
    return own.empty() ? translated(workspace_.entry().title) : qt(own);
}

void Caption::addProse(std::vector<Part>& parts, const Prose& prose, Need opening) {
    const size_t first = parts.size();
    Need need = opening;
    for (Prose& paragraph : paragraphsOf(prose)) {
        Part* before = parts.size() > first ? &parts.back() : nullptr;
        if (std::ranges::any_of(paragraph.formulas, &Prose::Inset::display)) {
            if (before != nullptr) {
                before->need = std::min(before->need, Need::Second); // it names the symbols
            }
            parts.push_back({std::move(paragraph)});
        } else if (before != nullptr && before->prose.markdown.ends_with(":\n")) {
            before->prose.markdown += "\n" + paragraph.markdown; // a list stays with its colon
            std::ranges::move(paragraph.formulas, std::back_inserter(before->prose.formulas));
        } else {
            parts.push_back({std::move(paragraph), need});
            need = need < Need::Second ? Need::Second : Need::Further;
        }
    }
}

std::vector<Caption::Part> Caption::parts() const {
    std::vector<Part> parts;
    const Step* step = player_.step();
    if (step == nullptr) {
        return {{.prose = {.markdown = translated(workspace_.entry().summary).toStdString()}}};
    }
    const std::optional<Prediction>& prediction = step->prediction;
    const bool asking = player_.asking();
    if (!prediction || asking) {
        addProse(parts, step->prose, prediction || step->task ? Need::Opening : Need::Always);
    }
    if (prediction) {
        parts.push_back({prediction->question, Need::Always, "?", Ink::Purple});
        char16_t letter = 'A';
        for (const Prediction::Answer& answer : prediction->answers) {
            if (asking) {
                parts.push_back({answer.text, Need::Always, QString(QChar(letter++))});
            } else if (answer.right) {
                Prose text = answer.text;
                text.markdown = concat("**", QChar(letter++).toLatin1(), ".** ", text.markdown);
                parts.push_back({std::move(text), Need::Always, "✓", Ink::Good});
                if (!answer.feedback.empty()) {
                    parts.push_back({answer.feedback, Need::Opening});
                }
            } else {
                ++letter;
            }
        }
        if (!asking) {
            addProse(parts, prediction->explanation, Need::Opening);
        }
    }
    if (step->task && !asking) {
        const bool done = player_.taskDone();
        parts.push_back(
            {step->task->prompt, Need::Always, done ? "✓" : "→", done ? Ink::Good : Ink::Orange});
    }
    return parts;
}

void Caption::clear() {
    for (const Row& row : std::exchange(rows_, {})) {
        discard(row.badge);
        discard(row.text);
    }
}

void Caption::set(const std::vector<Part>& parts, int width, int pixels) {
    clear();
    pixels_ = pixels;
    QLabel* heading = makeBoldLabel(title(), qRound(titleSize * pixels), Ink::Text, this);
    heading->setWordWrap(true);
    heading->resize(width, heading->heightForWidth(width));
    rows_.push_back({Need::Always, nullptr, heading, heading->height()});
    for (const Part& part : parts) {
        QLabel* badge = nullptr;
        if (!part.badge.isEmpty()) {
            badge = makeBoldLabel(part.badge, pixels, part.ink, this);
            badge->resize(qRound(badgeWidth * pixels), qRound(1.45 * pixels));
        }
        const int indent = badge != nullptr ? badge->width() : 0;
        auto* text = new ProseView(part.prose, player_.lesson(), workspace_, pixels);
        text->setParent(this);
        text->setFocusPolicy(Qt::NoFocus);
        text->setGeometry(indent, 0, width - indent, text->height());
        text->document()->setTextWidth(width - indent);
        rows_.push_back({part.need, badge, text, qCeil(text->document()->size().height()) + 1});
        // A live value can wrap onto another line.
        connect(text->document()->documentLayout(),
                &QAbstractTextDocumentLayout::documentSizeChanged, text, [this, text](QSizeF size) {
                    if (const auto row = std::ranges::find(rows_, text, &Row::text);
                        row != rows_.end()) {
                        row->height = std::max(row->height, qCeil(size.height()) + 1);
                        stackRows();
                    }
                });
    }
}

int Caption::heightOf(Need least) const {
    int height = 0;
    for (const Row& row : rows_) {
        height += row.need <= least && !row.leftOut ? row.height + qRound(rowGap * pixels_) : 0;
    }
    return height;
}

void Caption::leaveOutUntilFits(Need need, int height) {
    for (auto row = rows_.rbegin(); row != rows_.rend() && heightOf(Need::Further) > height;
         ++row) {
        if (row->need == need) {
            row->leftOut = true;
        }
    }
}

void Caption::stackRows() {
    int top = 0;
    for (const Row& row : rows_) {
        for (QWidget* widget : {row.badge, row.text}) {
            if (widget != nullptr) {
                widget->move(widget->x(), top);
            }
        }
        top += row.height + qRound(rowGap * pixels_);
    }
}

Caption::Fit Caption::compose(QSize room, int tallest, double unit) {
    const std::vector<Part> all = parts();
    for (int size = largestType; size >= smallestType; size -= 2) {
        set(all, room.width(), qRound(size * unit));
        if (size > smallestUsual      ? heightOf(Need::Further) <= room.height()
            : size > smallestReadable ? heightOf(Need::Further) <= tallest
                                      : heightOf(Need::Always) <= tallest) {
            break;
        }
    }
    for (const Need need : {Need::Further, Need::Second, Need::Opening}) {
        leaveOutUntilFits(need, tallest);
    }
    fit_.height = heightOf(Need::Further);
    fit_.leftOut.clear();
    for (size_t i = 0; i < all.size(); ++i) {
        if (const Row& row = rows_[i + 1]; row.leftOut) { // the first row is the title
            fit_.leftOut.push_back(all[i].prose);
            discard(row.text);
        }
    }
    std::erase_if(rows_, [](const Row& row) { return row.leftOut; });

    stackRows();
    for (const Row& row : rows_) {
        for (QWidget* widget : {row.badge, row.text}) {
            if (widget != nullptr) {
                widget->show();
            }
        }
    }
    return fit_;
}

} // namespace pinhole
