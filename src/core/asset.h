#pragma once
// A simulation reads no files. It declares a File setting, and is handed the content.

#include <algorithm>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace pinhole {

/// The content of a file, as plain data that never changes once loaded.
struct Asset {
    uint64_t fingerprint = 0; ///< a hash of the content
    std::vector<std::string> warnings;
    bool edited = false; ///< in the program, so the file or preset that it came from differs

    Asset() = default;
    Asset(const Asset&) = default;
    Asset(Asset&&) = default;
    Asset& operator=(const Asset&) = default;
    Asset& operator=(Asset&&) = default;
    virtual ~Asset() = default;
};

/// A setting that names a file or a preset. `Content::kind` says what sort of file, such as
/// "model".
template <class Content>
struct File {
    std::string path;
    std::shared_ptr<const Content> content; ///< never null once the simulation runs

    const Content& operator*() const { return *content; }
    const Content* operator->() const { return content.get(); }
};

struct AssetRequest {
    std::string_view kind;
    std::string path;

    /// If not empty, neither the file nor any that it names may lie outside this folder.
    std::string confinedTo;
};

class AssetSource {
public:
    virtual ~AssetSource() = default;

    /// The names that stand for content which ships with the program.
    [[nodiscard]] virtual std::vector<std::string> presets(std::string_view kind) const = 0;

    /// A preset with a colon stands for its whole family: "box:4x4x2" makes one of every "box:…".
    [[nodiscard]] bool isPreset(std::string_view kind, const std::string& name) const {
        return std::ranges::any_of(presets(kind), [&](const std::string& preset) {
            const size_t colon = preset.find(':');
            return colon == std::string::npos ? name == preset
                                              : name.starts_with(preset.substr(0, colon + 1));
        });
    }

    /// Loads a preset or a file. Throws Error.
    virtual std::shared_ptr<const Asset> load(const AssetRequest& request) = 0;

    /// The content as bytes, and back, so that a saved state can carry it along.
    [[nodiscard]] virtual std::string pack(std::string_view kind, const Asset& asset) const = 0;
    [[nodiscard]] virtual std::shared_ptr<const Asset> unpack(std::string_view kind,
                                                              std::string_view bytes) const = 0;
};

} // namespace pinhole
