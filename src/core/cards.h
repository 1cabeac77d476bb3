#pragma once
// A text setting that holds a list of steps, such as "scale 2 2 2; rotate_z 30". The window shows
// each step as a card that can be edited and reordered.

#include "core/palette.h"
#include "core/value.h"

#include <span>

namespace pinhole {

struct CardArgument {
    std::string label;
    double initial = 0; ///< on a new card
    double step = 0.1;  ///< of one nudge
    Ink ink = Ink::Text;
};

struct CardKind {
    std::string key;
    std::string label;
    std::vector<CardArgument> arguments;
};

struct Card {
    std::string kind;
    Numbers arguments;

    bool operator==(const Card&) const = default;
};

inline constexpr size_t maxCards = 32;
inline constexpr double maxCardArgument = 1e6;

/// Throws Error for an unknown kind, or arguments that are not the kind's count of numbers.
std::vector<Card> parseCards(std::string_view text, std::span<const CardKind> kinds);
std::string cardsText(std::span<const Card> cards);

} // namespace pinhole
