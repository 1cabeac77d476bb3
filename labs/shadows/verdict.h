#pragma once
// The maps' answers held against the truth, which is a ray cast from the point to the light.

#include "labs/shadows/lookup.h"
#include "labs/shadows/setup.h"

namespace pinhole::shadows {

enum class Verdict {
    Lit,
    Shadow,
    Acne,     ///< it should be lit, but its own surface shadows it
    Detached, ///< it should be in shadow, but the bias lets light in
    Edge,     ///< wrong or blurred only because texels have a size
    Unmapped,
    Unlit, ///< it faces away from the light or lies outside the cone, so no map is needed
};

struct Judgement {
    Lookup lookup;
    Verdict verdict = Verdict::Unlit;
    bool blocked = false; ///< the ray meets something

    // The shares of the light that are lost to the first, and let in by the second.
    float acne = 0;
    float detachment = 0;
};

Judgement judge(const TracedMaps& maps, const Light& light, const Site& site);

struct Mistake {
    vec3 position;
    Verdict verdict;
};

/// Over the sites that face the light. Each number is a percentage, and is undefined without sites.
struct Score {
    std::optional<float> acne;       ///< of the sites that should be lit
    std::optional<float> detachment; ///< of the sites that should be in shadow
    std::optional<float> error;      ///< the mean difference from the truth, whatever its cause
    std::optional<float> coverage;
    std::vector<Mistake> mistakes; ///< the sites that are more wrong than right
};

Score scoreOf(const TracedMaps& maps, const Light& light, std::span<const Site> sites);

/// The mean change in the sites' light from one set of maps to another, as a percentage. A site
/// that passes to another cascade is left out.
float shimmerBetween(const TracedMaps& before, const TracedMaps& after,
                     std::span<const Site> sites);

} // namespace pinhole::shadows
