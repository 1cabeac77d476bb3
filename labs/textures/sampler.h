#pragma once
// What texture() does, as the OpenGL specification states it under "Texture Minification" and
// "Texture Magnification". It keeps its working, which the lab shows.

#include "labs/textures/mip_chain.h"

namespace pinhole::textures {

enum class Wrap { Repeat, Mirror, Clamp, Border };

/// Mipmap is bilinear in the nearest level. Trilinear blends two levels.
enum class Filter { Nearest, Bilinear, Mipmap, Trilinear, Anisotropic };

inline constexpr vec4 borderValue{0, 0, 0, 1};

struct Sampler {
    Filter filter = Filter::Trilinear;
    Wrap wrap = Wrap::Repeat;
    int maxAnisotropy = 16;
    bool levelsBuilt = true; ///< false if only level 0 was ever uploaded

    [[nodiscard]] bool usesLevels() const { return filter >= Filter::Mipmap; }
};

/// A pixel as the texture sees it: its centre, and how far uv moves from one pixel to the next.
struct Footprint {
    dvec2 uv{0};
    dvec2 alongX{0};
    dvec2 alongY{0};
};

/// One texel's part in a look-up.
struct Tap {
    int level = 0;
    ivec2 texel{0}; ///< before wrapping
    double weight = 0;
    vec4 value{0};
};

struct Lookup {
    dvec2 lengths{0};          ///< of the footprint's two sides, in texels of level 0
    double lod = 0;            ///< λ, before it is clamped to the levels that exist
    std::vector<dvec2> places; ///< where it samples: at one uv, unless it is anisotropic
    std::vector<Tap> taps;     ///< none if the texture is incomplete
    vec4 value{0};             ///< the taps' weighted sum

    [[nodiscard]] double shareOf(int level) const;

    /// The levels that it reads, the finer first.
    [[nodiscard]] std::vector<int> levels() const;

    /// The taps, with those of the same texel added up.
    [[nodiscard]] std::vector<Tap> distinctTaps() const;
};

/// The texel that stands for `index` in a row of `size`. Nothing for the border.
std::optional<int> wrapped(int index, int size, Wrap wrap);

/// The same for a coordinate, which comes out between 0 and 1.
std::optional<double> wrapped(double coordinate, Wrap wrap);

/// Where a point lies among the four texel centres round it.
struct Cell {
    ivec2 corner;   ///< the lower left texel
    dvec2 fraction; ///< α and β: how far it is towards the upper right one

    /// Of the texel `offset` (0 or 1 on each axis) from the corner.
    [[nodiscard]] double weight(ivec2 offset) const;
};

Cell cellAt(dvec2 uv, ivec2 size);
ivec2 texelAt(dvec2 uv, ivec2 size);

Lookup sample(const MipChain& chain, const Sampler& sampler, const Footprint& footprint);

/// A looked-up value as linear light. What is transparent shows white paper.
vec3 lightOn(vec4 value, TexelEncoding encoding);

} // namespace pinhole::textures
