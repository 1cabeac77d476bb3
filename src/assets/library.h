#pragma once

#include "assets/kind.h"

#include <map>
#include <mutex>

namespace pinhole {

/// Files and presets of every kind. Safe on any thread.
class AssetLibrary final : public AssetSource {
public:
    AssetLibrary();

    [[nodiscard]] const std::vector<AssetKind>& kinds() const { return kinds_; }

    /// Throws Error.
    [[nodiscard]] const AssetKind& kindNamed(std::string_view name) const;

    /// By its extension; null if no kind has that.
    [[nodiscard]] const AssetKind* kindOf(const std::string& path) const;

    [[nodiscard]] std::vector<std::string> presets(std::string_view kind) const override;
    SharedAsset load(const AssetRequest& request) override;
    [[nodiscard]] std::string pack(std::string_view kind, const Asset& asset) const override;
    [[nodiscard]] SharedAsset unpack(std::string_view kind, std::string_view bytes) const override;

private:
    std::vector<AssetKind> kinds_;
    std::mutex presetsMutex_;
    std::map<std::pair<std::string, std::string>, SharedAsset> presets_; ///< by kind and name
};

} // namespace pinhole
