#pragma once
// From a font to an atlas: rasterise each letter, and pack it.

#include "core/font.h"

namespace pinhole::text {

enum class Holds { Coverage, Distance };
enum class Order { Arrival, Height };

struct Recipe {
    std::u32string characters; ///< repeats, and those that the font lacks, are passed over
    int size = 32;             ///< texels to the em; a file's letters keep their own
    Holds holds = Holds::Coverage;
    int margin = 1; ///< round each letter: its padding, or the spread of its field
    Order order = Order::Arrival;

    bool operator==(const Recipe&) const = default;
};

/// It has one page. Throws Error if the letters do not fit on that.
BitmapFont bake(const Font& font, const Recipe& recipe);

/// Keeps the last atlas until the font or the recipe changes.
class Oven {
public:
    /// A file that already holds what the recipe asks for comes back as it is.
    std::shared_ptr<const BitmapFont> atlasOf(const std::shared_ptr<const Font>& font,
                                              const Recipe& recipe);

private:
    std::shared_ptr<const Font> font_;
    Recipe recipe_;
    std::shared_ptr<const BitmapFont> atlas_;
};

} // namespace pinhole::text
