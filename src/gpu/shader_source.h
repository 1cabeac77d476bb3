#pragma once

#include <string>

namespace pinhole::gpu {

/// The file `name` in shaders/, with each `#include "file"` replaced by that file, once, and with
/// each word of `defines` #defined after the #version line.
std::string shaderSource(const std::string& name, const std::string& defines = "");

} // namespace pinhole::gpu
