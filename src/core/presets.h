#pragma once

#include "core/asset.h"

namespace pinhole {

/// As AssetSource::isPreset, but a preset with a colon also stands for its whole family:
/// "box:4x4x2" makes a preset of every "box:…". Loading it checks the parameters.
inline bool namesPreset(const AssetSource& assets, std::string_view kind, const std::string& name) {
    return std::ranges::any_of(assets.presets(kind), [&](const std::string& preset) {
        const size_t colon = preset.find(':');
        return colon == std::string::npos ? name == preset
                                          : name.starts_with(preset.substr(0, colon + 1));
    });
}

} // namespace pinhole
