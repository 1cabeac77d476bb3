#include "labs/games/spheres/scene.h"
#include "render/game_view.h"

namespace pinhole::spheres {
namespace {

constexpr float barWidth = 270;
constexpr float adviceSeconds = 7;
constexpr float lowStrength = 25;

/// Returns where the bar is.
Rect gauge(Hud& hud, Rect area, const std::string& label, const std::string& value, float fraction,
           Color color, Color valueColor = Hud::white) {
    hud.panel(area);
    hud.text(area.min + vec2(12, 17), label,
             {.color = Hud::faint, .size = 14, .anchor = {0, 0.5F}});
    hud.text({area.max.x - 12, area.min.y + 17}, value,
             {.color = valueColor, .size = 19, .bold = true, .anchor = {1, 0.5F}});
    const Rect bar{area.min + vec2(12, 32), area.max - vec2(12, 10)};
    hud.bar(bar, fraction, color);
    return bar;
}

/// Where a bar's filling ends, whose least length is its height.
void notch(Hud& hud, Rect bar, float fraction) {
    const float x = glm::mix(bar.min.x + bar.size().y, bar.max.x, std::clamp(fraction, 0.0F, 1.0F));
    hud.fill({{x - 1.5F, bar.min.y - 3}, {x + 1.5F, bar.max.y + 3}}, Hud::white);
}

/// What the push that is being charged would cost, up to its first contact.
float priceOf(const Spheres& game) {
    return fullPushCost * game.power +
           (game.forecast.contact ? game.forecast.contact->first.damage : 0);
}

void drawBars(const Scene& scene, Hud& hud) {
    const Spheres& game = scene.game;
    const float top = hud.size().y - Hud::margin - slotHeight;
    const Rect power = gauge(hud, slot(Hud::margin, top, barWidth), "Power",
                             concat(game.charge, "%"), game.power, powerColor);
    if (game.chargeToDestroy && scene.showsAim()) {
        notch(hud, power, powerOf(*game.chargeToDestroy));
    }

    const float full = std::max(game.peakStrength, 1.5F * game.arena.player().fullStrength);
    const bool blinks = game.strength < lowStrength && std::fmod(scene.time, 0.8F) < 0.5F;
    const Rect strength = gauge(hud, slot(hud.size().x - Hud::margin - barWidth, top, barWidth),
                                "Strength", strengthText(game.strength), game.strength / full,
                                strengthColor, blinks ? Hud::alarm : Hud::white);
    if (game.charge > 0) {
        notch(hud, strength, (game.strength - priceOf(game)) / full);
    }
    if (game.charge > 0 && priceOf(game) >= game.strength) {
        const std::vector<std::string> keys = hud.keysOf({"cancel"});
        hud.notice({hud.size().x / 2, top - 24},
                   concat("This push would destroy you.",
                          keys.empty() ? "" : " " + keys[0] + " cancels it."),
                   Hud::alarm, 1);
    }
}

void drawStanding(const Scene& scene, Hud& hud) {
    const Spheres& game = scene.game;
    const Rect enemies = slot(Hud::margin, Hud::margin, 92);
    hud.counter(enemies, "Enemies", concat(game.enemies));
    if (game.practicing()) {
        return;
    }
    hud.counter(slot(enemies.max.x + slotGap, Hud::margin, 124), "Pushes / par",
                concat(game.pushes, " / ", game.design().par));
    const Rect score = slot(hud.size().x - Hud::margin - 130, Hud::margin, 130);
    hud.counter(score, "Score", concat(game.score), Hud::gold);
    if (!game.moments.empty() && game.moments.back().chain > 1) {
        hud.counter(slot(score.min.x - slotGap - 76, Hud::margin, 76), "Chain",
                    concat("×", std::min(game.moments.back().chain, longestScoredChain)),
                    Hud::gold);
    }
}

std::pair<std::string, Color> verdictOf(const Scene& scene, const Sphere& enemy) {
    const Spheres& game = scene.game;
    const Event& contact = *game.forecast.contact;
    if (game.charge == 0) {
        if (scene.isDangerous(enemy)) {
            return {"Too strong for you yet", Hud::alarm};
        }
        return {game.chargeToDestroy ? concat("Breaks at ", *game.chargeToDestroy, "% power")
                                     : "Takes more than one hit",
                Hud::white};
    }
    if (!contact.first.after.alive()) {
        return {"This would destroy you", Hud::alarm};
    }
    const std::string price = ", and costs " + roundedText(priceOf(game), 0);
    if (!contact.second.after.alive() && enemy.kind == Kind::Bomb) {
        return {"Sets it off, right beside you", Hud::alarm};
    }
    if (!contact.second.after.alive()) {
        return {"Breaks it" + price, Hud::gold};
    }
    return {"Deals " + roundedText(contact.second.damage, 0) + price, Hud::white};
}

/// The enemy that the push would strike first, over the strength bar.
void drawTarget(const Scene& scene, Hud& hud) {
    const Spheres& game = scene.game;
    if (!game.forecast.contact || !scene.showsAim()) {
        return;
    }
    constexpr vec2 size{250, 78};
    const Sphere& enemy = game.arena.spheres[game.forecast.contact->second.index];
    const vec2 corner = hud.size() - Hud::margin - vec2(0, slotHeight + slotGap) - size;
    hud.panel({corner, corner + size});
    const Rect name =
        hud.text(corner + vec2(12, 17), std::string(traitsOf(enemy.kind).name),
                 {.color = colorOf(enemy.kind), .size = 17, .bold = true, .anchor = {0, 0.5F}});
    hud.text({name.max.x + 8, corner.y + 18},
             "gives " + roundedText(game.arena.absorption * enemy.energy(), 0),
             {.color = Hud::faint, .size = 14, .anchor = {0, 0.5F}});
    hud.text(corner + vec2(size.x - 12, 17),
             strengthText(enemy.strength) + " / " + strengthText(enemy.fullStrength),
             {.color = Hud::white, .size = 17, .bold = true, .anchor = {1, 0.5F}});
    hud.text(corner + vec2(12, 40), massComparison(*game.forecast.contact),
             {.color = Hud::faint, .size = 14, .anchor = {0, 0.5F}});
    const auto [verdict, color] = verdictOf(scene, enemy);
    hud.text(corner + vec2(12, 61), verdict,
             {.color = color, .size = 14, .bold = true, .anchor = {0, 0.5F}});
}

void drawKeys(const Scene& scene, Hud& hud) {
    const Spheres& game = scene.game;
    const float aboveGauges = hud.size().y - Hud::margin - slotHeight - slotGap;
    if (game.autoplay && !game.testScene) {
        if (!game.underTheHood) { // whose own rows tell of the bot
            hud.botNotice({Hud::margin + 160, aboveGauges});
        }
        return;
    }
    const std::vector<Hud::KeyHint> hints{
        {hud.keysOf({"up", "left", "down", "right"}), "orbit"},
        {hud.keysOf({"push"}), game.testScene ? "explode" : "hold, let go"}};
    if (game.testScene) {
        hud.keyHints(hud.size() - Hud::margin, hints, 1);
    } else if (game.pushes < 2 && game.level == 1) {
        // Clear of the arena, the score and the target's card.
        const float top = Hud::margin + (game.practicing() ? 0 : slotHeight + slotGap);
        hud.keyHints({hud.size().x - Hud::margin, top + slotHeight}, hints, 1);
    }
}

/// The level's name and advice stand at the very top, and leave once play begins.
void drawAdvice(const Scene& scene, Hud& hud) {
    const Spheres& game = scene.game;
    const float opacity = fadeBetween(scene.time, 0, adviceSeconds);
    if (game.practicing() || game.pushes > 0 || game.underTheHood || opacity <= 0) {
        return;
    }
    drawLevelTitle(hud, concat("Level ", game.level, ": ", game.design().name),
                   std::string(game.design().advice), opacity);
}

void drawEnding(const Scene& scene, Hud& hud) {
    const Spheres& game = scene.game;
    const auto start = static_cast<float>(*game.decidedAt * secondsPerTick);
    const float opacity = fadeBetween(scene.time, start + 0.4F,
                                      start + static_cast<float>(curtainTicks * secondsPerTick));
    const bool won = game.arena.player().alive();
    const std::string detail =
        game.practicing() ? "Setting up again"
        : won             ? concat("+", game.bonus(), " for your strength and the pushes saved")
                          : "Small spheres first, and no harder than it takes.";
    hud.banner(won ? "All destroyed!" : "Out of strength", detail, opacity);
}

} // namespace

std::string massComparison(const Event& contact) {
    return roundedText(contact.second.after.mass() / contact.first.after.mass(), 2) +
           "× your mass at impact";
}

void drawDashboard(const Scene& scene, Hud& hud) {
    const Spheres& game = scene.game;
    if (awaitsPlay(scene.view, game.ticks) && !game.practicing()) {
        return;
    }
    drawKeys(scene, hud);
    if (game.testScene) {
        hud.counter(slot(Hud::margin, Hud::margin, 170), "Test scene", "The effects");
        return;
    }
    drawStanding(scene, hud);
    drawBars(scene, hud);
    drawTarget(scene, hud);
    game.decidedAt ? drawEnding(scene, hud) : drawAdvice(scene, hud);
}

} // namespace pinhole::spheres
