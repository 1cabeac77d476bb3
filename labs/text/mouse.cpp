#include "labs/text/framing.h"

namespace pinhole::text {
namespace {

using Changes = std::vector<Assignment>;
using Event = Pointer::Event;

constexpr float zoomPerNotch = 1.2F;
constexpr float gripPixels = 14;

bool contains(ivec2 corner, ivec2 size, vec2 point) {
    return glm::clamp(point, vec2(corner), vec2(corner + size)) == point;
}

/// The letter whose stretch of the baseline lies over or under the point.
const Letter* letterAt(const TextLab& lab, vec2 texel) {
    const auto em = static_cast<float>(lab.atlas.font->size);
    const Letter* found = nullptr;
    for (const Letter& letter : lab.atlas.line.letters) {
        if (std::abs(texel.y) < em &&
            contains({letter.pen, 0}, {letter.advance, 0}, {texel.x, 0})) {
            found = &letter;
        }
    }
    return found;
}

/// Nudges belong to the selected letter, and do not pass to another.
Changes select(const TextLab& lab, const Letter* letter) {
    if (letter == nullptr || letter == lab.selectedIn(lab.atlas.line)) {
        return {};
    }
    return {{"letter", toValue(static_cast<int>(letter - lab.atlas.line.letters.data()) + 1)},
            {"nudge.offset", toValue(ivec2(0))},
            {"nudge.advance", 0.0},
            {"nudge.kerning", 0.0}};
}

Changes hover(std::optional<char32_t> code) {
    return {{"hover.code", code ? static_cast<double>(*code) : -1.0}};
}

Changes drag(const TextLab& lab, vec2 texel) {
    const ivec2 nudge(glm::round(texel - lab.grabbedAt));
    switch (lab.grab) {
    case Grab::Offset:
        return {{"nudge.offset", toValue(nudge)}};
    case Grab::Advance:
        return {{"nudge.advance", toValue(nudge.x)}};
    case Grab::Kerning:
        return {{"nudge.kerning", toValue(nudge.x)}};
    case Grab::Nothing:
        break;
    }
    return {};
}

Changes inLine(const TextLab& lab, const Pointer& pointer) {
    const vec2 texel = lineLens(lab, pointer.size).toTexels(pointer.position);
    const Letter* letter = letterAt(lab, texel);
    if (pointer.event == Event::Hover) {
        return hover(letter != nullptr ? std::optional(letter->glyphCode) : std::nullopt);
    }
    if (pointer.event != Event::Press || letter == nullptr) {
        return pointer.event == Event::Drag ? drag(lab, texel) : Changes();
    }
    Changes changes = select(lab, letter);
    const bool same = changes.empty();
    if (lab.topic == Topic::Kerning || lab.topic == Topic::Metrics) {
        const bool kerning = lab.topic == Topic::Kerning;
        const vec2 nudge = kerning ? vec2(lab.kerningNudge, 0) : vec2(lab.offsetNudge);
        changes.push_back({"grab", toValue(kerning ? "kerning" : "offset")});
        changes.push_back({"grab.at", toValue(same ? texel - nudge : texel)});
    }
    return changes;
}

Changes inMetrics(const TextLab& lab, const Pointer& pointer) {
    const Lens lens = metricsLens(lab, pointer.size);
    const vec2 texel = lens.toTexels(pointer.position);
    const Letter* letter = lab.selectedIn(lab.atlas.line);
    if (pointer.event != Event::Press || letter == nullptr) {
        return pointer.event == Event::Drag ? drag(lab, texel) : Changes();
    }
    const vec2 fromNextPen = pointer.position - lens.toView(vec2(letter->advance, 0));
    const bool onBox = contains(letter->offset, letter->quad.size, texel) ||
                       glm::distance(pointer.position, lens.toView(letter->offset)) < gripPixels;
    if (glm::length(fromNextPen) < gripPixels || (!onBox && std::abs(fromNextPen.x) < gripPixels)) {
        return {{"grab", toValue("advance")},
                {"grab.at", toValue(texel - vec2(lab.advanceNudge, 0))}};
    }
    if (onBox) {
        return {{"grab", toValue("offset")}, {"grab.at", toValue(texel - vec2(lab.offsetNudge))}};
    }
    return {};
}

Changes inAtlas(const TextLab& lab, const Pointer& pointer) {
    const vec2 texel = atlasLens(lab, pointer.size).toTexels(pointer.position);
    const int page = shownPage(lab);
    std::optional<char32_t> found;
    for (const char32_t code : std::u32string_view(lab.packed).substr(0, lab.packedCount())) {
        const BitmapFont::Glyph& glyph = lab.atlas.font->glyphs.at(code);
        if (glyph.page == page && contains(glyph.quad.atlasCorner, glyph.quad.size, texel)) {
            found = code;
        }
    }
    if (pointer.event == Event::Click && found) {
        const std::vector<Letter>& letters = lab.atlas.line.letters;
        const auto inText = std::ranges::find(letters, *found, &Letter::glyphCode);
        return select(lab, inText != letters.end() ? &*inText : nullptr);
    }
    return pointer.event == Event::Hover ? hover(found) : Changes();
}

Changes inTexels(const TextLab& lab, const Pointer& pointer) {
    const Letter* letter = lab.selectedIn(lab.closeUp().line);
    if (pointer.event != Event::Hover || letter == nullptr) {
        return {};
    }
    const ivec2 texel(glm::floor(texelsLens(lab, pointer.size).toTexels(pointer.position)));
    const bool onPage = contains(ivec2(0), lab.closeUp().font->pages[letter->page].size - 1, texel);
    return {{"hover.texel", toValue(onPage ? texel : ivec2(-1))}};
}

Changes inMagnified(const TextLab& lab, const Pointer& pointer) {
    if (pointer.event == Event::Wheel) {
        const float wanted = lab.screenSize * std::pow(zoomPerNotch, pointer.motion.y);
        return {{"screen.size", toValue(std::round(wanted))}};
    }
    if (pointer.event == Event::Drag) {
        return {{"screen.pan", toValue(lab.pan - pointer.motion / lab.screenSize)}};
    }
    return {};
}

} // namespace

std::vector<Assignment> TextLab::pointAt(const Pointer& pointer) const {
    if (pointer.event == Event::Leave) {
        return {{"hover.code", -1.0}, {"hover.texel", toValue(ivec2(-1))}};
    }
    if (pointer.event == Event::Release) {
        return {{"grab", toValue("nothing")}};
    }
    const std::string_view view = pointer.view;
    return view == "line"      ? inLine(*this, pointer)
           : view == "atlas"   ? inAtlas(*this, pointer)
           : view == "metrics" ? inMetrics(*this, pointer)
           : view == "texels"  ? inTexels(*this, pointer)
                               : inMagnified(*this, pointer);
}

} // namespace pinhole::text
