#include "labs/pipeline/morph.h"

#include <glm/gtc/quaternion.hpp>

#include <algorithm>

namespace pinhole::pipeline {
namespace {

// Sizes in the figure, chosen so that the orbit camera's first distance suits every stage.
constexpr double modelRadius = 2.5;
constexpr dvec3 worldCenter{0.5, 0.6, 0.35};
constexpr double eyeToTarget = 4;
constexpr double lightingZoom = 1.45;
constexpr double clipHalfWidthAtTarget = 1.6;
constexpr double farOverTarget = 1.42; ///< of their distances, as the lab opens
constexpr double cubeHalfSide = 1.8;

dmat4 scaling(const dvec3& factors) {
    return glm::scale(dmat4(1), factors);
}

dmat4 blend(const dmat4& from, const dmat4& to, double t) {
    return from * (1 - t) + to * t;
}

/// The part `t` of a turn and a move. Blending the cells would shrink things on the way.
dmat4 partOf(const dmat4& rigid, double t) {
    dmat4 part = glm::mat4_cast(glm::slerp(glm::dquat(1, 0, 0, 0), glm::quat_cast(rigid), t));
    part[3] = dvec4(t * dvec3(rigid[3]), 1);
    return part;
}

/// The same x, y and z, with a w of 1.
dmat4 withoutW(dmat4 matrix) {
    for (int column = 0; column < 4; ++column) {
        matrix[column].w = column == 3 ? 1 : 0;
    }
    return matrix;
}

} // namespace

dmat4 figureFromSpace(Step step, const Setup& setup, const Spaces& spaces) {
    const double distance = setup.targetDistance();
    if (step == Step::Local) {
        return scaling(dvec3(modelRadius));
    }
    if (step == Step::World) {
        return glm::translate(dmat4(1), -worldCenter);
    }
    if (step <= Step::Lighting && step >= Step::View && setup.viewMatrix == ViewMatrix::Pose) {
        // From far enough to see both the frustum and where the camera has gone instead.
        const dvec3 camera = through(spaces.viewFromWorld, setup.eye);
        const dvec3 ahead(0, 0, -1.4 * distance);
        const double span = std::max(glm::distance(camera, ahead), 2 * distance);
        return glm::translate(scaling(dvec3(1.5 * eyeToTarget / span)), -(camera + ahead) / 2.0);
    }
    if (step == Step::View) {
        return glm::translate(scaling(dvec3(eyeToTarget / distance)), {0, 0, 0.82 * distance});
    }
    if (step == Step::Lighting) {
        return glm::translate(scaling(dvec3(lightingZoom * eyeToTarget / distance)),
                              {0, -0.02 * distance, 0.96 * distance});
    }
    // From here on z points away from the camera. It is drawn that way, so that the model does not
    // turn inside out on the screen.
    if (step <= Step::Clipping && setup.perspective()) {
        // A far plane that is pushed back stays in the figure, until the model would be a speck.
        const double framed = std::clamp(setup.farPlane / farOverTarget, distance, 2.7 * distance);
        const double scale = clipHalfWidthAtTarget / framed;
        const double depthScale = 2.4 * scale / -spaces.clipFromView[2][2];
        const double middle = (spaces.clipFromView * dvec4(0, 0, -1.02 * framed, 1)).z;
        return glm::translate(scaling({scale, scale, -depthScale}), {0, 0, -middle});
    }
    // Undivided, the scene is several times as large as the cube.
    const bool bursts = step >= Step::Divide && !setup.divide && setup.perspective();
    const dvec3 cube = cubeHalfSide * (bursts ? dvec3(0.25, 0.25, -1) : dvec3(1, 1, -1));
    if (step <= Step::Divide) {
        return scaling(cube);
    }
    const double height = std::min(0.95, 1.3 / setup.aspect());
    return scaling(cube * dvec3(height * setup.aspect(), height, 1));
}

Morph morphAt(double stage, const Setup& setup, const Box& modelBounds) {
    const Spaces spaces = spacesOf(setup, modelBounds);
    const auto space = [&](Step step) { return figureFromSpace(step, setup, spaces); };
    const auto progress = [stage](Step step) {
        return static_cast<double>(progressTo(step, stage));
    };

    Morph morph;
    if (progress(Step::View) < 1) {
        const double t = progress(Step::View);
        const dmat4 frame =
            blend(blend(space(Step::Local), space(Step::World), progress(Step::World)),
                  space(Step::View), t);
        morph.figureFromWorld = frame * partOf(spaces.viewFromWorld, t);
        morph.figureFromView =
            frame * partOf(glm::inverse(spaces.worldFromCamera), t) * spaces.worldFromCamera;
    } else {
        // A multiple of a matrix is the same map. This one has w = 1 at the target, as the clip
        // space that it is blended with has, so the divide proceeds at an even pace.
        const dmat4 divided = spaces.drawnFromView /
                              (spaces.drawnFromView * dvec4(0, 0, -setup.targetDistance(), 1)).w;
        dmat4 matrix = blend(space(Step::View), space(Step::Lighting), progress(Step::Lighting));
        matrix =
            blend(matrix, space(Step::Clip) * withoutW(spaces.clipFromView), progress(Step::Clip));
        matrix = blend(matrix, space(Step::Divide) * divided, progress(Step::Divide));
        matrix = blend(matrix, space(Step::Viewport) * divided, progress(Step::Viewport));
        morph.figureFromView = matrix;
        morph.figureFromWorld = matrix * spaces.viewFromWorld;
    }
    morph.figureFromModel =
        morph.figureFromWorld * placement(setup, modelBounds, progress(Step::World));
    return morph;
}

} // namespace pinhole::pipeline
