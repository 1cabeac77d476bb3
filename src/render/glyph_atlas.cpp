#include "render/glyph_atlas.h"

#include "core/text.h"
#include "render/typeface.h"

#include <QCoreApplication>
#include <QFontMetricsF>
#include <QGlyphRun>
#include <QPainter>
#include <QPainterPath>
#include <QRawFont>
#include <QTextLayout>

namespace pinhole {
namespace {

constexpr ivec2 initialSize{1024, 256};
constexpr int heightToTrimAt = 2048;
constexpr size_t linesToTrimAt = 4000;

/// Red holds the letter, and green the letter grown by `halo` all round. Rows run top down.
Image rasterise(const QPainterPath& outline, QRect box, double halo) {
    QImage canvas(box.size(), QImage::Format_RGB32);
    canvas.fill(Qt::black);
    QPainter painter(&canvas);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(-box.topLeft());
    painter.setBrush(Qt::green);
    painter.setPen(QPen(Qt::green, 2 * halo, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPath(outline);
    painter.fillPath(outline, Qt::yellow);

    Image image({box.width(), box.height()});
    for (int y = 0; y < box.height(); ++y) {
        for (int x = 0; x < box.width(); ++x) {
            const QRgb color = canvas.pixel(x, y);
            image.at(x, y) = Pixel(qRed(color), qGreen(color), 0, 255);
        }
    }
    return image;
}

void paste(Image& destination, const Image& source, ivec2 corner) {
    for (int y = 0; y < source.size.y; ++y) {
        std::copy_n(&source.pixels[static_cast<size_t>(y) * source.size.x], source.size.x,
                    &destination.at(corner.x, corner.y + y));
    }
}

} // namespace

GlyphAtlas::GlyphAtlas() : image_(initialSize) {}

const TextLine& GlyphAtlas::line(const std::string& text, Font font) {
    const auto [entry, isNew] =
        lines_.try_emplace(concat(font.pixels, font.bold ? "b" : "r", text));
    TextLine& line = entry->second;
    if (!isNew) {
        return line;
    }
    QFont typeface = interfaceFont(std::clamp(font.pixels, 1, 700));
    typeface.setWeight(font.bold ? QFont::Bold : QFont::Medium);
    typeface.setHintingPreference(QFont::PreferNoHinting);
    QTextLayout layout(translated(text), typeface);
    layout.beginLayout();
    QTextLine shaped = layout.createLine();
    shaped.setNumColumns(layout.text().size());
    layout.endLayout();
    line.width = static_cast<float>(shaped.naturalTextWidth());
    line.capHeight = static_cast<float>(QFontMetricsF(typeface).capHeight());

    // Letters that the typeface lacks come in runs of their own, from another one.
    for (const QGlyphRun& run : layout.glyphRuns()) {
        const QRawFont source = run.rawFont();
        const std::string prefix =
            concat(source.familyName().toStdString(), source.styleName().toStdString(), font.pixels,
                   font.bold ? "b" : "r");
        for (qsizetype i = 0; i < run.glyphIndexes().size(); ++i) {
            const quint32 index = run.glyphIndexes()[i];
            const auto [known, isNewGlyph] = glyphs_.try_emplace(concat(prefix, index));
            if (isNewGlyph) {
                const QPainterPath outline = source.pathForGlyph(index);
                const double halo = 0.13 * typeface.pixelSize();
                const QRect box =
                    outline.boundingRect().adjusted(-halo, -halo, halo, halo).toAlignedRect();
                Image pixels = rasterise(outline, box, halo);
                known->second = {.corner = {box.x(), box.y()},
                                 .size = pixels.size,
                                 .atlasCorner = reserve(pixels.size)};
                paste(image_, pixels, known->second.atlasCorner);
                pending_.emplace_back(known->second.atlasCorner, std::move(pixels));
            }
            const QPointF pen = run.positions()[i];
            line.glyphs.push_back(known->second);
            line.glyphs.back().corner += ivec2(qRound(pen.x()), qRound(pen.y() - shaped.ascent()));
        }
    }
    return line;
}

ivec2 GlyphAtlas::reserve(ivec2 size) {
    if (cursor_.x + size.x > image_.size.x) {
        cursor_ = {0, cursor_.y + std::exchange(shelfHeight_, 0)};
    }
    while (cursor_.x + size.x > image_.size.x || cursor_.y + size.y > image_.size.y) {
        // Glyphs are addressed in texels, so the old ones stay where they are.
        const bool wider = size.x > image_.size.x || image_.size.y > image_.size.x;
        Image larger(image_.size * (wider ? ivec2(2, 1) : ivec2(1, 2)));
        paste(larger, image_, {0, 0});
        image_ = std::move(larger);
        texture_.reset();
    }
    const ivec2 corner = cursor_;
    cursor_.x += size.x;
    shelfHeight_ = std::max(shelfHeight_, size.y);
    return corner;
}

void GlyphAtlas::trim() {
    if (image_.size.y >= heightToTrimAt) {
        *this = GlyphAtlas();
    } else if (lines_.size() > linesToTrimAt) {
        lines_.clear();
    }
}

const gpu::Texture& GlyphAtlas::texture() {
    if (texture_) {
        for (const auto& [corner, pixels] : pending_) {
            texture_->upload(pixels, corner);
        }
    } else {
        texture_.emplace(
            gpu::TextureDescription{.label = "glyph atlas", .filter = gpu::Filter::Nearest},
            image_);
    }
    pending_.clear();
    return *texture_;
}

} // namespace pinhole
