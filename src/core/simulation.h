#pragma once
// A lab and a game are the same kind of thing: a Simulation, and a Renderer that draws it.

#include "core/schema.h"

#include <memory>

namespace pinhole {

class Hash;

inline constexpr int ticksPerSecond = 60;
inline constexpr double secondsPerTick = 1.0 / ticksPerSecond;
inline constexpr auto tickSeconds = static_cast<float>(secondsPerTick); ///< the same, as a float

/// A point of the scene that can be dragged. The window picks it, and draws its ring and gizmo.
struct Handle {
    enum class Motion { Free, InPlane, AlongLine };

    std::string key; ///< the setting that it stands for; hovering either one highlights both
    vec3 position{0};
    Ink ink = Ink::Text;
    Motion motion = Motion::Free;
    vec3 axis = yAxis;    ///< the plane's normal or the line's direction, of unit length
    float bodyRadius = 0; ///< of the thing that it moves, which can then be grabbed anywhere

    /// The settings that put the handle at a new position, which are then clamped to their ranges.
    /// Without it, the position goes to the setting `key`, snapped to that setting's step.
    std::function<std::vector<Assignment>(vec3 position)> moveTo;
};

/// The mouse over a view, where no handle is in the way.
struct Pointer {
    /// The last four come only from views that the user cannot orbit.
    enum class Event { Hover, Leave, Click, Drag, Wheel, Press, Release };

    Event event = Event::Hover;
    std::string_view view;
    vec2 position{0}; ///< logical pixels from the top left
    vec2 size{1};     ///< of the view
    vec2 motion{0};   ///< pixels since the last Drag; for Wheel, y is notches away from the user
};

/// One card of the working that stands under the views.
struct Note {
    enum class Kind { Formula, Code };

    Kind kind = Kind::Formula;
    std::string key; ///< hovering the note highlights this key in the scene, and the other way
    std::string title;
    std::string text;    ///< TeX (docs/lessons.md lists what is understood), or lines of code
    int markedLine = -1; ///< of code, from 0
};

/// State and rules, with no Qt, GL, files or clock: the same commands give the same state.
/// Only a Session changes it. Everything else, a renderer included, sees it as const.
class Simulation {
public:
    Simulation() = default;
    Simulation(const Simulation&) = delete; // a schema points into it
    Simulation& operator=(const Simulation&) = delete;
    virtual ~Simulation() = default;

    virtual void declare(Schema& schema) = 0;

    /// Called once, when the default files are loaded, before anything below.
    virtual void start() {}

    /// Called as each setting is assigned, for the few that do more than hold a value.
    virtual void changed(std::string_view /*key*/) {}

    /// Throws Error if the settings contradict each other. The change is then taken back.
    virtual void validate() const {}

    /// Recomputes the read-outs. Called after each change and each tick, but not for an orbit.
    virtual void refresh() {}

    /// Advances by secondsPerTick.
    virtual void tick() {}

    /// Whether a tick would change anything. A still scene is neither ticked nor drawn again.
    [[nodiscard]] virtual bool moving() const { return false; }

    /// Whether it has come to an end, after which no tick runs.
    [[nodiscard]] virtual bool finished() const { return false; }

    /// Whether its settings hold for all time, so that rewinding leaves them as they are. No tick
    /// may then read them, and its only actions are shortcuts.
    [[nodiscard]] virtual bool timeless() const { return false; }

    /// Adds whatever state the settings do not determine.
    virtual void hashState(Hash& /*hash*/) const {}

    [[nodiscard]] virtual bool shows(std::string_view /*view*/) const { return true; }
    [[nodiscard]] virtual std::vector<Handle> handles(std::string_view /*view*/) const {
        return {};
    }

    /// What the pointer sets, such as a picked vertex. Hovering may set only `viewing` settings.
    [[nodiscard]] virtual std::vector<Assignment> pointAt(const Pointer& /*pointer*/) const {
        return {};
    }

    /// The formulas with the present numbers in them, most important first.
    [[nodiscard]] virtual std::vector<Note> notes() const { return {}; }

    /// The keys of the few settings, actions and read-outs that matter now. The rest fold away.
    [[nodiscard]] virtual std::vector<std::string> front() const { return {}; }

    /// Names for the whole numbers of a timeline setting, from its minimum up. The slider ends at
    /// the last one. With none, the timeline is not shown.
    [[nodiscard]] virtual std::vector<std::string> marks(std::string_view /*key*/) const {
        return {};
    }
};

using SimulationFactory = std::function<std::unique_ptr<Simulation>()>;

} // namespace pinhole
