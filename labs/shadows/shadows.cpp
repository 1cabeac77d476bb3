#include "labs/shadows/shadows.h"

#include "core/hash.h"

#include <cmath>
#include <utility>

namespace pinhole::shadows {
namespace {

constexpr double shimmerSeconds = 0.5; // of the stroll, between the two maps that are compared

/// Where distances are counted from.
float datumOf(const LightFrustum& frustum) {
    return frustum.spot ? 0 : frustum.nearPlane;
}

ProbeReadouts readoutsOf(const ShadowsLab& lab) {
    const Lookup& lookup = lab.judgement.lookup;
    const LightFrustum& frustum = lab.maps.frustum(lookup.cascade);
    const vec3 position = lab.site.position;
    const float cosine = glm::dot(lab.site.normal, frustum.towardLight(position));
    ProbeReadouts readouts{.position = position,
                           .verdict = lab.judgement.verdict,
                           .blocked = lab.judgement.blocked,
                           .light = lookup.light,
                           .angle = glm::degrees(std::acos(std::clamp(cosine, -1.0F, 1.0F))),
                           .distance = frustum.distanceTo(position) - datumOf(frustum),
                           .bias = frustum.distanceTo(position) - frustum.distanceTo(lookup.moved)};
    if (lookup.mapped) {
        readouts.cascade = lookup.cascade;
        readouts.texel = lookup.texel();
        readouts.depth = lookup.depth;
        readouts.storedDepth = lab.maps.stored(lookup.cascade, lookup.texel());
        readouts.storedDistance = lab.distanceAt(lookup.cascade, *readouts.storedDepth);
        readouts.gap = readouts.distance - *readouts.storedDistance;
        readouts.texelWidth = lookup.texelWidth;
        if (cosine > 1e-3F) {
            readouts.texelLength = lookup.texelWidth / cosine;
        }
    }
    return readouts;
}

} // namespace

void ShadowsLab::changed(std::string_view key) {
    // Scoring casts thousands of rays, so it waits for a change that can alter the score.
    if (!key.starts_with("hover.") && !key.starts_with("probe") && !key.starts_with("show.") &&
        !key.starts_with("camera.") && !key.starts_with("overview.") && key != "section.width") {
        measured_ = false;
    }
    if (key.starts_with("player.") && place == Place::Avenue) {
        sites_.clear();
    }
}

void ShadowsLab::refresh() {
    if (!world || world->recipe != World::Recipe{place, model->fingerprint}) {
        world = std::make_shared<World>(place, *model);
        sites_.clear();
        measured_ = false;
    }
    if (!std::exchange(measured_, true)) {
        measure();
    }
    viewer = playerNow().camera();
    maps.follow(world, setup.plan(*world, viewer), viewer, setup.filter == Filter::BlurredDepth);

    const Hover followed = pinned ? Hover::None : hover;
    site = world->nearest(followed == Hover::None ? probe : hovered);
    anchor = followed == Hover::Beside ? world->nearest(probe) : site;
    judgement = judge(maps, setup.light, site);
    probed = readoutsOf(*this);

    cascadeEnds.reset();
    if (setup.cascaded()) {
        cascadeEnds = vec4(setup.reach);
        for (int i = 0; i < setup.cascades; ++i) {
            (*cascadeEnds)[i] = maps.plan().cascades[i].end;
        }
    }
}

/// Always at the start of the stroll, so that the numbers hold still while the player walks.
void ShadowsLab::measure() {
    const bool blurred = setup.filter == Filter::BlurredDepth;
    const Camera start = player.camera();
    if (sites_.empty()) {
        sites_ = place == Place::Yard ? world->sitesAllOver() : world->sitesSeenBy(start);
    }
    maps.follow(world, setup.plan(*world, start), start, blurred);
    score = scoreOf(maps, setup.light, sites_);

    shimmer = 0; // other maps take no notice of the player
    if (setup.cascaded()) {
        const Camera later = player.after(shimmerSeconds).camera();
        TracedMaps moved;
        moved.follow(world, setup.plan(*world, later), later, blurred);
        shimmer = shimmerBetween(maps, moved, sites_);
    }
}

void ShadowsLab::hashState(Hash& hash) const {
    hash.add(ticksWalked_);
}

float ShadowsLab::distanceAt(int cascade, float depth) const {
    const LightFrustum& frustum = maps.frustum(cascade);
    return frustum.distanceAt(depth) - datumOf(frustum);
}

bool ShadowsLab::shows(std::string_view view) const {
    if (view == "scene" || view == "overview") {
        return (view == "scene") == (place == Place::Yard);
    }
    switch (beside) {
    case Beside::LightAndMap:
        return view == "light" || view == "map";
    case Beside::Map:
        return view == "map";
    case Beside::Section:
        return view == "section";
    case Beside::Taps:
        return view == "taps";
    case Beside::Player:
        return view == "player";
    case Beside::Nothing:
        break;
    }
    return false;
}

std::vector<std::string> ShadowsLab::front() const {
    switch (beside) {
    case Beside::LightAndMap:
        return {"beside", "light.kind", "resolution", "model"};
    case Beside::Section:
        return {"beside",      "resolution", "bias.constant", "bias.slope",
                "bias.normal", "acne",       "detachment"};
    case Beside::Taps:
        return {"beside", "resolution", "filter", "filter.size", "filter.bilinear", "acne"};
    case Beside::Player:
        return {"beside", "place", "fit", "cascades", "snap", "error", "shimmer"};
    case Beside::Map:
    case Beside::Nothing:
        break;
    }
    if (setup.light.kind == LightKind::Spot) {
        return {"beside", "light.kind", "resolution", "spot.angle", "spot.near", "error"};
    }
    if (setup.cascaded()) {
        return {"beside", "resolution", "fit", "cascades", "cascades.blend", "coverage", "error"};
    }
    return {"beside", "resolution", "fit", "frustum.width", "show.texels", "coverage", "error"};
}

std::vector<std::string> ShadowsLab::marks(std::string_view /*key*/) const {
    if (beside != Beside::LightAndMap) {
        return {};
    }
    return {"Look", "Keep depths", "Project", "Read", "Compare"};
}

} // namespace pinhole::shadows
