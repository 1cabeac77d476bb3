// The images of a BMFont, each reduced to the one value to a texel that says where the letter is.
#include "assets/bmfont.h"
#include "assets/companions.h"
#include "assets/images.h"
#include "core/bmfont_writer.h"
#include "core/files.h"
#include "core/hash.h"
#include "core/text.h"

namespace pinhole {
namespace {

constexpr uint64_t maxDescriptionBytes = 16 * mebibyte;
constexpr float msdfBmfontRange = 4; // its default

int brightnessOf(Pixel pixel) {
    return std::max({pixel.r, pixel.g, pixel.b});
}

int medianOf(Pixel pixel) {
    return std::max(std::min(pixel.r, pixel.g), std::min(std::max(pixel.r, pixel.g), pixel.b));
}

template <class Value>
GrayImage reduced(const Image& image, Value valueOf) {
    GrayImage page(image.size);
    for (int y = 0; y < image.size.y; ++y) {
        for (int x = 0; x < image.size.x; ++x) {
            page.at(x, y) = static_cast<uint8_t>(valueOf(image.at(x, image.size.y - 1 - y)));
        }
    }
    return page;
}

/// Files seldom tell the truth about their channels, so the picture decides. A letter is where it
/// is both opaque and bright: white on clear, white on black, or bright within a dark border.
GrayImage coverageIn(const Image& image) {
    constexpr int darkInk = 64;
    int brightest = 0;
    bool opaque = true;
    for (const Pixel pixel : image.pixels) {
        brightest = std::max(brightest, pixel.a >= 128 ? brightnessOf(pixel) : 0);
        opaque = opaque && pixel.a == 255;
    }
    if (opaque) {
        return reduced(image, brightnessOf);
    }
    return reduced(image, [brightest](Pixel pixel) {
        return brightest < darkInk ? pixel.a
                                   : std::min<int>(pixel.a, brightnessOf(pixel) * 255 / brightest);
    });
}

GrayImage pageIn(const Image& image, int channels, const BmfontDescription& description) {
    constexpr std::array bitOfChannel{4, 2, 1, 8};
    for (int channel = 0; channel < 4; ++channel) {
        if (channels == bitOfChannel.at(channel)) {
            return reduced(image, [channel](Pixel pixel) { return pixel[channel]; });
        }
    }
    return description.multichannel ? reduced(image, medianOf) : coverageIn(image);
}

/// msdf-bmfont's text does not say that it describes a distance field. Its boxes give it away:
/// they are opaque throughout, and each of red, green and blue leads somewhere.
bool looksMultichannel(const Image& image, const BitmapFont& font, int page) {
    constexpr int lead = 64;
    constexpr int enoughGlyphs = 64;
    glm::bvec3 leads(false);
    int seen = 0;
    for (const auto& [code, glyph] : font.glyphs) {
        if (glyph.page != page || ++seen > enoughGlyphs) {
            continue;
        }
        const ivec2 corner = glyph.quad.atlasCorner;
        for (int y = corner.y; y < corner.y + glyph.quad.size.y; ++y) {
            for (int x = corner.x; x < corner.x + glyph.quad.size.x; ++x) {
                const Pixel pixel = image.at(x, image.size.y - 1 - y);
                if (pixel.a != 255 && brightnessOf(pixel) > 0) {
                    return false;
                }
                for (int channel = 0; channel < 3; ++channel) {
                    leads[channel] = leads[channel] || pixel[channel] > medianOf(pixel) + lead;
                }
            }
        }
    }
    return glm::all(leads);
}

/// Early versions of msdf-bmfont count outwards. The corners of a field's boxes lie outside the
/// letters, and so show which way it counts.
void makeInsideHigh(BitmapFont& font) {
    int boxes = 0;
    int inverted = 0;
    for (const auto& [code, glyph] : font.glyphs) {
        const ivec2 min = glyph.quad.atlasCorner;
        const ivec2 max = min + glyph.quad.size - 1;
        const GrayImage& page = font.pages[glyph.page];
        if (max.x >= min.x && max.y >= min.y) {
            const int least = std::min({page.valueAt(min.x, min.y), page.valueAt(max.x, min.y),
                                        page.valueAt(min.x, max.y), page.valueAt(max.x, max.y)});
            ++boxes;
            inverted += least >= 128 ? 1 : 0;
        }
    }
    if (2 * inverted > boxes) {
        for (GrayImage& page : font.pages) {
            for (uint8_t& texel : page.texels) {
                texel = 255 - texel;
            }
        }
    }
}

Image readPage(BmfontDescription& description, int id, const AssetRequest& request) {
    const auto& [file, place] = description.pages.at(id);
    const std::optional<std::string> path =
        findCompanion(file, folderOf(request.path), request.confinedTo);
    if (!path) {
        throw Error(place, concat("the page image ", quote(file), " was not found"));
    }
    Image image = located(place, [&] { return readImage(*path); });
    const std::string actual = concat(quote(file), " is ", image.size.x, "×", image.size.y);
    for (const auto& [code, glyph] : description.font.glyphs) {
        if (glyph.page == id && !fitsOnPage(glyph.quad, image.size)) {
            throw Error({request.path, description.sources.at(code).line},
                        "this glyph's box runs off its page: " + actual);
        }
    }
    if (const ivec2 said = description.pageSize; said != ivec2(0) && said != image.size) {
        description.warnings.push_back(
            describe(place, concat(actual, ", but scaleW and scaleH say ", said.x, "×", said.y)));
    }
    return image;
}

} // namespace

bool fitsOnPage(const PlacedGlyph& quad, ivec2 pageSize) {
    const ivec2 end = quad.atlasCorner + quad.size;
    return quad.size.x == 0 || quad.size.y == 0 ||
           (quad.atlasCorner.x >= 0 && quad.atlasCorner.y >= 0 && end.x <= pageSize.x &&
            end.y <= pageSize.y);
}

uint64_t fingerprintOf(const BitmapFont& font) {
    Hash hash;
    hash.addText(bmfontText(font, {}));
    for (const GrayImage& page : font.pages) {
        hash.add(page.size);
        hash.addBytes(std::as_bytes(std::span(page.texels)));
    }
    return hash.value();
}

Font readBmfont(const AssetRequest& request, Progress& progress) {
    if (!request.confinedTo.empty() && !isInside(request.path, request.confinedTo)) {
        throw Error({request.path}, "this lies outside the lesson's folder");
    }
    BmfontDescription description =
        parseBmfont(readFile(request.path, maxDescriptionBytes), request.path);
    BitmapFont& described = description.font;

    // Each channel of a packed image becomes a page of its own.
    std::map<int, std::map<int, std::vector<char32_t>>> codesByImageAndChannel;
    for (const auto& [code, glyph] : described.glyphs) {
        const int channels = description.packed ? description.sources.at(code).channels : 15;
        codesByImageAndChannel[glyph.page][channels].push_back(code);
    }
    BitmapFont font = described;
    int64_t texels = 0;
    for (const auto& [id, codesByChannel] : codesByImageAndChannel) {
        progress.report(static_cast<double>(id) / (description.pages.rbegin()->first + 1));
        const Image image = readPage(description, id, request);
        if (font.pages.empty() && !description.packed && font.distanceRange == 0 &&
            looksMultichannel(image, described, id)) {
            description.multichannel = true;
            font.distanceRange = msdfBmfontRange;
        }
        for (const auto& [channels, codes] : codesByChannel) {
            texels += std::ssize(image.pixels);
            if (texels > maxFontTexels || font.pages.size() == maxFontPages) {
                throw Error(description.pages.at(id).place,
                            concat("the limit is ", maxFontPages, " pages, with ",
                                   maxFontTexels / 1'000'000, " million texels together"));
            }
            for (const char32_t code : codes) {
                font.glyphs.at(code).page = static_cast<int>(font.pages.size());
            }
            font.pages.push_back(pageIn(image, channels, description));
        }
    }
    if (description.multichannel) {
        makeInsideHigh(font);
        description.warnings.push_back(
            describe({request.path}, "this distance field has three channels. Pinhole keeps "
                                     "their median, which rounds sharp corners"));
    }
    Font result;
    result.fingerprint = fingerprintOf(font);
    result.warnings = std::move(description.warnings);
    result.letters = std::move(font);
    return result;
}

} // namespace pinhole
