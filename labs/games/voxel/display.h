#pragma once

#include "core/schema.h"

namespace pinhole::voxelgame {

enum class Tint { Off, Chunks, Detail, Cascades };

/// How the world is drawn. None of it changes what happens there.
struct Display {
    int radius = 12;
    bool shadows = true;
    bool reflections = true;
    float fov = 70;

    // For taking it apart
    bool ambientOcclusion = true;
    bool levelOfDetail = true;
    bool culling = true;
    bool fog = true;
    bool floatingOrigin = true;
    bool wireframe = false;
    Tint tint = Tint::Off;
    bool map = false;

    void declare(Schema& schema);
};

} // namespace pinhole::voxelgame
