#include "assets/kind.h"
#include "voxel/saved_world.h"

namespace pinhole {

AssetKind worldKind() {
    return {
        .name = voxel::SavedWorld::kind,
        .extensions = {"world"},
        .presets = {std::string(voxel::SavedWorld::scratch)},
        .preset = [](const std::string& /*name*/) -> SharedAsset {
            return std::make_shared<voxel::SavedWorld>();
        },
    };
}

} // namespace pinhole
