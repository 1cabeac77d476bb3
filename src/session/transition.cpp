#include "session/transition.h"

#include "core/error.h"

namespace pinhole {
namespace {

/// Lists of cards glide too, if both hold the same kinds in the same order.
Value mixSetting(const Property& setting, const Value& from, const Value& to, double fraction) {
    if (setting.field.cards.empty()) {
        return setting.clamped(mixValues(from, to, fraction));
    }
    const std::vector<Card> before = parseCards(std::get<std::string>(from), setting.field.cards);
    std::vector<Card> cards = parseCards(std::get<std::string>(to), setting.field.cards);
    if (std::ranges::equal(before, cards, {}, &Card::kind, &Card::kind)) {
        for (size_t i = 0; i < cards.size(); ++i) {
            cards[i].arguments =
                std::get<Numbers>(mixValues(before[i].arguments, cards[i].arguments, fraction));
        }
    }
    return cardsText(cards);
}

} // namespace

Transition::Transition(const std::vector<Assignment>& from, const Session& to)
    : shown_(to.fresh()) {
    for (const auto& [key, before] : from) {
        const Property& setting = to.schema().settingNamed(key);
        const Value after = setting.get();
        if (setting.field.eases && before != after &&
            mixSetting(setting, before, after, 0.5) != after) {
            tracks_.push_back({key, before, after});
        }
    }
    if (!tracks_.empty()) {
        shown_.restore(to.history());
        shown_.apply(commandsFor(to.viewing()));
    }
}

const Session& Transition::at(float fraction) {
    std::vector<Command> commands;
    commands.reserve(tracks_.size());
    for (const Track& track : tracks_) {
        commands.push_back(
            Command::set(track.key, mixSetting(shown_.schema().settingNamed(track.key), track.from,
                                               track.to, ease(fraction))));
    }
    try {
        shown_.apply(std::move(commands), Session::Undo::Merge);
    } catch (const Error&) {
        tracks_.clear(); // the way there leads through a state that the lab refuses
    }
    return shown_;
}

std::vector<Assignment> settingsOf(const Session& session) {
    std::vector<Assignment> settings;
    for (const Property& setting : session.schema().settings()) {
        settings.push_back({setting.field.key, setting.get()});
    }
    return settings;
}

} // namespace pinhole
