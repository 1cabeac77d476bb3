#pragma once

#include "core/palette.h"
#include "core/schema.h"

namespace pinhole::voxelgame {

enum class Tint { Off, Chunks, Detail, Cascades };

inline constexpr std::array tintColors{rgb(0xE69F00), rgb(0x56B4E9), rgb(0xCC79A7), rgb(0xF0E442)};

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
