#include "labs/shadows/verdict.h"

#include <algorithm>

namespace pinhole::shadows {
namespace {

constexpr float rayOffset = 2e-4F; // so that a ray does not meet the triangle that it starts on

/// A stored point is of a site's own surface unless it stands this far above the tangent plane.
constexpr float ownSurfaceHeight = 0.01F;

/// With N · L below this, a site gets too little light for its shadow to show.
constexpr float grazing = 0.1F;

/// The weight of the taps that are dark because of the site's own surface.
float selfShadow(const TracedMaps& maps, const Site& site, const Lookup& lookup) {
    float weight = 0;
    for (const Tap& tap : lookup.taps) {
        if (tap.lit) {
            continue;
        }
        const vec3 offset = maps.storedPoint(lookup.cascade, tap.texel) - site.position;
        if (glm::dot(offset, site.face) < ownSurfaceHeight) {
            weight += tap.weight;
        } else if (maps.blurred()) {
            return 0; // one comparison serves all the taps, and something else has a part in it
        }
    }
    return weight;
}

/// N · L for the shader's normal or the triangle's, whichever is less.
float facing(const TracedMaps& maps, const Site& site) {
    const vec3 towardLight = maps.frustum(0).towardLight(site.position);
    return std::min(glm::dot(site.normal, towardLight), glm::dot(site.face, towardLight));
}

bool isBlocked(const TracedMaps& maps, const Light& light, const Site& site) {
    const vec3 from = site.position + rayOffset * site.face;
    const float reach = light.kind == LightKind::Spot ? glm::distance(from, light.position)
                                                      : std::numeric_limits<float>::infinity();
    return maps.world().cast({from, maps.frustum(0).towardLight(from)}, reach).has_value();
}

struct Mean {
    float sum = 0;
    int count = 0;

    void add(float share) {
        sum += share;
        ++count;
    }

    [[nodiscard]] std::optional<float> percent() const {
        return count > 0 ? std::optional(100 * sum / static_cast<float>(count)) : std::nullopt;
    }
};

} // namespace

Judgement judge(const TracedMaps& maps, const Light& light, const Site& site) {
    Judgement result{.lookup = maps.lookUp(site), .blocked = isBlocked(maps, light, site)};
    const Lookup& lookup = result.lookup;
    if (facing(maps, site) <= 0 || !light.shinesOn(site.position)) {
        return result;
    }
    if (!lookup.mapped) {
        result.verdict = Verdict::Unmapped;
    } else if (!result.blocked) {
        result.acne = selfShadow(maps, site, lookup);
        result.verdict = result.acne > 0     ? Verdict::Acne
                         : lookup.light == 1 ? Verdict::Lit
                                             : Verdict::Edge;
    } else if (lookup.light == 0) {
        result.verdict = Verdict::Shadow;
    } else {
        // Even a map that needed no bias would let some light in at a shadow's edge.
        const Lookup unbiased = maps.lookUp(site, noShadowBias);
        const float unavoidable = unbiased.light + selfShadow(maps, site, unbiased);
        constexpr float rounding = 1e-4F;
        if (lookup.light > unavoidable + rounding) {
            result.detachment = lookup.light - unavoidable;
        }
        result.verdict = result.detachment > 0 ? Verdict::Detached : Verdict::Edge;
    }
    return result;
}

Score scoreOf(const TracedMaps& maps, const Light& light, std::span<const Site> sites) {
    Score score;
    Mean acne;
    Mean detachment;
    Mean error;
    Mean coverage;
    for (const Site& site : sites) {
        if (facing(maps, site) < grazing || !light.shinesOn(site.position)) {
            continue;
        }
        const Judgement judgement = judge(maps, light, site);
        const float wrong = judgement.blocked ? judgement.lookup.light : 1 - judgement.lookup.light;
        if (judgement.blocked) {
            detachment.add(judgement.detachment);
        } else {
            acne.add(judgement.acne);
        }
        error.add(wrong);
        coverage.add(judgement.lookup.mapped ? 1 : 0);
        if (wrong > 0.5F) {
            score.mistakes.push_back({site.position, judgement.verdict});
        }
    }
    score.acne = acne.percent();
    score.detachment = detachment.percent();
    score.error = error.percent();
    score.coverage = coverage.percent();
    return score;
}

float shimmerBetween(const TracedMaps& before, const TracedMaps& after,
                     std::span<const Site> sites) {
    Mean change;
    for (const Site& site : sites) {
        if (facing(before, site) < grazing) {
            continue;
        }
        const Lookup first = before.lookUp(site);
        const Lookup second = after.lookUp(site);
        if (first.mapped && second.mapped && first.cascade == second.cascade) {
            change.add(std::abs(first.light - second.light));
        }
    }
    return change.percent().value_or(0);
}

} // namespace pinhole::shadows
