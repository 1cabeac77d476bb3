#include "geometry/water_look.h"

#include <algorithm>
#include <cmath>

namespace pinhole {

float WaterLook::reflectance(float cosine, bool fromBelow) const {
    switch (fresnel) {
    case FresnelModel::Schlick:
        return optics::schlickReflectance(cosine, ratio(fromBelow));
    case FresnelModel::Exact:
        return optics::exactReflectance(cosine, ratio(fromBelow));
    case FresnelModel::Constant:
        break;
    }
    return mirrorShare;
}

vec3 WaterLook::transmittance(float path) const {
    return (1 - tintShare) * glm::exp(-absorption * path);
}

float WaterLook::shoreFactor(float depth) const {
    return shoreDepth > 0 ? std::clamp(depth / shoreDepth, 0.0F, 1.0F) : 1;
}

vec3 WaterLook::bumped(vec3 normal, vec3 fromMap) const {
    return normalizeOr(fromMap.y * normal + bumpiness * vec3(fromMap.x, 0, fromMap.z), normal);
}

float WaterLook::glint(float nDotH) const {
    return glintStrength * std::pow(std::clamp(nDotH, 0.0F, 1.0F), shininess);
}

} // namespace pinhole
