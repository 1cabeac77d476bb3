#pragma once

#include "core/asset.h"
#include "core/hash.h"

namespace pinhole {

inline constexpr size_t maxShaderBytes = 1 << 20;

/// A shader of the user's, as UTF-8 with "\n" line ends.
struct ShaderText : Asset {
    static constexpr std::string_view kind = "shader";

    explicit ShaderText(std::string source, bool wasEdited = false) : text(std::move(source)) {
        Hash hash;
        hash.addText(text);
        fingerprint = hash.value();
        edited = wasEdited;
    }

    std::string text;
};

} // namespace pinhole
