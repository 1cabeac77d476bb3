#include "render/glyph_atlas.h"

#include "core/text.h"
#include "geometry/glyph_raster.h"
#include "render/typeface.h"

#include <QCoreApplication>
#include <QFontMetricsF>
#include <QGlyphRun>
#include <QPainterPath>
#include <QRawFont>
#include <QTextLayout>

namespace pinhole {
namespace {

constexpr ivec2 initialSize{1024, 256};
constexpr int heightToTrimAt = 2048;
constexpr size_t linesToTrimAt = 4000;
constexpr float haloInEms = 0.13F;

GlyphOutline flattened(const QPainterPath& path) {
    constexpr double fineness = 2; // Qt keeps within half a unit of a curve
    return outlineOf(path.toSubpathPolygons(QTransform::fromScale(fineness, fineness)),
                     1 / fineness);
}

/// All that lies within `reach` of the path's edge.
GlyphOutline borderOf(const QPainterPath& path, float reach) {
    const QPainterPathStroker stroker(
        QPen(Qt::black, 2 * reach, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    return flattened(stroker.createStroke(path));
}

/// Red holds the letter, and green the letter with its border. Rows run top down.
Image rasterise(const GlyphOutline& outline, const GlyphOutline& border, const PlacedGlyph& box) {
    const GrayImage letter = coverageOf(outline, box.corner, box.size);
    const GrayImage halo = coverageOf(border, box.corner, box.size);
    Image image(box.size);
    for (size_t i = 0; i < image.pixels.size(); ++i) {
        image.pixels[i] = {letter.texels[i], std::max(letter.texels[i], halo.texels[i]), 0, 255};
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

GlyphAtlas::GlyphAtlas() : packer_(initialSize), image_(initialSize) {}

const TextLine& GlyphAtlas::line(const std::string& text, LabelType type) {
    if (lines_.empty() && QRawFont::fromFont(interfaceFont(16)).fontTable("cmap").isEmpty()) {
        throw Error("no typeface is installed, so no label can be drawn"); // Qt would crash
    }
    const auto [entry, isNew] =
        lines_.try_emplace(concat(type.pixels, type.bold ? "b" : "r", text));
    TextLine& line = entry->second;
    if (!isNew) {
        return line;
    }
    QFont typeface = interfaceFont(std::clamp(type.pixels, 1, 700));
    typeface.setWeight(type.bold ? QFont::Bold : QFont::Medium);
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
            concat(source.familyName().toStdString(), source.styleName().toStdString(), type.pixels,
                   type.bold ? "b" : "r");
        for (qsizetype i = 0; i < run.glyphIndexes().size(); ++i) {
            const quint32 index = run.glyphIndexes()[i];
            const auto [known, isNewGlyph] = glyphs_.try_emplace(concat(prefix, index));
            if (isNewGlyph) {
                const QPainterPath path = source.pathForGlyph(index);
                const GlyphOutline outline = flattened(path);
                const float halo = haloInEms * static_cast<float>(typeface.pixelSize());
                PlacedGlyph& box = known->second;
                box = boxAround(outline, halo);
                box.atlasCorner = store(rasterise(outline, borderOf(path, halo), box));
            }
            const QPointF pen = run.positions()[i];
            line.glyphs.push_back(known->second);
            line.glyphs.back().corner += ivec2(qRound(pen.x()), qRound(pen.y() - shaped.ascent()));
        }
    }
    return line;
}

ivec2 GlyphAtlas::store(Image letter) {
    if (letter.pixels.empty()) {
        return ivec2(0);
    }
    const ivec2 corner = packer_.place(letter.size);
    if (packer_.pageSize() != image_.size) {
        // Glyphs are addressed in texels, so the old ones stay where they are.
        Image larger(packer_.pageSize());
        paste(larger, image_, {0, 0});
        image_ = std::move(larger);
        texture_.reset();
    }
    paste(image_, letter, corner);
    pending_.emplace_back(corner, std::move(letter));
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
