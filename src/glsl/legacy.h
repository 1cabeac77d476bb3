#pragma once
// GLSL from before OpenGL 3, which most drivers still accept and macOS does not.

#include "glsl/tokens.h"

#include <optional>

namespace pinhole::glsl {

struct Update {
    std::optional<Remark> reason; ///< the first old thing; none if the text needs no update
    std::string declarations;     ///< of what took the place of old built-in variables
    std::string body;             ///< the text with new words, and every line where it was
};

Update planUpdate(std::string_view text, Part part);

/// The same shader in GLSL 3.30, with its comments and layout.
std::string updated(std::string_view text, Part part);

} // namespace pinhole::glsl
