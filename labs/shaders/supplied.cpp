#include "labs/shaders/supplied.h"

#include "core/text.h"

#include <algorithm>
#include <array>

namespace pinhole::shaders {
namespace {

struct Names {
    Supplied supplied;
    std::string_view spellings; ///< in lower case, without underscores and dots
};

constexpr auto table = std::to_array<Names>({
    {Supplied::WorldFromModel, "worldfrommodel model modelmatrix mmatrix matgeo m"},
    {Supplied::ViewFromWorld, "viewfromworld view viewmatrix vmatrix matview v"},
    {Supplied::ClipFromView, "clipfromview projection projectionmatrix proj pmatrix matproject p"},
    {Supplied::ViewFromModel, "viewfrommodel modelview modelviewmatrix mvmatrix mv"},
    {Supplied::ClipFromWorld, "clipfromworld viewprojection viewprojectionmatrix matvp"},
    {Supplied::ClipFromModel,
     "clipfrommodel mvp mvpmatrix modelviewprojection modelviewprojectionmatrix"},
    {Supplied::NormalFromModel, "normalfrommodel"},
    {Supplied::NormalMatrix, "normalmatrix nmatrix"},
    {Supplied::Eye, "eye eyeposition viewpos cameraposition camerapos"},
    {Supplied::LightPosition, "lightposition lightpos lightpositionworldspace"},
    {Supplied::LightInView, "lightpositioninview"},
    {Supplied::LightColor, "lightcolor"},
    {Supplied::NearPlane, "nearplane"},
    {Supplied::FarPlane, "farplane"},
    {Supplied::Resolution, "resolution iresolution"},
    {Supplied::Mouse, "mouse imouse"},
    {Supplied::ChannelResolution, "ichannelresolution"},
    {Supplied::SampleRate, "isamplerate"},
    {Supplied::SceneColor, "scenecolor"},
    {Supplied::SceneDepth, "scenedepth"},
    {Supplied::ModelTexture, "modeltexture"},
    {Supplied::Time, "time itime iglobaltime"},
    {Supplied::TimeDelta, "itimedelta"},
    {Supplied::FrameRate, "iframerate"},
    {Supplied::Frame, "iframe"},
    {Supplied::Date, "idate"},
});

std::optional<Supplied> spelled(std::string_view name) {
    const auto* found = std::ranges::find_if(table, [&](const Names& row) {
        return row.spellings.find(name) != std::string_view::npos &&
               std::ranges::count(words(row.spellings), name) > 0;
    });
    return found != table.end() ? std::optional(found->supplied) : std::nullopt;
}

} // namespace

std::optional<Supplied> suppliedAs(std::string_view uniform) {
    if (uniform == "m" || uniform == "v" || uniform == "p") {
        return std::nullopt; // only the capitals are a custom
    }
    // As in u_time and uTime, but not uvMatrix.
    const bool prefixed =
        uniform.size() > 1 && uniform[0] == 'u' && (uniform[1] < 'a' || uniform[1] > 'z');
    return spelled(
        replaceAll(replaceAll(lower(uniform.substr(prefixed ? 1 : 0)), "_", ""), ".", ""));
}

} // namespace pinhole::shaders
