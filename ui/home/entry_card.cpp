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

EntryCard::EntryCard(const Entry& entry, int number) : entry_(entry), number_(number) {
    setObjectName(qt(entry.id));
    setAccessibleName(translated(entry.title));
    setFixedSize(pictureSize + QSize(0, textHeight));
    setCursor(Qt::PointingHandCursor);
    setAttribute(Qt::WA_Hover);
}

void EntryCard::setPicture(QImage picture) {
    picture_ = std::move(picture);
    update();
}

void EntryCard::setProgress(int done, int total) {
    fraction_ = total > 0 ? std::optional(static_cast<double>(done) / total) : std::nullopt;
    const QString count =
        entry_.kind == Entry::Kind::Game ? tr("%1 of %2 levels") : tr("%1 of %2 steps");
    progress_ = total > 0 ? count.arg(done).arg(total) : tr("Open-ended");
    setAccessibleDescription(translated(entry_.summary) + " " + progress_);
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
    const bool game = entry_.kind == Entry::Kind::Game;
    painter.setFont(boldFont(12));
    painter.setPen(toQt(game ? palette[Ink::Orange] : palette.accent));
    painter.drawText(text, (game ? tr("%1 · GAME") : tr("%1 · LAB")).arg(number_));
    painter.setFont(boldFont(20));
    painter.setPen(toQt(Ink::Text));
    painter.drawText(text.adjusted(0, 17, 0, 0), translated(entry_.title));
    painter.setFont(interfaceFont(interfacePixels));
    painter.setPen(toQt(Ink::Muted));
    painter.drawText(text.adjusted(0, 46, 0, -18), Qt::TextWordWrap, translated(entry_.summary));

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
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        click();
    } else {
        QAbstractButton::keyPressEvent(event);
    }
}

} // namespace pinhole
