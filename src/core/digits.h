#pragma once

#include "core/text.h"

namespace pinhole {

/// 49,995,000
template <class Whole>
std::string withCommas(Whole number) {
    std::string digits = std::to_string(number);
    for (auto at = std::ssize(digits) - 3; at > (digits.starts_with('-') ? 1 : 0); at -= 3) {
        digits.insert(at, 1, ',');
    }
    return digits;
}

/// "1 quad" or "1,200 quads". The plural is given only where it takes more than an s.
template <class Whole>
std::string counted(Whole number, std::string_view one, std::string_view many = {}) {
    return concat(withCommas(number), " ", number == 1 || many.empty() ? one : many,
                  number != 1 && many.empty() ? "s" : "");
}

} // namespace pinhole
