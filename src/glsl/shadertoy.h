#pragma once
// What a shader may rely on at Shadertoy, which runs it in WebGL.

#include "glsl/listing.h"

namespace pinhole::glsl {

/// Declares the uniforms that it uses, and lets a channel be read with a direction, as a cube map
/// is.
void adaptShadertoy(const Outline& outline, Rewrite& rewrite, Listing& prelude);

/// WebGL starts variables at zero, and short shaders count on it. Desktop GL leaves them undefined.
void startVariablesAtZero(const Outline& outline, Rewrite& rewrite);

} // namespace pinhole::glsl
