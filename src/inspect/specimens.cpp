#include "inspect/specimens.h"

#include <algorithm>

namespace pinhole::inspect {
namespace {

// In normalised device coordinates.
constexpr double depthTolerance = 1e-4;
constexpr double farthestDepth = 1 - 1e-5; ///< so that rounding leaves it before the far plane

/// Takes a matrix apart into a perspective and a pose, if it is the product of such. Of a lens that
/// is shifted off its axis only the angle and the planes are taken, since no pose makes up for
/// that.
bool readCamera(const mat4& clipFromWorld, Specimen& specimen) {
    const glm::dmat4 rows = glm::transpose(glm::dmat4(clipFromWorld));
    const dvec3 forward(rows[3]);
    const dvec2 shift(glm::dot(dvec3(rows[0]), forward), glm::dot(dvec3(rows[1]), forward));
    const dvec3 across = dvec3(rows[0]) - shift.x * forward;
    const dvec3 upward = dvec3(rows[1]) - shift.y * forward;
    const dvec2 scale(glm::length(across), glm::length(upward));
    const dvec3 right = across / scale.x;
    const dvec3 up = upward / scale.y;
    const double a = -glm::dot(dvec3(rows[2]), forward); // clip z = a × view z + b
    const double b = rows[2].w + a * rows[3].w;
    const double aspect = scale.y / scale.x;
    const double error = std::abs(glm::length(forward) - 1) + std::abs(glm::dot(right, up)) +
                         glm::length(dvec3(rows[2]) + a * forward) +
                         0.1 * std::abs(aspect * specimen.viewport.y / specimen.viewport.x - 1);
    constexpr double tolerance = 2e-3;
    if (!(error < tolerance && a < -1 && b < 0)) {
        return false;
    }
    if (glm::length(shift / scale) < tolerance) {
        const dvec3 eye =
            -rows[3].w * forward - rows[1].w / scale.y * up - rows[0].w / scale.x * right;
        specimen.camera.viewFromWorld = glm::lookAt(eye, eye + forward, up);
    }
    specimen.fov = static_cast<float>(glm::degrees(2 * std::atan(1 / scale.y)));
    specimen.near = static_cast<float>(b / (a - 1));
    specimen.far = static_cast<float>(b / (a + 1));
    return true;
}

void placeCorners(const CapturedDraw& draw, const Anatomy& anatomy, Specimen& specimen) {
    const bool own = std::ranges::any_of(draw.uniforms, [&](const gpu::Uniform& uniform) {
        const auto* matrix = std::get_if<mat4>(&uniform.value);
        return matrix != nullptr && uniform.name.starts_with("clipFrom") &&
               readCamera(*matrix, specimen);
    });
    const vec2 size(specimen.viewport);
    specimen.camera.clipFromView =
        glm::perspective(glm::radians(specimen.fov), size.x / size.y, specimen.near, specimen.far);
    const glm::dmat4 clipFromView(specimen.camera.clipFromView);
    if (anatomy.corners.empty()) {
        return;
    }
    std::array<dvec4, 3> clips{};
    dvec4 atPixel(0);
    for (size_t i = 0; i < 3; ++i) {
        clips.at(i) = anatomy.corners[std::min(i, anatomy.corners.size() - 1)].clip;
        atPixel += anatomy.weights.value_or(dvec3(1, 0, 0))[static_cast<int>(i)] * clips.at(i);
    }
    const auto byLens = [&](const dvec4& clip) {
        return dvec3(clip.x / clipFromView[0][0], clip.y / clipFromView[1][1], -clip.w);
    };
    const auto byDepth = [&](dvec4 clip) {
        if (clip.w > 0 && clip.z <= clip.w) {
            clip.z = std::min(clip.z, farthestDepth * clip.w);
        }
        const dvec4 view = glm::inverse(clipFromView) * clip;
        return dvec3(view) / view.w;
    };

    // A sky sets its own depth. Its triangle then goes along the lines of sight to where the lens
    // gives that depth: corner by corner or, if one is behind the eye, as a whole.
    const dvec4 expected = clipFromView * dvec4(byLens(atPixel), 1);
    const bool ownDepth = std::abs(expected.z - atPixel.z) > depthTolerance * atPixel.w;
    const bool ahead = std::ranges::all_of(clips, [](const dvec4& clip) { return clip.w > 0; });
    const double stretch = ownDepth ? -byDepth(atPixel).z / atPixel.w : 1;
    for (size_t i = 0; i < 3; ++i) {
        const dvec3 view =
            !own || (ownDepth && ahead) ? byDepth(clips.at(i)) : stretch * byLens(clips.at(i));
        specimen.corners.at(i) =
            glm::inverse(glm::dmat4(specimen.camera.viewFromWorld)) * dvec4(view, 1);
    }
}

void addTexture(const LookUp& lookUp, Specimen& specimen) {
    if (lookUp.texture == nullptr || lookUp.taps.empty() || !lookUp.taps[0].texel) {
        return;
    }
    const gpu::Texture& texture = lookUp.texture->copy;
    const LookUp::Tap& tap = lookUp.taps[0];
    const int layer =
        texture.description().layers > 0 && tap.place.size() > 2
            ? static_cast<int>(std::clamp(std::round(tap.place[2]), 0.0, texture.sheets() - 1.0))
            : 0;
    Image image(texture.description().size);
    std::ranges::transform(texture.readSheet(0, layer), image.pixels.begin(), toPixel);
    const vec2 size(image.size);
    const vec2 within = glm::fract(vec2(tap.place[0], tap.place[1]));
    specimen.uv = ivec2(within * size) == *tap.texel ? within : (vec2(*tap.texel) + 0.5F) / size;
    auto bitmap = std::make_shared<Bitmap>(std::move(image));
    bitmap->edited = true;
    specimen.texture = std::move(bitmap);
}

} // namespace

bool swapsCorners(const Capture& capture, const Fragment& fragment) {
    return fragment.cover.reversed != capture[fragment.cover.draw].state.clockwise;
}

Specimen specimenOf(const Capture& capture, const Story& story, size_t index,
                    const Anatomy& anatomy, const LookUp* lookUp) {
    const Fragment& fragment = story.fragments.at(index);
    const CapturedDraw& draw = capture[fragment.cover.draw];
    Specimen specimen{.viewport = {draw.viewport.z, draw.viewport.w},
                      .pixel = story.pixel - ivec2(draw.viewport),
                      .weights = anatomy.weights.value_or(dvec3(1, 0, 0)),
                      .color = fragment.color,
                      .behind = fragment.fate.colorBefore,
                      .additive = draw.state.blend == gpu::Blend::Additive};
    placeCorners(draw, anatomy, specimen);
    if (swapsCorners(capture, fragment)) {
        std::swap(specimen.corners[1], specimen.corners[2]);
        std::swap(specimen.weights.y, specimen.weights.z);
    }

    for (const gpu::Uniform& uniform : draw.uniforms) {
        specimen.values[uniform.name] = numbersOf(uniform.value);
    }
    if (!anatomy.corners.empty()) {
        for (const auto& [name, numbers] : anatomy.corners[0].attributes) {
            specimen.values[name] = numbers;
        }
    }
    for (const Recomputed& input : anatomy.inputs) {
        specimen.values[input.name] = input.gpu;
    }
    for (const auto& reading : anatomy.readings) {
        if (const auto* tagged = std::get_if<Tagged>(&reading)) {
            specimen.values[tagged->name] = tagged->values.front();
        }
    }
    if (lookUp != nullptr) {
        addTexture(*lookUp, specimen);
    }
    return specimen;
}

} // namespace pinhole::inspect
