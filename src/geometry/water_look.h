#pragma once
// How water looks, as plain data, and the terms that shaders/water.glsl makes of it. In linear
// light, with s the shore factor, F the reflectance and T the transmittance:
//
//     colour = mix(mix(tint, refraction, T), reflection, s F) + s glint

#include "core/math.h"
#include "geometry/fresnel.h"

namespace pinhole {

enum class FresnelModel { Constant, Schlick, Exact };

struct WaterLook {
    FresnelModel fresnel = FresnelModel::Schlick;
    float mirrorShare = 0.5F; ///< the reflectance of the constant model
    float index = optics::indexOfWater;

    vec3 tint{0.02F, 0.36F, 0.46F};     ///< sRGB: the colour of water too deep to see through
    float tintShare = 0;                ///< that is mixed in whatever the depth
    vec3 absorption{0.9F, 0.33F, 0.3F}; ///< of red, green and blue, for each metre
    float shoreDepth = 0.2F;            ///< over which the surface fades in; 0 is a hard edge
    bool linearDepth = true;            ///< false subtracts stored depths as they are: a mistake

    float rippleStrength = 0.025F; ///< the largest offset, as a share of the picture's height
    float rippleSize = 5;          ///< the side of a tile, in metres
    float bumpiness = 0.24F;       ///< how much of the normal map's tilt is used
    float glintStrength = 1.6F;
    float shininess = 1800;

    /// From the eye's side to the other, as geometry/fresnel.h takes it.
    [[nodiscard]] float ratio(bool fromBelow) const { return fromBelow ? 1 / index : index; }

    [[nodiscard]] float reflectance(float cosine, bool fromBelow) const;

    /// The share of red, green and blue that is left after `path` metres, by Beer and Lambert.
    [[nodiscard]] vec3 transmittance(float path) const;

    /// From 0 at the waterline to 1 where the water is `shoreDepth` deep.
    [[nodiscard]] float shoreFactor(float depth) const;

    /// The surface's unit normal, tilted by one from the normal map.
    [[nodiscard]] vec3 bumped(vec3 normal, vec3 fromMap) const;

    /// Blinn's highlight, from N · H.
    [[nodiscard]] float glint(float nDotH) const;
};

} // namespace pinhole
