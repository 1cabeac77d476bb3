#include "labs/shaders/watch_map.h"

#include "core/digits.h"
#include "geometry/painting.h"
#include "glsl/watch.h"

#include <array>

namespace pinhole::shaders {
namespace {

// They are striped as well, so that they differ from the ramp in more than colour.
constexpr Color nanColor = rgb(0xFF2BD6);
constexpr Color infinityColor = rgb(0x19E6FF);

/// It gets lighter all the way, which reads the same with any colour vision.
Color ramp(float t) {
    constexpr std::array stops{rgb(0x23174F), rgb(0x35538F), rgb(0x238F8C), rgb(0x7BC65A),
                               rgb(0xFBE64A)};
    const float place = glm::clamp(t, 0.0F, 1.0F) * (stops.size() - 1);
    const size_t below = std::min(static_cast<size_t>(place), stops.size() - 2);
    return glm::mix(stops.at(below), stops.at(below + 1), place - static_cast<float>(below));
}

std::string numberText(double number) {
    if (!std::isfinite(number)) {
        return std::isnan(number) ? "NaN" : number > 0 ? "+∞" : "−∞";
    }
    const double size = std::abs(number);
    if (size != 0 && (size < 1e-3 || size >= 1e7)) {
        const double exponent = std::floor(std::log10(size));
        return concat(roundedText(number / std::pow(10.0, exponent)), "e", roundedText(exponent));
    }
    return roundedText(number, size < 0.1 ? 5 : size < 100 ? 3 : 1);
}

} // namespace

WatchMap::WatchMap(std::vector<vec4> values, ivec2 size) : values_(std::move(values)), size_(size) {
    Range range{HUGE_VAL, -HUGE_VAL};
    for (const vec4& value : values_) {
        for (int i = 0; i < 4 && value[i] != glsl::absent; ++i) {
            components_ = std::max(components_, i + 1);
            if (std::isfinite(value[i])) {
                range = {std::min<double>(range.min, value[i]),
                         std::max<double>(range.max, value[i])};
            }
        }
        nans_ += glm::any(glm::isnan(value)) ? 1 : 0;
        infinities_ += glm::any(glm::isinf(value)) ? 1 : 0;
    }
    if (range.min <= range.max) {
        range_ = range;
    }
}

Image WatchMap::colors() const {
    const Range range = range_.value_or(Range{0, 1});
    // Differences in a float's last bits are no pattern.
    const double width = range.max - range.min;
    const bool constant = width <= 1e-5 * std::max(std::abs(range.min), std::abs(range.max));
    return paintImage(size_, [&](ivec2 pixel) {
        const vec4 value = values_[static_cast<size_t>(pixel.y) * size_.x + pixel.x];
        if (value.x == glsl::absent) {
            return Color(0);
        }
        if (const bool nan = glm::any(glm::isnan(value)); nan || glm::any(glm::isinf(value))) {
            const bool stripe = (pixel.x + (nan ? pixel.y : 7 * pixel.y)) % 8 < 2;
            return stripe ? rgb(0x000000) : nan ? nanColor : infinityColor;
        }
        const vec3 t = constant ? vec3(0.5F) : vec3((dvec3(value) - range.min) / width);
        return components_ == 1 ? ramp(t.x) : Color(t.x, t.y, components_ > 2 ? t.z : 0, 1);
    });
}

vec4 WatchMap::valueAt(vec2 at) const {
    const ivec2 pixel = glm::min(ivec2(at * vec2(size_)), size_ - 1);
    return values_[static_cast<size_t>(pixel.y) * size_.x + pixel.x];
}

void WatchMap::publish(vec2 at, Measurements& values) const {
    const vec4 value = valueAt(at);
    if (value.x != glsl::absent && !glm::any(glm::isnan(value)) && !glm::any(glm::isinf(value))) {
        values["watch.value"] =
            toValue(glm::mix(value, vec4(0), glm::equal(value, vec4(glsl::absent))));
    }
    if (range_) {
        values["watch.min"] = toValue(static_cast<float>(range_->min));
        values["watch.max"] = toValue(static_cast<float>(range_->max));
    }
    values["watch.nan"] = toValue(nans_);
    values["watch.infinite"] = toValue(infinities_);
}

std::string WatchMap::textOf(vec4 value) const {
    if (value.x == glsl::absent) {
        return "no value here";
    }
    std::vector<std::string> numbers;
    numbers.reserve(components_);
    for (int i = 0; i < components_; ++i) {
        numbers.push_back(numberText(value[i]));
    }
    return components_ == 1 ? numbers[0] : concat("(", join(numbers, ", "), ")");
}

void WatchMap::drawLegend(const std::string& expression, vec2 at, const View& view,
                          Overlay& overlay) const {
    const Palette& palette = view.palette;
    const TextStyle small{.color = palette[Ink::Text], .size = 14, .anchor = {0, 0.5F}};
    const float rows = 2.0F + (nans_ > 0 ? 1.0F : 0.0F) + (infinities_ > 0 ? 1.0F : 0.0F);
    const Rect card{{10, 10}, {std::min(270.0F, view.size().x - 10), 20 + 22 * rows}};
    overlay.fill(card, withAlpha(palette.panel, 0.92F), 7);
    vec2 pen = card.min + vec2(10, 16);
    overlay.text(pen, replaceAll(quote(expression), "'", ""),
                 {.color = palette[Ink::Text], .size = 15, .bold = true, .anchor = {0, 0.5F}});
    pen.y += 22;
    if (range_) {
        const float left = overlay.text(pen, numberText(range_->min), small).max.x + 8;
        const float right = overlay
                                .text({card.max.x - 10, pen.y}, numberText(range_->max),
                                      {.color = small.color, .size = 14, .anchor = {1, 0.5F}})
                                .min.x -
                            8;
        constexpr int slices = 32;
        const int bars = std::min(components_, 3);
        for (int i = 0; i < slices * bars; ++i) {
            const int bar = i / slices;
            const vec2 t(static_cast<float>(i % slices) / slices,
                         static_cast<float>(bar) / static_cast<float>(bars));
            const vec2 corner(glm::mix(left, right, t.x), pen.y - 6 + 12 * t.y);
            Color channel(0, 0, 0, 1);
            channel[bar] = t.x;
            overlay.fill({corner, corner + vec2((right - left) / slices + 1, 12 / bars)},
                         components_ == 1 ? ramp(t.x) : channel);
        }
    } else {
        overlay.text(pen, components_ == 0 ? "Its line is never reached" : "It is finite nowhere",
                     small);
    }
    for (const auto& [count, color, name] :
         {std::tuple(nans_, nanColor, "NaN"), {infinities_, infinityColor, "Infinite"}}) {
        if (count > 0) {
            pen.y += 22;
            overlay.fill({pen - vec2(0, 6), pen + vec2(12, 6)}, color, 2);
            overlay.text(pen + vec2(20, 0), concat(name, " at ", counted(count, "pixel")), small);
        }
    }

    const vec2 cursor = vec2(at.x, 1 - at.y) * view.size();
    overlay.ring(cursor, 6, {.color = rgb(0x000000), .width = 4});
    overlay.ring(cursor, 6, {.color = rgb(0xFFFFFF), .width = 2});
    const std::string text = textOf(valueAt(at));
    const TextStyle large{.color = palette[Ink::Text], .size = 17, .bold = true};
    const vec2 half = overlay.measure(text, large) / 2.0F + vec2(9, 8);
    const vec2 center =
        glm::max(half, glm::min(cursor + vec2(0, cursor.y > 130 ? -30 : 40), view.size() - half));
    overlay.fill({center - half, center + half}, withAlpha(palette.panel, 0.92F), 7);
    overlay.text(center, text, large);
}

} // namespace pinhole::shaders
