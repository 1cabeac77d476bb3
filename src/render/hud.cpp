#include "render/hud.h"

#include "core/text.h"

namespace pinhole {
namespace {

constexpr vec2 leastSize{900, 380};
constexpr vec2 roomySize{1150, 640}; ///< beyond which the parts grow with the view
constexpr float cornerRadius = 10;

float zoomFor(vec2 size) {
    const auto fitting = [&](vec2 layout) {
        return std::min(size.x / layout.x, size.y / layout.y);
    };
    return std::max({std::min(fitting(leastSize), 1.0F), fitting(roomySize), 0.1F});
}

} // namespace

std::string withKeys(std::string_view text, const std::map<std::string, std::string>& keyNames) {
    std::string result;
    for (size_t close = text.find('}'); close != std::string_view::npos; close = text.find('}')) {
        const size_t open = text.rfind('{', close);
        const std::string button(open < close ? text.substr(open + 1, close - open - 1) : "");
        const auto found = keyNames.find(button);
        if (found != keyNames.end() || (keyNames.empty() && !button.empty())) {
            // A no-break space keeps a name of two words on one line.
            const std::string& name = keyNames.empty() ? button : found->second;
            result += concat(text.substr(0, open), "[", replaceAll(name, " ", "\u00A0"), "]");
        } else {
            result += text.substr(0, close + 1);
        }
        text.remove_prefix(close + 1);
    }
    return concat(result, text);
}

Hud::Hud(View& view) : view_(view), overlay_(view), zoom_(zoomFor(view.size())) {}

void Hud::panel(Rect area, float opacity) {
    overlay_.fill(zoomed(area), withAlpha(shade, opacity), cornerRadius * zoom_);
    if (opacity > 0) {
        covered_.push_back(zoomed(area));
    }
}

Rect Hud::text(vec2 position, const std::string& text, TextStyle style) {
    style.size *= zoom_;
    const Rect area = overlay_.text(position * zoom_, text, style);
    if (style.color.a > 0) {
        covered_.push_back(area);
    }
    return {area.min / zoom_, area.max / zoom_};
}

float Hud::widthOf(const std::string& text, TextStyle style) const {
    style.size *= zoom_;
    return overlay_.measure(text, style).x / zoom_;
}

void Hud::counter(Rect area, const std::string& label, const std::string& value, Color color) {
    panel(area);
    text(area.min + vec2(12, 9), label, {.color = faint, .size = 14, .anchor = {0, 0}});
    text(area.min + vec2(12, 27), value,
         {.color = color, .size = 25, .bold = true, .anchor = {0, 0}});
}

void Hud::bar(Rect area, float fraction, Color color) {
    const float radius = area.size().y * zoom_ / 2;
    overlay_.fill(zoomed(area), withAlpha(white, 0.2F), radius);
    if (fraction > 0) {
        area.max.x = glm::mix(area.min.x + area.size().y, area.max.x, std::min(fraction, 1.0F));
        overlay_.fill(zoomed(area), color, radius);
    }
}

std::vector<std::string> Hud::keysOf(std::vector<std::string> buttons) const {
    if (view_.keyNames.empty()) {
        return {};
    }
    for (std::string& button : buttons) {
        button = view_.keyNames.at(button);
    }
    return buttons;
}

void Hud::keyHints(vec2 bottomRight, std::span<const KeyHint> hints, float opacity) {
    if (view_.keyNames.empty()) {
        return;
    }
    constexpr float height = 56;
    constexpr float betweenCaps = 3;
    constexpr float betweenHints = 14;
    const TextStyle style{.color = rgb(0x1B2433, opacity), .size = 14, .bold = true};
    const auto capWidth = [&](const std::string& key) {
        return std::max(widthOf(key, style) + 10, 22.0F);
    };
    const TextStyle labelStyle{.color = withAlpha(white, opacity), .size = 14};
    const auto capsWidth = [&](const KeyHint& hint) {
        float sum = 0;
        for (const std::string& key : hint.keys) {
            sum += capWidth(key) + betweenCaps;
        }
        return sum;
    };
    const auto hintWidth = [&](const KeyHint& hint) {
        return std::max(capsWidth(hint), widthOf(hint.label, labelStyle));
    };
    float width = betweenHints;
    for (const KeyHint& hint : hints) {
        width += hintWidth(hint) + betweenHints;
    }
    const vec2 corner = bottomRight - vec2(width, height);
    panel({corner, bottomRight}, opacity);

    float x = corner.x + betweenHints;
    for (const KeyHint& hint : hints) {
        const float slack = (hintWidth(hint) - capsWidth(hint)) / 2;
        const float start = x += slack;
        for (const std::string& key : hint.keys) {
            const Rect cap{{x, corner.y + 8}, {x + capWidth(key), corner.y + 28}};
            overlay_.fill(zoomed({cap.min, cap.max + vec2(0, 3)}), rgb(0x8A96A8, opacity),
                          5 * zoom_);
            overlay_.fill(zoomed(cap), rgb(0xF4F6FA, opacity), 5 * zoom_);
            text(cap.center(), key, style);
            x = cap.max.x + betweenCaps;
        }
        text({(start + x - betweenCaps) / 2, corner.y + 43}, hint.label, labelStyle);
        x += slack + betweenHints;
    }
}

void Hud::botNotice(vec2 bottomRight) {
    panel({bottomRight - vec2(160, 32), bottomRight});
    text(bottomRight - vec2(80, 16), "The bot is playing", {.color = white, .size = 15});
}

void Hud::notice(vec2 center, const std::string& line, Color color, float opacity) {
    if (opacity <= 0 || line.empty()) {
        return;
    }
    const TextStyle style{.color = withAlpha(color, opacity), .size = 18};
    const vec2 half(widthOf(line, style) / 2 + 14, 17);
    panel({center - half, center + half}, opacity);
    text(center, line, style);
}

void Hud::banner(const std::string& title, const std::string& detail, float opacity) {
    if (opacity <= 0) {
        return;
    }
    const TextStyle large{.color = withAlpha(gold, opacity), .size = 32, .bold = true};
    const TextStyle small{.color = withAlpha(white, opacity), .size = 18};
    const vec2 center(size().x / 2, std::max(0.24F * size().y, 130.0F) - 12 * (1 - opacity));
    const vec2 half(std::max(widthOf(title, large), widthOf(detail, small)) / 2 + 28, 44);
    panel({center - half, center + half}, opacity);
    text(center - vec2(0, 15), title, large);
    text(center + vec2(0, 21), detail, small);
}

void Hud::statistics(vec2 topLeft, std::vector<std::pair<std::string, std::string>> rows) {
    size_t draws = 0;
    size_t triangles = 0;
    for (const gpu::PassRecord& pass : view_.frame.record()) {
        draws += pass.draws.size();
        for (const gpu::DrawRecord& draw : pass.draws) {
            triangles += draw.triangles;
        }
    }
    rows.insert(rows.begin(), {"Draws, triangles", concat(draws, ", ", triangles)});
    if (view_.frameMilliseconds > 0) {
        rows.insert(rows.begin(), {"Frame", roundedText(view_.frameMilliseconds, 1) + " ms"});
    }

    constexpr float lineHeight = 19;
    constexpr float width = 250;
    panel({topLeft, topLeft + vec2(width, lineHeight * static_cast<float>(rows.size()) + 12)});
    vec2 line = topLeft + vec2(12, 6 + lineHeight / 2);
    for (const auto& [name, value] : rows) {
        text(line, name, {.color = faint, .size = 14, .anchor = {0, 0.5F}});
        text(line + vec2(width - 24, 0), value, {.color = white, .size = 14, .anchor = {1, 0.5F}});
        line.y += lineHeight;
    }
}

void Hud::draw(gpu::Pass& pass) {
    if (!view_.behindMenu) {
        overlay_.draw(pass, "head-up display");
    }
}

std::string clockText(double seconds) {
    const auto whole = static_cast<int>(std::ceil(std::max(seconds, 0.0)));
    return concat(whole / 60, whole % 60 < 10 ? ":0" : ":", whole % 60);
}

} // namespace pinhole
