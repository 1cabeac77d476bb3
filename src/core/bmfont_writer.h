#pragma once
// AngelCode's BMFont format, as text. assets/bmfont.h reads it.

#include "core/font.h"
#include "core/image.h"

#include <span>

namespace pinhole {

/// `pageFiles` has a name for each page.
std::string bmfontText(const BitmapFont& font, std::span<const std::string> pageFiles);

/// White, with the texels as its alpha.
Image bmfontPage(const GrayImage& page);

} // namespace pinhole
