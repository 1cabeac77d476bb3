#include "core/cards.h"

#include "core/digits.h"
#include "core/encoding.h"
#include "core/error.h"
#include "core/field.h"

#include <algorithm>
#include <cmath>

namespace pinhole {
namespace {

const CardKind& kindNamed(const std::string& key, std::span<const CardKind> kinds) {
    std::vector<std::string> keys;
    for (const CardKind& kind : kinds) {
        if (kind.key == key) {
            return kind;
        }
        keys.push_back(kind.key);
    }
    throw Error(unknownName("step", key, keys));
}

Card parseCard(std::string_view text, std::span<const CardKind> kinds) {
    const size_t nameEnd = std::min(text.find_first_of(" \t("), text.size());
    const CardKind& kind = kindNamed(lower(text.substr(0, nameEnd)), kinds);
    const Numbers arguments = parseNumbers(text.substr(nameEnd));
    if (arguments.size() != kind.arguments.size()) {
        std::vector<std::string> labels;
        labels.reserve(kind.arguments.size());
        for (const CardArgument& argument : kind.arguments) {
            labels.push_back(argument.label);
        }
        throw Error(concat(kind.key, " takes ", counted(labels.size(), "number"), " (",
                           join(labels, " "), "), but ", quote(text), " has ", arguments.size(),
                           decimalCommaAdvice(text)));
    }
    if (std::ranges::any_of(arguments, [](double x) { return std::abs(x) > maxCardArgument; })) {
        throw Error(concat(quote(text), " has a number beyond ±", maxCardArgument));
    }
    return {.kind = kind.key, .arguments = arguments};
}

} // namespace

std::vector<Card> parseCards(std::string_view text, std::span<const CardKind> kinds) {
    const std::string plain = plainPunctuation(std::string(text));
    std::vector<Card> cards;
    for (const std::string_view piece : split(plain, ";\n")) {
        if (piece.empty()) {
            continue;
        }
        if (cards.size() == maxCards) {
            throw Error(concat("there are more than ", maxCards, " steps"));
        }
        cards.push_back(parseCard(piece, kinds));
    }
    return cards;
}

std::string cardsText(std::span<const Card> cards) {
    std::vector<std::string> pieces;
    for (const Card& card : cards) {
        pieces.push_back(card.kind);
        for (const double argument : card.arguments) {
            pieces.back() += concat(" ", argument);
        }
    }
    return join(pieces, "; ");
}

} // namespace pinhole
