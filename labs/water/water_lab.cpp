#include "labs/water/water_lab.h"

#include "core/error.h"
#include "core/hash.h"
#include "geometry/solid.h"
#include "labs/water/lake.h"
#include "labs/water/props.h"

#include <cmath>

namespace pinhole::water {
namespace {

constexpr float nearPlane = 0.1F;
constexpr float farPlane = 200;
constexpr float headroom = 0.3F; ///< that the eye keeps above the ground
constexpr float modelRadius = 1.15F;

WaterLook lookAt(Layer stage, WaterLook look, float murk) {
    look.absorption *= stage >= Layer::Depth ? murk : 0;
    if (stage < Layer::Mixing || stage >= Layer::Depth) {
        look.tintShare = 0;
    }
    if (stage < Layer::Depth) {
        look.shoreDepth = 0;
    }
    if (stage < Layer::Glints) {
        look.bumpiness = 0;
        look.glintStrength = 0;
    }
    if (stage < Layer::Ripples) {
        look.rippleStrength = 0;
    }
    if (stage < Layer::Fresnel) {
        look.fresnel = FresnelModel::Constant;
    }
    if (stage < Layer::Mixing) {
        look.mirrorShare = stage == Layer::Reflection ? 1 : 0;
    }
    return look;
}

/// The first runs along x. The others are shorter, less steep, and cross it.
std::vector<Wave> wavesOf(const WaterLab& lab) {
    struct Kin {
        float degrees;
        float length;
        float amplitude;
    };
    constexpr std::array<Kin, maxWaves> family{
        {{0, 1, 1}, {48, 0.71F, 0.55F}, {-63, 0.53F, 0.35F}, {112, 0.43F, 0.2F}}};
    std::vector<Wave> waves;
    for (const Kin& kin : std::span(family).first(lab.stage == Layer::Waves ? lab.waveCount : 0)) {
        waves.push_back({.direction = {cosDegrees(kin.degrees), sinDegrees(kin.degrees)},
                         .length = kin.length * lab.waveLength,
                         .amplitude = kin.amplitude * lab.waveAmplitude,
                         .sway = lab.waveShape == WaveShape::Gerstner ? 1.0F : 0.0F});
    }
    return waves;
}

/// What the depth buffer holds for a point, from 0 to 1.
float storedDepth(const Camera& camera, vec3 point) {
    const vec4 clip = camera.clipFromWorld() * vec4(point, 1);
    return 0.5F + 0.5F * clip.z / std::max(clip.w, nearPlane);
}

std::optional<float> castAtBall(const Ray& ray, vec3 center) {
    const float along = glm::dot(center - ray.origin, ray.direction);
    const float miss = glm::distance(ray.at(along), center);
    if (along < 0 || miss > ballRadius) {
        return std::nullopt;
    }
    return std::max(along - std::sqrt(ballRadius * ballRadius - miss * miss), 0.0F);
}

} // namespace

void WaterLab::validate() const {
    if (clipping == Clipping::Custom && !mirror::planeFrom({clipNormal, clipOffset})) {
        throw Error("clip.normal gives no plane: one of its three numbers must not be 0");
    }
}

void WaterLab::hashState(Hash& hash) const {
    hash.add(ticks_);
}

Camera WaterLab::camera(float aspect) const {
    Camera camera = eye.camera(aspect);
    const vec3 position = camera.eye();
    const float lift = groundHeight({position.x, position.z}) + headroom - position.y;
    camera.viewFromWorld = glm::translate(camera.viewFromWorld, -std::max(lift, 0.0F) * yAxis);
    camera.clipFromView =
        glm::perspective(2 * std::atan(1 / camera.clipFromView[1][1]), aspect, nearPlane, farPlane);
    return camera;
}

float WaterLab::margin() const {
    return stage >= Layer::Ripples ? clipMargin : 0;
}

mirror::HalfView WaterLab::reflectionView(const Camera& camera) const {
    mirror::HalfView half = mirror::reflectionView(camera, surface(), margin());
    half.clockwise = flipWinding;
    if (clipping != Clipping::Level) {
        half.keep = clipping == Clipping::Custom ? mirror::planeFrom({clipNormal, clipOffset})
                                                 : std::nullopt;
    }
    return half;
}

mirror::HalfView WaterLab::refractionView(const Camera& camera) const {
    mirror::HalfView half =
        mirror::refractionView(camera, surface(), margin() + crestHeightOf(waves));
    if (clipping == Clipping::Off) {
        half.keep.reset();
    }
    return half;
}

vec3 WaterLab::towardSun() const {
    const double across = cosDegrees(sunElevation);
    return {across * sinDegrees(sunAzimuth), sinDegrees(sunElevation),
            -across * cosDegrees(sunAzimuth)};
}

mat4 WaterLab::worldFromModel() const {
    const vec3 center = modelPosition - modelRadius * model->bounds.min.y * yAxis;
    return glm::scale(glm::rotate(glm::translate(mat4(1), center), glm::radians(25.0F), yAxis),
                      vec3(modelRadius));
}

bool WaterLab::mirrorsBall() const {
    const std::optional<mirror::Plane> keep = reflectionView(camera(1)).keep;
    const auto kept = [&](vec3 point) { return !keep || keep->distanceTo(point) >= 0; };
    if (!readouts.ballBounce || !kept(ball)) {
        return false;
    }
    const vec3 back = readouts.mirroredEye - *readouts.ballBounce;
    const Ray ray{*readouts.ballBounce, normalizeOr(back, -yAxis)};
    const std::optional<float> obstacle = cast(ray);
    return !obstacle || *obstacle > glm::length(back) || !kept(ray.at(*obstacle));
}

vec3 WaterLab::waterAt(vec2 rest, double time) const {
    return vec3(rest.x, level, rest.y) + waveAt(waves, rest, time).displacement;
}

std::optional<float> WaterLab::cast(const Ray& ray) const {
    std::optional<float> nearest = showsBall() ? castAtBall(ray, ball) : std::nullopt;
    const auto consider = [&](const std::optional<MeshHit>& hit, float scale) {
        if (hit && (!nearest || scale * hit->distance < *nearest)) {
            nearest = scale * hit->distance;
        }
    };
    static const MeshTree plinth(plinthMesh());
    const mat4 modelFromWorld = glm::inverse(worldFromModel());
    consider(lake().tree.cast(ray), 1);
    consider(plinth.cast({ray.origin - modelPosition, ray.direction}), 1);
    consider(modelTree_.cast({transformPoint(modelFromWorld, ray.origin),
                              modelRadius * transformDirection(modelFromWorld, ray.direction)}),
             modelRadius);
    return nearest;
}

void WaterLab::refresh() {
    if (modelInTree_ != model->fingerprint) {
        modelInTree_ = model->fingerprint;
        modelTree_ = MeshTree(model->mesh);
        modelIsSolid = isSolid(model->mesh);
    }
    seconds = static_cast<double>(ticks_) * secondsPerTick;
    look = lookAt(stage, wanted, murk);
    waves = wavesOf(*this);

    const Camera seeing = camera(1);
    const mirror::HalfView half = reflectionView(seeing);
    const Wave first{.length = waveLength};
    readouts = {.eye = seeing.eye(),
                .submerged = seeing.eye().y < level,
                .mirroredEye = half.camera.eye(),
                .ballImage = transformPoint(mirror::reflection(surface()), ball),
                .ballBounce = mirror::bouncePoint(surface(), seeing.eye(), ball),
                .headOn = optics::headOnReflectance(look.index),
                .criticalAngle = optics::criticalDegrees(look.ratio(true)),
                .steepness = steepnessOf(waves),
                .period = first.period(),
                .speed = first.speed(),
                .cork = waterAt(cork, seconds)};
    if (half.keep) {
        readouts.clipPlane = half.keep->equation();
        readouts.ballClipDistance = half.keep->distanceTo(ball);
    }
    measureProbe(hovering && !pinned ? hoverPlace : probePlace);
}

void WaterLab::measureProbe(vec2 place) {
    constexpr float aloft = 30; // above all of the ground
    const vec3 position = waterAt(place, seconds);
    const std::optional<MeshHit> bed = lake().bed.cast({{position.x, aloft, position.z}, -yAxis});
    probe.reset();
    if (!bed || aloft - bed->distance >= position.y) {
        return;
    }
    const bool below = readouts.submerged;
    const RipplePoint ripple =
        rippleAt(rippleLayersAt(seconds, look.rippleSize), {position.x, position.z});
    const vec3 normal = look.bumped(waveAt(waves, place, seconds).normal, ripple.normal);
    const vec3 v = normalizeOr(readouts.eye - position, yAxis);
    const auto hitAlong = [&](vec3 direction) {
        const std::optional<float> distance = cast({position, direction});
        return distance ? std::optional(position + *distance * direction) : std::nullopt;
    };
    probe = {.position = position,
             .normal = normal,
             .towardEye = v,
             .ripple = ripple,
             .cosine = std::clamp(glm::dot(below ? -normal : normal, v), 0.0F, 1.0F),
             .mirrored = hitAlong(glm::reflect(-v, yAxis)),
             .behind = hitAlong(-v)};

    float onward = probe->behind ? glm::distance(position, *probe->behind) : farPlane;
    if (!look.linearDepth) {
        const Camera seeing = camera(1);
        onward =
            farPlane * (storedDepth(seeing, position - onward * v) - storedDepth(seeing, position));
    }
    Readouts& out = readouts;
    out.position = position;
    out.angle = glm::degrees(std::acos(probe->cosine));
    out.fresnel = look.reflectance(probe->cosine, below);
    out.schlick = optics::schlickReflectance(probe->cosine, look.ratio(below));
    out.exact = optics::exactReflectance(probe->cosine, look.ratio(below));
    out.depth = position.y - (aloft - bed->distance);
    out.path = below ? glm::distance(readouts.eye, position) : std::max(onward, 0.0F);
    out.transmittance = look.transmittance(*out.path);
    out.green = out.transmittance->g;
    out.endDepth =
        probe->behind && !below ? std::optional(position.y - probe->behind->y) : std::nullopt;
    out.shore = look.shoreFactor(onward * std::abs(v.y));
    out.offset = *out.shore * look.rippleStrength * ripple.offset;
    out.nDotH = glm::dot(normal, normalizeOr(v + towardSun(), yAxis));
    out.glint = below ? 0 : look.glint(*out.nDotH);
}

bool WaterLab::shows(std::string_view view) const {
    const auto is = [&](std::string_view key, Beside choice) {
        return view == key && beside == choice;
    };
    return view == "scene" || is("outside", Beside::Outside) ||
           is("reflection", Beside::Reflection) || is("reflection", Beside::Textures) ||
           is("refraction", Beside::Refraction) || is("refraction", Beside::Textures) ||
           is("fresnel", Beside::Fresnel) || is("maps", Beside::Maps) ||
           is("section", Beside::Section);
}

std::vector<std::string> WaterLab::front() const {
    switch (stage) {
    case Layer::Blending:
        return {"stage", "opacity", "draw_order", "depth_write"};
    case Layer::Reflection:
        return {"stage", "beside", "level", "clip", "flip_winding"};
    case Layer::Refraction:
        return {"stage", "beside", "level", "clip"};
    case Layer::Mixing:
        return {"stage", "beside", "mix", "tint", "tint.share"};
    case Layer::Fresnel:
        return {"stage", "beside", "fresnel", "index", "probe.pinned"};
    case Layer::Ripples:
        return {"stage", "beside", "ripples.strength", "ripples.size", "clip.margin"};
    case Layer::Glints:
        return {"stage", "beside", "bumpiness", "glints.strength", "glints.shininess"};
    case Layer::Depth:
        return {"stage", "beside", "murk", "shore.depth", "model"};
    case Layer::Waves:
        break;
    }
    return {"stage", "beside", "waves.shape", "waves.amplitude", "waves.length"};
}

} // namespace pinhole::water
