#include "labs/textures/sampler.h"

#include <algorithm>
#include <cmath>

namespace pinhole::textures {
namespace {

constexpr double farthestTexel = 1e9;  // so that an index fits an int
constexpr double shortestSide = 1e-6;  // of a footprint, so that it has a logarithm
constexpr double roundingSlack = 0.01; // so that a square footprint takes one sample and not two

int modulo(int a, int b) {
    return (a % b + b) % b;
}

dvec2 inTexels(dvec2 uv, ivec2 size) {
    return glm::clamp(uv * dvec2(size), -farthestTexel, farthestTexel);
}

class Reader {
public:
    Reader(const MipChain& chain, Wrap wrap, Lookup& lookup)
        : chain_(chain), wrap_(wrap), lookup_(lookup) {}

    void nearest(dvec2 uv) { tap(0, texelAt(uv, chain_.size()), 1); }

    void bilinear(dvec2 uv, int level, double weight) {
        const Cell cell = cellAt(uv, chain_.levels[level].size);
        for (const ivec2 offset : {ivec2(0, 0), ivec2(1, 0), ivec2(0, 1), ivec2(1, 1)}) {
            tap(level, cell.corner + offset, weight * cell.weight(offset));
        }
    }

    void trilinear(dvec2 uv, double lod, double weight) {
        const int finer = static_cast<int>(lod);
        const double fraction = lod - finer;
        bilinear(uv, finer, weight * (1 - fraction));
        if (fraction > 0) {
            bilinear(uv, finer + 1, weight * fraction);
        }
    }

private:
    void tap(int level, ivec2 texel, double weight) {
        const Image& image = chain_.levels[level];
        const std::optional<int> x = wrapped(texel.x, image.size.x, wrap_);
        const std::optional<int> y = wrapped(texel.y, image.size.y, wrap_);
        const vec4 value = x && y ? decoded(image.at(*x, *y), chain_.encoding) : borderValue;
        lookup_.taps.push_back({level, texel, weight, value});
        lookup_.value += static_cast<float>(weight) * value;
    }

    const MipChain& chain_;
    Wrap wrap_;
    Lookup& lookup_;
};

} // namespace

std::optional<int> wrapped(int index, int size, Wrap wrap) {
    switch (wrap) {
    case Wrap::Repeat:
        return modulo(index, size);
    case Wrap::Mirror: {
        const int place = modulo(index, 2 * size);
        return place < size ? place : 2 * size - 1 - place;
    }
    case Wrap::Clamp:
        return std::clamp(index, 0, size - 1);
    case Wrap::Border:
        break;
    }
    return index >= 0 && index < size ? std::optional(index) : std::nullopt;
}

std::optional<double> wrapped(double coordinate, Wrap wrap) {
    switch (wrap) {
    case Wrap::Repeat:
        return glm::fract(coordinate);
    case Wrap::Mirror:
        return 1 - std::abs(glm::mod(coordinate, 2.0) - 1);
    case Wrap::Clamp:
        return std::clamp(coordinate, 0.0, 1.0);
    case Wrap::Border:
        break;
    }
    return coordinate >= 0 && coordinate < 1 ? std::optional(coordinate) : std::nullopt;
}

ivec2 texelAt(dvec2 uv, ivec2 size) {
    return glm::floor(inTexels(uv, size));
}

Cell cellAt(dvec2 uv, ivec2 size) {
    const dvec2 fromCenters = inTexels(uv, size) - 0.5; // texel i has its centre at i + ½
    return {glm::floor(fromCenters), glm::fract(fromCenters)};
}

double Cell::weight(ivec2 offset) const {
    const dvec2 shares = glm::mix(1.0 - fraction, fraction, dvec2(offset));
    return shares.x * shares.y;
}

Lookup sample(const MipChain& chain, const Sampler& sampler, const Footprint& footprint) {
    const dvec2 size = chain.size();
    Lookup lookup{
        .lengths = {glm::length(footprint.alongX * size), glm::length(footprint.alongY * size)}};
    const double longer = std::max({lookup.lengths.x, lookup.lengths.y, shortestSide});
    const double shorter = std::max(std::min(lookup.lengths.x, lookup.lengths.y), shortestSide);

    // Anisotropic filtering is left to each driver. This is the scheme that the specification of
    // EXT_texture_filter_anisotropic offers: N samples in a row along the longer side.
    const double count =
        sampler.filter == Filter::Anisotropic
            ? std::min<double>(std::ceil(longer / shorter - roundingSlack), sampler.maxAnisotropy)
            : 1;
    const dvec2 line = lookup.lengths.x > lookup.lengths.y ? footprint.alongX : footprint.alongY;
    for (int i = 1; i <= count; ++i) {
        lookup.places.push_back(footprint.uv + line * (i / (count + 1) - 0.5));
    }
    lookup.lod = std::log2(longer / count);

    if (sampler.usesLevels() && !sampler.levelsBuilt && chain.lastLevel() > 0) {
        lookup.value = {0, 0, 0, 1}; // what GL gives for an incomplete texture
        return lookup;
    }
    const double lod = std::clamp<double>(lookup.lod, 0, chain.lastLevel());
    Reader reader(chain, sampler.wrap, lookup);
    for (const dvec2 uv : lookup.places) {
        switch (sampler.filter) {
        case Filter::Nearest:
            reader.nearest(uv);
            break;
        case Filter::Bilinear:
            reader.bilinear(uv, 0, 1);
            break;
        case Filter::Mipmap:
            reader.bilinear(uv, static_cast<int>(std::ceil(lod + 0.5)) - 1, 1);
            break;
        case Filter::Trilinear:
        case Filter::Anisotropic:
            reader.trilinear(uv, lod, 1 / count);
            break;
        }
    }
    return lookup;
}

double Lookup::shareOf(int level) const {
    double share = 0;
    for (const Tap& tap : taps) {
        share += tap.level == level ? tap.weight : 0;
    }
    return share;
}

std::vector<int> Lookup::levels() const {
    std::vector<int> read;
    for (const Tap& tap : taps) {
        if (std::ranges::count(read, tap.level) == 0) {
            read.push_back(tap.level);
        }
    }
    return read;
}

std::vector<Tap> Lookup::distinctTaps() const {
    std::vector<Tap> distinct;
    for (const Tap& tap : taps) {
        const auto same = std::ranges::find_if(distinct, [&](const Tap& other) {
            return other.level == tap.level && other.texel == tap.texel;
        });
        if (same == distinct.end()) {
            distinct.push_back(tap);
        } else {
            same->weight += tap.weight;
        }
    }
    return distinct;
}

vec3 lightOn(vec4 value, TexelEncoding encoding) {
    const vec3 light = encoding == TexelEncoding::Srgb ? vec3(value) : linearFromSrgb(value);
    return glm::mix(vec3(1), light, value.a);
}

} // namespace pinhole::textures
