#include "ui/panels/numbers_panel.h"

#include "core/error.h"
#include "core/tex.h"
#include "render/typeface.h"
#include "ui/look/theme.h"
#include "ui/panels/control_row.h"
#include "ui/text/code_colors.h"
#include "ui/text/line_breaks.h"

#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>

#include <array>
#include <limits>

namespace pinhole {
namespace {

// In pixels.
constexpr int largestEm = 26;
/// For an audience, a formula is broken before it gets smaller than one of these.
constexpr std::array roomyEms{17, 19, 21};
constexpr int smallestEm = 15;
constexpr double padding = 6;
constexpr double gap = 18;
constexpr double titleLeading = 3;
constexpr int titlePixels = 13;
constexpr int titleFlags = Qt::TextWordWrap;

// Code, in ems of the formulas beside it.
constexpr double codeSize = 0.76;
constexpr double codeLegibility = 0.88; ///< a formula of this size is as easy to read
constexpr double codeAdvance = 0.603 * codeSize;
constexpr double codeLeading = 1.28 * codeSize;

/// Lines that hang far deeper than a block's indent carry on the one above.
int linesOfStatement(const QStringList& code, int first) {
    constexpr int hanging = 8;
    const auto indentOf = [&](int line) {
        const QString text = code.value(line);
        return std::ranges::find_if_not(text, [](QChar each) { return each == ' '; }) -
               text.begin();
    };
    int count = 1;
    while (indentOf(first + count) >= indentOf(first) + hanging) {
        ++count;
    }
    return count;
}

} // namespace

NumbersPanel::NumbersPanel(Workspace& workspace) : workspace_(workspace) {
    setAccessibleName(tr("Numbers"));
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::TabFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn); // so that the width does not come and go
    setMinimumSize(160, 60);
    viewport()->setBackgroundRole(QPalette::Window);
    viewport()->setMouseTracking(true);
    verticalScrollBar()->setSingleStep(20);
    connect(&workspace, &Workspace::changed, this, &NumbersPanel::refresh);
    connect(&workspace, &Workspace::found, this, &NumbersPanel::refresh);
    connect(&workspace, &Workspace::highlightChanged, viewport(), qOverload<>(&QWidget::update));
}

void NumbersPanel::setShowsAll(bool all) {
    showsAll_ = all;
    refresh();
}

void NumbersPanel::enlarge(double factor) {
    enlargement_ = factor;
    breakEm_ = roomyEms.front();
    scrolls_ = false;
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    take(workspace_.session());

    // More lines allow larger type, until they are too tall. A break must earn a whole pixel.
    int best = roomyEms.front();
    Legibility most{.leftOut = std::numeric_limits<int>::max()};
    for (const int em : roomyEms) {
        breakEm_ = em;
        arrange();
        const Legibility now = legibility();
        if (now.leftOut < most.leftOut ||
            (now.leftOut == most.leftOut && now.smallestType >= most.smallestType + 1)) {
            best = em;
            most = now;
        }
        if (std::ranges::all_of(items_,
                                [](const Item& item) { return item.em >= roomyEms.back(); })) {
            break;
        }
    }
    if (std::exchange(breakEm_, best) != best) {
        arrange();
    }
}

bool NumbersPanel::isShown(const Item& item) const {
    return scrolls_ || item.box.bottom() - padding <= room().height() || &item == &items_.front();
}

NumbersPanel::Legibility NumbersPanel::legibility() const {
    Legibility result{.smallestType = largestEm};
    for (const Item& item : items_) {
        result.smallestType =
            std::min(result.smallestType,
                     item.em * (item.note.kind == Note::Kind::Code ? codeLegibility : 1));
        result.leftOut += item.box.bottom() - padding > room().height() ? 1 : 0;
    }
    return result;
}

std::vector<NumbersPanel::Item> NumbersPanel::itemsOf(const Session& shown) const {
    std::vector<Item> items;
    for (Note& note : shown.simulation().notes()) {
        items.push_back({.note = std::move(note)});
    }
    std::vector<std::string> keys = workspace_.front();
    if (showsAll_) {
        keys = keysOf(shown.schema().readouts());
    }
    for (const std::string& key : keys) {
        const Property* readout = shown.schema().find(key);
        if (readout != nullptr && !readout->set) {
            const Field& field = readout->field;
            const Value value = readout->get();
            const bool hasUnit =
                !field.unit.empty() && !std::holds_alternative<std::monostate>(value);
            const std::string unit =
                hasUnit ? concat(field.unit == "°" ? "" : R"(\,)", tex::text(field.unit)) : "";
            items.push_back({.note = {.key = key,
                                      .title = field.label,
                                      .text = tex::colored(
                                          field.ink, tex::value(value, field.decimals) + unit)},
                             .toolTip = toolTipFor(field)});
        }
    }
    return items;
}

void NumbersPanel::take(const Session& shown) {
    if (!isVisible()) {
        return;
    }
    std::vector<Item> wanted = itemsOf(shown);
    const auto sameKind = [](const Item& a, const Item& b) {
        return a.note.key == b.note.key && a.note.kind == b.note.kind;
    };
    bool changed = !std::ranges::equal(items_, wanted, sameKind);
    const bool gliding = &shown != &workspace_.session();
    const bool running = workspace_.adjusting() || shown.simulation().moving();
    const bool steady =
        running && !changed && !gliding && std::ranges::none_of(items_, &Item::provisional);
    if (changed) {
        items_.assign(wanted.size(), {});
        verticalScrollBar()->setValue(0);
    }
    for (size_t i = 0; i < items_.size(); ++i) {
        Item& item = items_[i];
        const Note& note = wanted[i].note;
        const bool same = note.text == item.note.text && note.title == item.note.title &&
                          note.markedLine == item.note.markedLine;
        if (same && !item.provisional) {
            continue;
        }
        changed = true;
        if ((note.title != item.note.title && !steady) || (item.provisional && !gliding)) {
            item.room = {0, 0};
        }
        item.provisional = gliding;
        item.note = note;
        item.toolTip = wanted[i].toolTip;
        if (note.kind == Note::Kind::Code) {
            item.code = qt(note.text).split('\n');
            const qsizetype columns = std::ranges::max(item.code, {}, &QString::size).size();
            item.room = item.room.expandedTo({static_cast<double>(columns) * codeAdvance,
                                              static_cast<double>(item.code.size()) * codeLeading});
            item.spoken = note.text;
        } else {
            item.source = parseFormula(note.text);
            item.set = false;
            item.spoken = spokenText(item.source);
        }
    }
    if (changed) {
        std::string spoken;
        for (const Item& item : items_) {
            spoken += concat(item.note.title, ": ", item.spoken, "\n");
        }
        setAccessibleDescription(qt(spoken));
        arrange(steady);
    }
}

void NumbersPanel::breakLines() {
    const double width =
        std::max(room().width() - 3 * padding, 1.0) / (scrolls_ ? smallestEm : breakEm_);
    const bool resized = std::exchange(lineWidth_, width) != width;
    for (Item& item : items_) {
        if (item.note.kind != Note::Kind::Code && (resized || !item.set)) {
            item.set = true;
            item.formula = typeset(brokenToFit(item.source, width), true);
            const QSizeF needed(item.formula.width, item.formula.height());
            item.room = resized ? needed : item.room.expandedTo(needed);
        }
    }
}

/// Places each item as high as it will go, left to right. Returns the height of all.
double NumbersPanel::flow(double em) {
    const double right = room().width();
    const QFontMetricsF titleMetrics(interfaceFont(titlePixels));
    double bottom = 0;
    for (auto item = items_.begin(); item != items_.end(); ++item) {
        item->em =
            std::min(em, (right - padding - 2 * padding) / std::max(item->room.width(), 1.0));
        const QSizeF title = titleMetrics
                                 .boundingRect({0, 0, right - 3 * padding - 2, 0}, titleFlags,
                                               translated(item->note.title))
                                 .size();
        item->titleHeight = title.height() + titleLeading;
        const QSizeF size(std::max(item->room.width() * item->em, title.width() + 2) + 2 * padding,
                          item->room.height() * item->em + item->titleHeight + padding + 2);

        // Beside or under an earlier item, wherever that is highest and free.
        QPointF best(padding, bottom);
        for (auto other = items_.begin(); other != item; ++other) {
            for (const QPointF corner :
                 {other->box.topRight() + QPointF(gap, 0), other->box.bottomLeft()}) {
                const QRectF box(corner, size);
                const bool free = box.right() <= right &&
                                  std::none_of(items_.begin(), item, [&](const Item& placed) {
                                      return placed.box.intersects(box.adjusted(0, 0.5, 0, 0));
                                  });
                best = free && corner.y() < best.y() ? corner : best;
            }
        }
        item->box = {best, size};
        bottom = std::max(bottom, item->box.bottom());
    }
    return bottom;
}

void NumbersPanel::arrange(bool steady) {
    const auto fits = [&](double height, int em) {
        // One formula much smaller than its neighbours looks like a mistake, but from the back
        // row it is worse if all are small.
        const double least = (scrolls_ ? 0.85 : 0.65) * em;
        return height <= room().height() &&
               std::ranges::all_of(items_, [&](const Item& item) { return item.em > least; });
    };
    const auto atLeft = [this] {
        std::vector<bool> flags;
        std::ranges::transform(items_, std::back_inserter(flags),
                               [](const Item& item) { return item.box.left() <= padding; });
        return flags;
    };
    const std::vector<bool> before = atLeft();
    breakLines();
    double height = 0;
    const auto search = [&](bool inPlace) {
        for (int em = largestEm; em >= smallestEm; --em) {
            height = flow(em);
            if (fits(height, em) && (!inPlace || atLeft() == before)) {
                return true;
            }
        }
        return false;
    };
    if (!steady || !search(true)) {
        search(false);
    }
    verticalScrollBar()->setRange(0, scrolls_ ? std::max(0, qRound(height - room().height())) : 0);
    verticalScrollBar()->setPageStep(viewport()->height());
    verticalScrollBar()->setEnabled(verticalScrollBar()->maximum() > 0);
    viewport()->update();
}

void NumbersPanel::paintItem(QPainter& painter, const Item& item) const {
    const Color accent = currentPalette().accent;
    painter.setPen(Qt::NoPen);
    if (!item.note.key.empty() && item.note.key == workspace_.highlight()) {
        painter.setBrush(toQt(withAlpha(accent, 0.1F)));
        painter.drawRoundedRect(item.box, 6, 6);
    }
    const QPointF corner = item.box.topLeft() + QPointF(padding, item.titleHeight + 2);
    const double leading = codeLeading * item.em;
    if (item.note.markedLine >= 0) {
        painter.setBrush(toQt(withAlpha(accent, 0.2F)));
        painter.drawRoundedRect(QRectF(corner.x() - 3, corner.y() + item.note.markedLine * leading,
                                       item.room.width() * item.em + 6,
                                       leading * linesOfStatement(item.code, item.note.markedLine)),
                                3, 3);
    }
    painter.setFont(interfaceFont(titlePixels));
    painter.setPen(toQt(Ink::Muted));
    painter.drawText(
        QRectF(corner.x(), item.box.top(), item.box.width() - 2 * padding, item.titleHeight),
        titleFlags | Qt::AlignVCenter, translated(item.note.title));
    item.formula.paint(painter, corner + QPointF(0, item.formula.ascent * item.em), item.em);

    QFont font = codeFont(std::max(1, static_cast<int>(codeSize * item.em)));
    font.setHintingPreference(QFont::PreferVerticalHinting);
    painter.setFont(font);
    const QFontMetricsF metrics(font);
    double baseline = corner.y() + 0.76 * leading;
    for (const QString& line : item.code) {
        int done = 0;
        const auto drawUpTo = [&](int end, Ink ink) {
            painter.setPen(toQt(ink));
            painter.drawText(QPointF(corner.x() + metrics.horizontalAdvance(line, done), baseline),
                             line.mid(done, end - done));
            done = end;
        };
        for (const ColoredSpan& span : colorCode(line)) {
            drawUpTo(span.start, Ink::Text);
            drawUpTo(span.start + span.length, span.ink);
        }
        drawUpTo(static_cast<int>(line.size()), Ink::Text);
        baseline += leading;
    }
}

void NumbersPanel::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(0, -verticalScrollBar()->value());
    painter.scale(enlargement_, enlargement_);
    for (const Item& item : items_) {
        if (isShown(item)) {
            paintItem(painter, item);
        }
    }
}

void NumbersPanel::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}
void NumbersPanel::showEvent(QShowEvent* /*event*/) {
    refresh();
}

const NumbersPanel::Item* NumbersPanel::itemAt(QPointF position) const {
    position.ry() += verticalScrollBar()->value();
    position /= enlargement_;
    const auto item = std::ranges::find_if(
        items_, [&](const Item& candidate) { return candidate.box.contains(position); });
    return item == items_.end() ? nullptr : &*item;
}

void NumbersPanel::mouseMoveEvent(QMouseEvent* event) {
    const Item* item = itemAt(event->position());
    workspace_.setHighlight(item != nullptr ? item->note.key : "");
}

bool NumbersPanel::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::Leave) {
        workspace_.setHighlight("");
    }
    if (const auto* help = dynamic_cast<QHelpEvent*>(event)) {
        const Item* item = itemAt(help->pos());
        QToolTip::showText(help->globalPos(), item != nullptr ? item->toolTip : QString(), this);
        return true;
    }
    return QAbstractScrollArea::viewportEvent(event);
}

} // namespace pinhole
