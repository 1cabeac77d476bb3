#include "labs/terrain/painters.h"

#include "geometry/ground_maps.h"

namespace pinhole::terrain {
namespace {

/// A map with no more cells than this is drawn in full.
constexpr int fewCells = 128 * 128;

/// The height map is shown with at most this many samples to a side.
constexpr int pictureSide = 1025;

constexpr Color sea = rgb(0x5B9CC4);
constexpr float seaLevel = 0.012F; // as a share of the relief

Image colorsOf(const TerrainLab& lab) {
    const HeightField& field = lab.land.field;
    Image image = paintGround(field, {.shore = 0.035F}, colorMapSide);
    const std::vector<float> heights = heightsOfTexels(field, image.size);
    const Image& own = lab.maps.image->image;
    for (int y = 0; y < image.size.y; ++y) {
        for (int x = 0; x < image.size.x; ++x) {
            Pixel& texel = image.at(x, y);
            const float grey = heights[y * image.size.x + x] / std::max(field.relief, 1e-6F);
            if (lab.maps.colors == Colors::Image) {
                const ivec2 source = (2 * ivec2(x, y) + 1) * own.size / (2 * image.size);
                texel = own.at(source.x, source.y);
            } else if (lab.maps.colors == Colors::Heights) {
                texel = toPixel(vec4(grey));
            } else if (grey < seaLevel) {
                texel = toPixel(glm::mix(sea, vec4(texel) / 255.0F, grey / seaLevel));
            }
        }
    }
    return image;
}

} // namespace

Lighting daylight() {
    return {.towardSun = towardSun, .sun = {1.02F, 0.96F, 0.84F}, .sky = {0.36F, 0.4F, 0.5F}};
}

std::span<const Color> levelColors() {
    // After Okabe and Ito, with neighbours far apart in brightness.
    static constexpr auto colors = std::to_array<Color>(
        {rgb(0xF5E663, 0.8F), rgb(0xE69F00, 0.8F), rgb(0x6DC0F0, 0.8F), rgb(0x1FA882, 0.8F),
         rgb(0xDB8FBA, 0.8F), rgb(0xC8481A, 0.8F), rgb(0xE3E3E3, 0.8F), rgb(0x8A6FC9, 0.8F),
         rgb(0xB08A5A, 0.8F), rgb(0x7A8590, 0.8F)});
    return colors;
}

TerrainMesh LandPainter::meshFor(const TerrainLab& lab, const View& view) {
    const Land& land = lab.land;
    LodView seen = LodView::of(view.camera, view.size().y, view.device.info().software ? 2.5F : 1);
    if (lab.topic == Topic::Lod) {
        seen = lab.detail.view;
    } else if (lab.fullTriangles <= 2 * fewCells) {
        seen = LodView::everySample();
    }
    seen.clipFromWorld = view.camera.clipFromWorld();
    return land.lod().select(land.field, seen);
}

void LandPainter::followColors(const TerrainLab& lab, const View& view) {
    const std::tuple wanted(lab.land.field, lab.maps.colors, lab.maps.image->fingerprint);
    if (wanted != coloredFor_) {
        coloredFor_ = wanted;
        Image colors = colorsOf(lab);
        bakeSunlight(colors, lab.land.field, towardSun);
        terrain_.setColorMap(view.device, colors);
        colorMap_.emplace(gpu::TextureDescription{.label = "colour map, to show"}, colors);
    }
}

void LandPainter::draw(const TerrainLab& lab, View& view, gpu::Pass& pass, const TerrainMesh& mesh,
                       const Lighting& lighting) {
    followColors(lab, view);
    const bool tinted = lab.topic == Topic::Lod && lab.detail.tinted;
    const bool grainy = view.key == "walker" && !tinted;
    terrain_.draw(view, pass, lab.land.field, mesh,
                  {.half = {view.camera},
                   .lighting = lighting,
                   .detailSize = lab.maps.detailSize,
                   .detailStrength = grainy ? lab.maps.detailStrength : 0,
                   .levelTints = tinted ? levelColors() : std::span<const Color>(),
                   .wires = rgb(0x1D2430, lab.wireframe ? 0.6F : 0)});
}

const gpu::Texture& LandPainter::heightMap(const TerrainLab& lab) {
    if (pictured_ != lab.land.field.map) {
        pictured_ = lab.land.field.map;
        const HeightMap map = thinned(*pictured_, pictureSide);
        Image image(map.size);
        for (int y = 0; y < map.size.y; ++y) {
            for (int x = 0; x < map.size.x; ++x) {
                image.at(x, map.size.y - 1 - y) =
                    toPixel(vec4(static_cast<float>(map.at({x, y})) / whiteLevel));
            }
        }
        heightMap_.emplace(
            gpu::TextureDescription{.label = "height map", .filter = gpu::Filter::Nearest}, image);
    }
    return *heightMap_;
}

const gpu::Texture& LandPainter::colorMap(const TerrainLab& lab, const View& view) {
    followColors(lab, view);
    return *colorMap_;
}

const gpu::Texture& LandPainter::detailMap() {
    if (!detailMap_) {
        detailMap_.emplace(gpu::TextureDescription{.label = "detail map, to show"}, groundDetail());
    }
    return *detailMap_;
}

WoodPainter::WoodPainter(const gpu::Device& device)
    : meadow{.map = std::make_shared<HeightMap>(ivec2(2), std::vector<uint16_t>(4)),
             .extent = 2400},
      lod(*meadow.map) {
    Image colors = paintGround(meadow, {.grass = rgb(0x86A85A), .shore = -1}, 128);
    bakeSunlight(colors, meadow, towardSun);
    ground.setColorMap(device, colors);
}

} // namespace pinhole::terrain
