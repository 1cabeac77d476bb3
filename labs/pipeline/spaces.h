#pragma once
// The matrices that carry a vertex from the model's own space to the screen, written out by hand.

#include "geometry/model.h"
#include "geometry/rasterizer.h"

namespace pinhole::pipeline {

using glm::dmat4;

enum class Projection { Perspective, Orthographic };
enum class ViewMatrix { Inverse, Pose };

/// Everything besides the model that decides what the camera's picture looks like.
struct Setup {
    dvec3 position{0.3, 0, -0.2}; ///< of the middle of the model's base
    double turn = -30;
    double scale = 1.4;
    bool floor = true;
    dvec3 light{-0.15, 0.75, 0.65}; ///< towards the light, of any length

    dvec3 eye{-0.3, 1.9, 3.6};
    dvec3 target{0.3, 0.9, -0.2};
    Projection projection = Projection::Perspective;
    double fov = 38;
    double nearPlane = 1.8;
    double farPlane = 5.6;
    ivec2 viewport{800, 600};

    ViewMatrix viewMatrix = ViewMatrix::Inverse;
    bool divide = true;
    CullFace cull = CullFace::Back;
    Interpolation interpolation = Interpolation::Perspective;
    bool depthTest = true;
    int depthBits = 24;

    bool operator==(const Setup&) const = default;

    [[nodiscard]] double aspect() const { return static_cast<double>(viewport.x) / viewport.y; }
    [[nodiscard]] double targetDistance() const { return glm::distance(eye, target); }
    [[nodiscard]] dvec3 towardLight() const { return normalizeOr(light, yAxis); }
    [[nodiscard]] bool perspective() const { return projection == Projection::Perspective; }
};

struct Spaces {
    dmat4 worldFromModel{1};
    dmat4 worldFromCamera{1}; ///< the camera's pose
    dmat4 viewFromWorld{1};
    dmat4 clipFromView{1};

    /// What the picture is drawn with: clipFromView, unless the divide is switched off.
    dmat4 drawnFromView{1};

    [[nodiscard]] dmat4 clipFromWorld() const { return clipFromView * viewFromWorld; }
    [[nodiscard]] dmat4 drawnFromWorld() const { return drawnFromView * viewFromWorld; }
};

Spaces spacesOf(const Setup& setup, const Box& modelBounds);

/// Scales, turns and moves the model, each by the fraction `part` of the whole.
dmat4 placement(const Setup& setup, const Box& modelBounds, double part = 1);

/// Half the width and height of what the camera sees at this distance in front of it.
dvec2 halfExtentAt(const Setup& setup, double distance);

/// The depth, from 0 to 1, of a point this far in front of the camera.
double depthAt(const Spaces& spaces, double distance);

/// The point `p` through any matrix, with the divide.
inline dvec3 through(const dmat4& matrix, const dvec3& p) {
    const dvec4 result = matrix * dvec4(p, 1);
    return dvec3(result) / result.w;
}

inline constexpr double ambientLight = 0.25;
inline constexpr double diffuseLight = 0.75;

/// Lambert's law, for unit vectors. A point without a normal counts as fully lit.
double brightness(const dvec3& normal, const dvec3& towardLight);

} // namespace pinhole::pipeline
