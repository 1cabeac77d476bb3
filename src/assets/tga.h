#pragma once
// Qt's plug-in refuses run-length coded, grey and colour-mapped TGA files, and those without a
// version 2 footer, which between them are most of the ones that come with models.

#include "core/image.h"

#include <string_view>

namespace pinhole {

/// TGA has no signature, so this goes by whether the header makes sense.
bool looksLikeTga(std::string_view bytes);

/// Throws Error.
Image decodeTga(std::string_view bytes);

} // namespace pinhole
