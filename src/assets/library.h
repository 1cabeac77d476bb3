#pragma once

#include "core/asset.h"

#include <map>
#include <mutex>

namespace pinhole {

/// Files, and the presets: each OBJ in resources/models under its own name, and some shapes.
/// Safe on any thread.
class AssetLibrary final : public AssetSource {
public:
    [[nodiscard]] std::vector<std::string> presets(std::string_view kind) const override;
    std::shared_ptr<const Asset> load(const AssetRequest& request) override;
    [[nodiscard]] std::string pack(const Asset& asset) const override;
    [[nodiscard]] std::shared_ptr<const Asset> unpack(std::string_view kind,
                                                      std::string_view bytes) const override;

private:
    std::mutex presetsMutex_;
    std::map<std::string, std::shared_ptr<const Asset>> presets_; ///< those loaded so far
};

} // namespace pinhole
