#pragma once
// The uniforms that Pinhole fills in, under its own names and those of well-known courses and
// tools.

#include <optional>
#include <string_view>

namespace pinhole::shaders {

enum class Supplied {
    WorldFromModel,
    ViewFromWorld,
    ClipFromView,
    ViewFromModel,
    ClipFromWorld,
    ClipFromModel,
    NormalFromModel, ///< to world space
    NormalMatrix,    ///< to view space
    Eye,
    LightPosition,
    LightInView,
    LightColor,
    NearPlane,
    FarPlane,
    Resolution,
    Mouse,
    ChannelResolution,
    SampleRate,
    SceneColor,
    SceneDepth,
    ModelTexture,

    // From here on, they change with time.
    Time,
    TimeDelta,
    FrameRate,
    Frame,
    Date,
};

std::optional<Supplied> suppliedAs(std::string_view uniform);

inline bool changesWithTime(Supplied supplied) {
    return supplied >= Supplied::Time;
}

} // namespace pinhole::shaders
