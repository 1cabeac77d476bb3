#include "labs/lighting/figures.h"

namespace pinhole::lighting {

std::vector<Arrow> arrowsOf(const Directions& directions, const Setup& setup, const View& view) {
    const auto arrow = [&](const char* name, vec3 direction, Ink ink, bool used) {
        const std::string key = lower(name);
        const std::string& hovered = view.highlight;
        const bool stressed = hovered == key || hovered.starts_with(key + "_dot_") ||
                              hovered.ends_with("_dot_" + key);
        return Arrow{name, direction, view.palette[ink],
                     (used ? 4.5F : 2.5F) * (stressed ? 1.6F : 1)};
    };
    const bool phong = setup.reflection == Reflection::Phong;
    std::vector arrows{arrow("N", directions.n, inkOfNormal, true),
                       arrow("L", directions.l, inkOfLight, true),
                       arrow("V", directions.v, inkOfEye, true)};
    if (setup.terms.specular) {
        arrows.push_back(arrow("R", directions.r, inkOfLight, phong));
        arrows.push_back(arrow("H", directions.h, inkOfHalfway, !phong));
    }
    return arrows;
}

std::string nameOf(Reflection reflection) {
    constexpr std::array names{"Phong", "Blinn-Phong", "Microfacet"};
    return names.at(static_cast<size_t>(reflection));
}

void markProbe(Overlay& overlay, vec2 position, const View& view) {
    overlay.ring(position, 6, {.color = view.palette.background, .width = 4});
    overlay.ring(position, 6, {.color = view.palette[inkOfEye], .width = 2});
}

} // namespace pinhole::lighting
