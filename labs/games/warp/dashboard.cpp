// The head-up display.
#include "core/text.h"
#include "labs/games/warp/scene.h"
#include "render/game_view.h"

#include <algorithm>

namespace pinhole::warp {
namespace {

constexpr float hintTime = 9;
constexpr float noticeTime = 1.6F;
constexpr float wakingTime = 0.7F; // after a fall
constexpr float leastReadableZoom = 0.8F;
constexpr float crampedTextSize = 14; // in logical pixels, whatever the zoom

/// Beside the view from outside there may be no room for the panels at a size that can be read.
bool isCramped(const Scene& scene, const Hud& hud) {
    return scene.game.showsOutside && hud.zoom() < leastReadableZoom;
}

/// In a cramped view, in place of a panel. Rows count up from 0 at the bottom.
void crampedLine(Hud& hud, float row, const std::string& text, Color color) {
    const float size = crampedTextSize / hud.zoom();
    const vec2 center(hud.size().x / 2, hud.size().y - size * (1.3F + 1.8F * row));
    hud.text(center, text, {.color = color, .size = size, .halo = withAlpha(Hud::shade, color.a)});
}

void gauge(Hud& hud, Rect area, const std::string& label, float metres, float most) {
    hud.counter(area, label, roundedText(metres, 1) + " m", cursorBlue);
    hud.bar({area.min + vec2(78, 11), {area.max.x - 12, area.min.y + 18}}, metres / most,
            cursorBlue);
}

/// The keys that size the cursor. The wheel's two ways share one cap.
std::vector<std::string> sizeKeys(const Hud& hud) {
    std::vector<std::string> keys = hud.keysOf({"smaller", "bigger"});
    const size_t space = keys.empty() ? std::string::npos : keys[0].find(' ');
    if (space != std::string::npos && keys[1].starts_with(keys[0].substr(0, space + 1))) {
        return {keys[0] + keys[1].substr(space)};
    }
    return keys;
}

void drawKeys(const Scene& scene, Hud& hud) {
    const vec2 corner = hud.size() - Hud::margin;
    if (scene.game.autoplay) {
        hud.botNotice(corner);
        return;
    }
    const std::vector<Hud::KeyHint> bending{{{"Mouse ↓ ↑"}, "shorten, lengthen"},
                                            {{"Mouse ← →"}, "narrow, widen"},
                                            {sizeKeys(hud), "flatten, heighten"}};
    const std::vector<Hud::KeyHint> aiming{{hud.keysOf({"jump"}), "jump"},
                                           {hud.keysOf({"bend"}), "hold to bend"},
                                           {hud.keysOf({"farther", "nearer"}), "distance"},
                                           {sizeKeys(hud), "radius"},
                                           {hud.keysOf({"twist_left", "twist_right"}), "twist"},
                                           {hud.keysOf({"undo"}), "undo"},
                                           {hud.keysOf({"relax"}), "relax"}};
    hud.keyHints(corner, scene.game.mouseBends() ? bending : aiming, 0.85F);
}

std::string noticeOf(Hand::Hindrance hindrance) {
    switch (hindrance) {
    case Hand::Hindrance::Fold:
        return "Any more and space would fold. Try another place or radius.";
    case Hand::Hindrance::Player:
        return "You are in the way.";
    case Hand::Hindrance::Rigid:
        return "Space in the amber does not bend.";
    case Hand::Hindrance::Disabled:
        return "The brush is switched off.";
    case Hand::Hindrance::None:
        break;
    }
    return "";
}

/// Returns whether there is one.
bool drawNotice(const Scene& scene, Hud& hud) {
    const Warp& game = scene.game;
    const auto say = [&](const std::string& text, Color color, float opacity) {
        if (isCramped(scene, hud)) {
            crampedLine(hud, 1, text, withAlpha(color, opacity));
        } else {
            hud.notice({hud.size().x / 2, hud.size().y - 104}, text, color, opacity);
        }
    };
    if (const float opacity = fadeOut(scene.since(game.hand.hindranceTick), noticeTime);
        opacity > 0) {
        say(noticeOf(game.hand.hindrance), Hud::alarm, opacity);
    } else if (game.hand.relaxing()) {
        say("Space is relaxing…", Hud::white, 1);
    } else if (!scene.world.goalIsOpen() && glm::distance(scene.eye, game.goalPosition) < 3) {
        say("The light is caged until a stone lies in every ring.", Hud::white, 1);
    } else if (game.falls > 0 && scene.time < 2 * noticeTime) {
        say("You fell, and the dream begins again.", Hud::white,
            fadeOut(scene.time, 2 * noticeTime));
    } else {
        return false;
    }
    return true;
}

void drawEnding(const Scene& scene, Hud& hud, Overlay& overlay) {
    const Warp& game = scene.game;
    const float age = static_cast<float>(game.endingTicks) / curtainTicks;
    const bool cleared = game.ending == Warp::Ending::Cleared;
    overlay.fill({vec2(0), scene.view.size()},
                 withAlpha(cleared ? goalGold : dangerRed, 0.1F + 0.4F * (1 - age) * (1 - age)));
    hud.text(hud.size() * vec2(0.5F, 0.4F), cleared ? "CLEARED" : "AWAKE",
             {.color = withAlpha(Hud::white, std::min(5 * age, 1.0F)),
              .size = 76,
              .bold = true,
              .halo = withAlpha(Hud::shade, std::min(5 * age, 1.0F))});
    if (!cleared) {
        hud.notice(hud.size() * vec2(0.5F, 0.4F) + vec2(0, 64), game.briefing(), Hud::white,
                   std::min(5 * age, 1.0F));
    }
}

} // namespace

void drawDashboard(const Scene& scene, Hud& hud, Overlay& overlay) {
    const Warp& game = scene.game;
    const Level& level = scene.world.level();
    if (awaitsPlay(scene.view, game.time)) {
        return;
    }
    if (game.ending != Warp::Ending::None) {
        drawEnding(scene, hud, overlay);
        return;
    }
    if (game.falls > 0 && scene.time < wakingTime) {
        overlay.fill({vec2(0), scene.view.size()},
                     withAlpha(scene.look.sky.zenith, 1 - scene.time / wakingTime));
    }
    if (isCramped(scene, hud)) {
        if (!game.autoplay && !scene.view.keyNames.empty()) {
            crampedLine(hud, 0,
                        withKeys("Hold {bend} to bend    {undo} undo    {relax} relax",
                                 scene.view.keyNames),
                        Hud::white);
        }
        drawNotice(scene, hud);
        return;
    }
    const Rect strokes = slot(Hud::margin, Hud::margin, 130);
    hud.counter(strokes, "Strokes",
                game.par() > 0 ? concat(game.strokes, " / par ", game.par())
                               : concat(game.strokes));
    if (!level.sockets.empty()) {
        hud.counter(slot(strokes.max.x + slotGap, Hud::margin, 90), "Stones",
                    concat(game.stonesHome, " / ", level.sockets.size()), rgb(0x8CFFD0));
    }
    hud.counter(slot(hud.size().x - Hud::margin - 90, Hud::margin, 90), "Time",
                clockText(std::floor(game.time)));

    const Rect distance = slot(Hud::margin, hud.size().y - Hud::margin - slotHeight, 132);
    gauge(hud, distance, "Distance", glm::distance(scene.eye, scene.cursor), maxReach);
    gauge(hud, slot(distance.max.x + slotGap, distance.min.y, 132), "Radius", game.hand.radius,
          maxRadius);
    drawKeys(scene, hud);
    const bool noticed = drawNotice(scene, hud);

    // It makes way as soon as the player sets to work.
    const float opacity = game.time == 0 || game.strokes > 0 ? 0 : fadeOut(scene.time, hintTime);
    if (opacity > 0 && !game.showsOutside && !game.underTheHood) {
        const std::string title = game.playsLevelFile()
                                      ? (level.title.empty() ? "Your level" : level.title)
                                      : concat("Level ", game.level, ": ", level.title);
        drawLevelTitle(hud, title, noticed ? "" : withKeys(level.hint, scene.view.keyNames),
                       opacity);
    }
}

} // namespace pinhole::warp
