#pragma once

#include "core/simulation.h"
#include "labs/shadows/verdict.h"

namespace pinhole::shadows {

/// What stands beside the scene. The first is both the light's view and the map.
enum class Beside { LightAndMap, Map, Section, Taps, Player, Nothing };

/// The steps of the algorithm.
enum class Phase { Look, Keep, Project, Read, Compare };

/// The kind of view that the cursor is over a surface in.
enum class Hover { None, Scene, Beside };

inline constexpr Ink inkOfLight = Ink::Orange;
inline constexpr Ink inkOfPoint = Ink::Teal;
inline constexpr Ink inkOfStored = Ink::Purple;
inline constexpr Ink inkOfAcne = Ink::Bad;
inline constexpr Ink inkOfDetachment = Ink::Z;
inline constexpr std::array<Ink, maxCascades> inksOfCascades{Ink::Orange, Ink::Good, Ink::Z,
                                                             Ink::Purple};

/// Distances are along the light's axis, from a spot or from the near plane of the sun's box.
/// Those that need a texel are undefined outside the map.
struct ProbeReadouts {
    vec3 position{0};
    Verdict verdict = Verdict::Lit;
    bool blocked = false;
    float light = 1;
    float angle = 0;
    float distance = 0;
    float bias = 0;
    std::optional<int> cascade;
    std::optional<ivec2> texel;
    std::optional<float> depth;
    std::optional<float> storedDepth;
    std::optional<float> storedDistance;
    std::optional<float> gap;
    std::optional<float> texelWidth;
    std::optional<float> texelLength;
};

class ShadowsLab final : public Simulation {
public:
    // Settings
    Beside beside = Beside::LightAndMap;
    int phaseNumber = static_cast<int>(Phase::Compare);
    Place place = Place::Yard;
    File<Model> model{"bunny"};
    Setup setup;
    Player player;
    bool walking = false;
    bool showTexels = false;
    bool showFrustum = false;
    bool showCascades = true;
    bool showMistakes = false;
    bool showMask = false;
    float sectionWidth = 2;
    vec3 probe{1.4F, 0, -0.75F};
    bool pinned = false;
    Hover hover = Hover::None;
    vec3 hovered{0};
    OrbitCamera camera{.target = {-0.3F, 0.8F, 0}, .yaw = 14, .pitch = 30, .distance = 11.5F};
    OrbitCamera overview{.target = {0, 0, -8}, .yaw = 22, .pitch = 39, .distance = 45};

    // What follows from them
    std::shared_ptr<const World> world;
    Camera viewer; ///< the player's square picture, at this moment of the stroll
    TracedMaps maps;
    Site site;   ///< of the probe
    Site anchor; ///< the probe, unless a view that centres on it is itself being hovered
    Judgement judgement;
    ProbeReadouts probed;
    Score score;
    float shimmer = 0;
    std::optional<vec4> cascadeEnds;

    void declare(Schema& schema) override;
    void changed(std::string_view key) override;
    void refresh() override;
    void tick() override { ++ticksWalked_; }
    [[nodiscard]] bool moving() const override { return walking; }
    void hashState(Hash& hash) const override;
    [[nodiscard]] bool shows(std::string_view view) const override;
    [[nodiscard]] std::vector<Handle> handles(std::string_view view) const override;
    [[nodiscard]] std::vector<Assignment> pointAt(const Pointer& pointer) const override;
    [[nodiscard]] std::vector<std::string> front() const override;
    [[nodiscard]] std::vector<Note> notes() const override;
    [[nodiscard]] std::vector<std::string> marks(std::string_view key) const override;

    /// The algorithm can be stepped only where both of its passes are in view.
    [[nodiscard]] Phase phase() const {
        return beside == Beside::LightAndMap ? static_cast<Phase>(phaseNumber) : Phase::Compare;
    }

    [[nodiscard]] Player playerNow() const {
        return player.after(static_cast<double>(ticksWalked_) * secondsPerTick);
    }

    [[nodiscard]] bool hasPlayer() const { return setup.cascaded() || beside == Beside::Player; }

    /// A depth in one of the maps as the distance that the read-outs give.
    [[nodiscard]] float distanceAt(int cascade, float depth) const;

private:
    void measure();

    int64_t ticksWalked_ = 0;
    bool measured_ = false;
    std::vector<Site> sites_; ///< that are scored
};

} // namespace pinhole::shadows
