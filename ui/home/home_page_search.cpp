// The part of HomePage that finds a card, by typing or by the arrows.
#include "ui/home/home_page.h"

#include <QKeyEvent>
#include <QLineEdit>

namespace pinhole {

void HomePage::keyPressEvent(QKeyEvent* event) {
    if (!search_->hasFocus() && !event->text().isEmpty() && event->text()[0].isLetterOrNumber()) {
        search_->setFocus();
        search_->setText(event->text());
    } else if (event->key() >= Qt::Key_Left && event->key() <= Qt::Key_Down) {
        moveFocus(event->key());
    } else {
        QScrollArea::keyPressEvent(event);
    }
}

/// Left and right go in reading order. Up and down go to the nearest card of the next row.
void HomePage::moveFocus(int arrow) {
    const auto from = std::ranges::find_if(shown_, &QWidget::hasFocus);
    QWidget* next = nullptr;
    if (from == shown_.end()) {
        next = arrow == Qt::Key_Down && !shown_.empty() ? shown_.front() : nullptr;
    } else if (arrow == Qt::Key_Left) {
        next = from != shown_.begin() ? *std::prev(from) : nullptr;
    } else if (arrow == Qt::Key_Right) {
        next = std::next(from) != shown_.end() ? *std::next(from) : nullptr;
    } else {
        const auto distance = [&](const EntryCard* card) {
            const QPoint way = card->mapTo(this, QPoint()) - (*from)->mapTo(this, QPoint());
            const int ahead = arrow == Qt::Key_Down ? way.y() : -way.y();
            return std::tuple(ahead <= 0, ahead, std::abs(way.x()));
        };
        EntryCard* nearest = std::ranges::min(shown_, {}, distance);
        const bool nothingAhead = std::get<0>(distance(nearest));
        next = nothingAhead ? nullptr : nearest;
        if (nothingAhead && arrow == Qt::Key_Up) {
            next = search_;
        }
    }
    if (next != nullptr) {
        next->setFocus();
        ensureWidgetVisible(next);
    }
}

/// Whether the search is for its very title or id, and not for something that it mentions.
bool HomePage::isNamed(const EntryCard& card) const {
    const QString names = card.title() + " " + card.objectName();
    return std::ranges::all_of(
        search_->text().split(' ', Qt::SkipEmptyParts),
        [&](const QString& word) { return names.contains(word, Qt::CaseInsensitive); });
}

std::vector<EntryCard*> HomePage::matchesIn(const Section& section) {
    const QStringList wanted = search_->text().split(' ', Qt::SkipEmptyParts);
    const auto mentions = [&](EntryCard* card) {
        return std::ranges::all_of(wanted, [&](const QString& word) {
            return searchText_[card].contains(word, Qt::CaseInsensitive) ||
                   section.words.contains(word, Qt::CaseInsensitive);
        });
    };
    std::vector<EntryCard*> matches;
    for (const bool named : {true, false}) {
        std::ranges::copy_if(section.cards, std::back_inserter(matches), [&](EntryCard* card) {
            return isNamed(*card) == named && mentions(card);
        });
    }
    return matches;
}

} // namespace pinhole
