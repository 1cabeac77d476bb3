// The objects of the loop as a table: who has just joined, who is about to leave, and the forces.
#include "core/text.h"
#include "labs/games/space/pilot.h"
#include "labs/games/space/scene.h"

namespace pinhole::space {
namespace {

constexpr float width = 290;
constexpr float listRowHeight = 19;
constexpr float padding = 10;
constexpr std::array columns{0.0F, 90.0F, 210.0F, 270.0F}; // two left edges, then two right ones
constexpr size_t mostListedShots = 4;
constexpr int newFrames = 60; // for which a ship that joins in play is marked

struct Row {
    std::array<std::string, 4> cells;
    Color color = Hud::white;
};

std::string forceText(vec3 force) {
    return roundedText(glm::length(force), 0);
}

std::vector<Row> rowsOf(const Scene& scene) {
    const World& world = scene.world;
    const Palette& palette = scene.view.palette;
    const bool stepping = scene.game.stepping;
    std::vector<Row> rows{{{"Objects", "", "thrust", "gravity"}, Hud::faint}};
    const auto add = [&](Row row, int joined, bool dead) {
        if (dead) {
            row.cells[1] = "× dies";
            row.color = palette[Ink::Bad];
        } else if (joined >= 0 && world.frame - joined < (stepping ? 1 : newFrames)) {
            row.cells[1] = "+ joins";
            row.color = palette[Ink::Good];
        }
        rows.push_back(std::move(row));
    };
    for (const Ship& ship : world.ships) {
        add({{ship.name(), std::string(activityOf(ship)), forceText(ship.thrust),
              forceText(ship.gravity)}},
            ship.joined, !ship.alive());
    }
    for (const Pickup& pickup : world.pickups) {
        add({{std::string(pickup.name()), "drifts"}}, pickup.joined, pickup.taken);
    }

    // In play, shots come and go too fast to be read.
    if (stepping && world.shots.size() <= mostListedShots) {
        for (const Shot& shot : world.shots) {
            add({{concat(shot.quarry ? "Missile " : "Shot ", shot.id), "flies"}}, shot.joined,
                shot.spent);
        }
    } else {
        rows.push_back({{"Shots", concat(world.shots.size())}, Hud::faint});
    }
    const Effects& effects = world.effects;
    rows.push_back({{"Particles",
                     concat(effects.blasts.size() + effects.sparks.size() + effects.trails.size())},
                    Hud::faint});
    rows.push_back({{"Sun, planets", concat(bodyCount, " on rails")}, Hud::faint});
    return rows;
}

bool isCaptioned(const Scene& scene) {
    return scene.outside && scene.game.stepping;
}

/// Which phase ran last, in the top left corner.
void drawPhase(const Scene& scene, Diagram& diagram) {
    constexpr auto deeds = std::to_array<const char*>({"Keys became orders", "Forces were summed",
                                                       "Contacts were tested", "Everything moved",
                                                       "The picture was made"});
    const std::optional<Phase> phase = scene.game.lastPhase();
    if (!phase) {
        diagram.caption("Held", "No phase has run");
        return;
    }
    const auto index = static_cast<size_t>(*phase);
    diagram.caption(
        concat("Frame ", (scene.game.phasesRun() - 1) / phaseCount + 1, ": ", phaseNames.at(index)),
        deeds.at(index));
}

} // namespace

std::string_view activityOf(const Ship& ship) {
    const Orders& orders = ship.orders;
    // With no orders, the engine still keeps a ship from falling below its least speed.
    return ship.type != ShipType::Player ? doingOf(ship.mind)
           : orders.fire                 ? "fire"
           : orders.steer != vec2(0)     ? "steer"
           : orders.throttle > 0         ? "speed up"
           : orders.throttle < 0         ? "brake"
           : ship.thrust != vec3(0)      ? "hold speed"
                                         : "coast";
}

Rect objectListArea(const Scene& scene, vec2 topRight, float zoom) {
    const auto rows = static_cast<float>(rowsOf(scene).size());
    const vec2 size = zoom * vec2(width, listRowHeight * rows + padding);

    // In a narrow view, it goes under the caption.
    const float drop = isCaptioned(scene) && topRight.x - size.x < 210 ? 52 : 0;
    const vec2 corner = topRight + vec2(-size.x, drop);
    return {corner, corner + size};
}

void drawObjectList(const Scene& scene, Diagram& diagram, vec2 topRight, float zoom) {
    const Palette& palette = scene.view.palette;
    const std::vector<Row> rows = rowsOf(scene);
    const Rect area = objectListArea(scene, topRight, zoom);
    Overlay& overlay = diagram.overlay();
    overlay.fill(area, Hud::shade, padding * zoom);
    diagram.keepLabelsOff(area);
    vec2 line = area.min + zoom * vec2(padding, (padding + listRowHeight) / 2);
    for (const Row& row : rows) {
        const std::array colors{row.color, row.color, palette[inkOfThrust], palette[inkOfGravity]};
        for (size_t column = 0; column < columns.size(); ++column) {
            overlay.text(line + vec2(zoom * columns.at(column), 0), row.cells.at(column),
                         {.color = colors.at(column),
                          .size = 14 * zoom,
                          .bold = &row == rows.data(),
                          .anchor = {column < 2 ? 0 : 1, 0.5F}});
        }
        line.y += zoom * listRowHeight;
    }
    if (isCaptioned(scene)) {
        drawPhase(scene, diagram);
    }
}

} // namespace pinhole::space
