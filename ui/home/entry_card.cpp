#include "ui/home/entry_card.h"

#include "render/typeface.h"
#include "ui/look/theme.h"

#include <QKeyEvent>
#include <QPainter>
#include <QPainterPath>

namespace pinhole {
namespace {

constexpr int textHeight = 160;
constexpr int margin = 16;
constexpr double cornerRadius = 12;

QFont boldFont(int pixels) {
    QFont font = interfaceFont(pixels);
    font.setBold(true);
    return font;
}

} // namespace

EntryCard::EntryCard(CourseItem item, const Entry* entry, int number)
    : item_(std::move(item)), entry_(entry), badge_(tr("LESSON")), title_(qt(item_.title)),
      summary_(qt(item_.remark)) {
    if (item_.kind == CourseItem::Kind::Assignment) {
        badge_ = tr("HOMEWORK");
        badgeInk_ = Ink::Purple;
    } else if (item_.kind == CourseItem::Kind::Entry && entry != nullptr) {
        const bool game = entry->kind == Entry::Kind::Game;
        badge_ = game ? tr("GAME") : tr("LAB");
        badgeInk_ = game ? std::optional(Ink::Orange) : std::nullopt;
        title_ = title_.isEmpty() ? translated(entry->title) : title_;
        summary_ = summary_.isEmpty() ? translated(entry->summary) : summary_;
        setObjectName(qt(entry->id));
    }
    if (number > 0) {
        badge_ = QString("%1 · %2").arg(number).arg(badge_);
    }
    setAccessibleName(title_);
    setFixedSize(pictureSize + QSize(0, textHeight));
    setCursor(Qt::PointingHandCursor);
    setAttribute(Qt::WA_Hover);
}

void EntryCard::setPicture(QImage picture) {
    picture_ = std::move(picture);
    update();
}

void EntryCard::setProgress(const QString& text, int done, int total) {
    fraction_ = total > 0 ? std::optional(static_cast<double>(done) / total) : std::nullopt;
    progress_ = total > 0 ? text.arg(done).arg(total) : text;
    setAccessibleDescription(summary_ + " " + progress_);
    update();
}

void EntryCard::paintEvent(QPaintEvent* /*event*/) {
    const Palette& palette = currentPalette();
    QPainter painter(this);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    QPainterPath outline;
    outline.addRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), cornerRadius, cornerRadius);
    painter.fillPath(outline, toQt(palette.panel));

    painter.save();
    painter.setClipPath(outline);
    painter.fillRect(QRect(QPoint(), pictureSize), toQt(palette.background));
    painter.drawImage(QRect(QPoint(), pictureSize), picture_);
    painter.fillRect(QRect(0, pictureSize.height(), width(), 1), toQt(palette.border));
    painter.restore();
    const bool eager = underMouse() || hasFocus();
    painter.strokePath(outline, QPen(toQt(eager ? palette.accent : palette.border), eager ? 2 : 1));

    const QRect text(margin, pictureSize.height() + 12, width() - 2 * margin, textHeight - 24);
    painter.setFont(boldFont(12));
    painter.setPen(toQt(badgeInk_ ? palette[*badgeInk_] : palette.accent));
    painter.drawText(text, badge_);
    painter.setFont(boldFont(20));
    painter.setPen(toQt(Ink::Text));
    painter.drawText(text.adjusted(0, 17, 0, 0),
                     painter.fontMetrics().elidedText(title_, Qt::ElideRight, text.width()));
    painter.setFont(interfaceFont(interfacePixels));
    painter.setPen(toQt(Ink::Muted));
    painter.drawText(text.adjusted(0, 46, 0, -18), Qt::TextWordWrap, summary_);

    painter.setFont(interfaceFont(12));
    painter.drawText(text, Qt::AlignRight | Qt::AlignBottom, progress_);
    if (!fraction_) {
        return;
    }
    QRectF bar(text.left(), text.bottom() - 9, text.width() - 100, 5);
    painter.setPen(Qt::NoPen);
    painter.setBrush(toQt(palette.border));
    painter.drawRoundedRect(bar, 2.5, 2.5);
    bar.setWidth(bar.width() * *fraction_);
    painter.setBrush(toQt(Ink::Good));
    painter.drawRoundedRect(bar, 2.5, 2.5);
}

void EntryCard::keyPressEvent(QKeyEvent* event) {
    if (event->key() >= Qt::Key_Left && event->key() <= Qt::Key_Down) {
        event->ignore(); // the page knows which card lies that way
    } else {
        QAbstractButton::keyPressEvent(event);
    }
}

} // namespace pinhole
