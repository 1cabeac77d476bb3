#pragma once

#include "core/simulation.h"
#include "labs/visibility/city.h"
#include "labs/visibility/yard.h"

namespace pinhole::visibility {

enum class Topic { Culling, Baking };

/// What stands beside the player's view.
enum class Beside { Above, Methods, Timeline, Nothing };

/// What the coherent method has to go on.
enum class LastFrame { Kept, Jump, Forgotten };

/// Those of culling::Mistake in its order, and then one that is made in the view cells.
enum class Mistake { None, Corners, FarFirst, EyeInBox, Late, CenterOnly };

/// In the order of TownLook::Only.
enum class Show { Everything, Texture, LightMap, Obscurance };

inline constexpr Ink inkOfSeen = Ink::Z;
inline constexpr Ink inkOfWaste = Ink::Orange;
inline constexpr Ink inkOfHidden = Ink::Purple;
inline constexpr Ink inkOfMissing = Ink::Bad;
inline constexpr Ink inkOfCell = Ink::Good;
inline constexpr Ink inkOfProbe = Ink::Teal;
inline constexpr Ink inkOfLight = Ink::Orange;
inline constexpr Ink inkOfMover = Ink::Z;

inline constexpr int maxSteps = 999;
inline constexpr float moverMiddle = 1.5F; ///< the height from which it looks for the sun

std::string titleOf(culling::Method method);

struct ProbeReadouts {
    vec3 position{0};
    ivec2 texel{0};
    float sun = 0;
    vec3 light{0};
    float obscurance = 1;
};

/// A box against the side of the frustum that comes nearer to culling it.
struct PlaneTest {
    Box box;
    bool left = true;
    vec4 plane{0};
    vec3 corner{0};     ///< the one that lies farthest inside the plane
    float distance = 0; ///< of that corner inside it
};

class VisibilityLab final : public Simulation {
public:
    Topic topic = Topic::Culling;

    // Settings of culling
    culling::Method method = culling::Method::Frustum;
    Beside beside = Beside::Above;
    int buildings = 400;
    int seed = 1;
    Viewer player;
    bool walking = false;
    float speed = 8;
    float cellSize = 16;
    LastFrame lastFrame = LastFrame::Kept;
    Mistake mistake = Mistake::None;
    float latency = 8;
    bool stepping = false;
    int step = 0;
    bool audit = true;
    bool showMissing = true;
    bool showBoxes = false;
    int hoveredBuilding = -1;
    int pinnedBuilding = -1;
    OrbitCamera overview{.target = {0, 0, 6}, .yaw = 0, .pitch = 70, .distance = 540};

    // Settings of baking
    BakeSettings bake;
    Show show = Show::Everything;
    bool showAtlas = true;
    bool showTexels = false;
    bool showRays = false;
    bool showProbe = true;
    File<Model> model{"bunny"};
    vec2 mover = moverHome;
    bool moverAsks = false;
    vec3 probe{1, 0, -7.3F};
    bool hovering = false;
    vec3 hovered{0};
    OrbitCamera camera{.target = {-1, 4, 1}, .yaw = 18, .pitch = 30, .distance = 72};

    // What follows from them
    std::shared_ptr<const City> city;
    std::shared_ptr<const culling::ViewCells> cells;
    Viewer viewer; ///< where the player really is
    int cellCount = 0;
    std::optional<uint32_t> cell; ///< of the viewer, under the method of visible sets
    std::optional<int> setSize;

    std::shared_ptr<const Yard> yard;
    int bakeRound = 0; ///< rises when the bake starts again from nothing
    int raysDue = 0;   ///< how far the bake has come, which goes by ticks
    int totalRays = 0;
    float progress = 0;
    ivec2 atlasSize{0};
    Spot spot; ///< of the probe
    ProbeReadouts probed;
    float moverSun = 1;   ///< the share of the sun that reaches the moving object
    float moverGiven = 1; ///< and the share that it is drawn with
    float moverMoved = 0;

    void declare(Schema& schema) override;
    void refresh() override;
    void tick() override;
    [[nodiscard]] bool moving() const override;
    void hashState(Hash& hash) const override;
    [[nodiscard]] bool shows(std::string_view view) const override;
    [[nodiscard]] std::vector<Handle> handles(std::string_view view) const override;
    [[nodiscard]] std::vector<Assignment> pointAt(const Pointer& pointer) const override;
    [[nodiscard]] std::vector<std::string> front() const override;
    [[nodiscard]] std::vector<Note> notes() const override;
    [[nodiscard]] std::vector<std::string> marks(std::string_view key) const override;

    /// The one under the cursor, or else the pinned one.
    [[nodiscard]] std::optional<uint32_t> chosenBuilding() const;

    /// The viewer some ticks ago, which need not be whole.
    [[nodiscard]] Viewer viewerBefore(double ticks) const;

    /// The frames that the coherent method is to have seen before this one, in order.
    [[nodiscard]] std::vector<Viewer> earlierFrames() const;

    [[nodiscard]] culling::Job job(culling::Method which, const Camera& through) const;

    /// Changes with all that decides what a method draws, but for the method itself.
    [[nodiscard]] uint64_t circumstances() const;

    /// A frame on a RayCanvas. It is worked out when it is first asked for.
    [[nodiscard]] const culling::Report& rehearsal(culling::Method which) const;

    /// While stepping: the steps up to the present one.
    [[nodiscard]] std::span<const culling::Step> stepsTaken() const;

    /// The chosen building's box, else that of the present step, else the tower's.
    [[nodiscard]] Box boxInFocus() const;

    /// Of that box, where the test is the subject: under plain frustum culling.
    [[nodiscard]] std::optional<PlaneTest> planeTest() const;

    /// How many maps the atlas's view shows.
    [[nodiscard]] int mapsShown() const {
        return show == Show::LightMap || show == Show::Obscurance ? 1 : 2;
    }

    void bakeAgain();

private:
    void refreshCulling();
    void refreshBaking();

    double walked_ = 0;
    ivec2 cityRecipe_{0};
    std::pair<float, bool> cellRecipe_;
    mutable uint64_t rehearsed_ = 0;
    mutable std::map<culling::Method, culling::Report> rehearsals_;
};

} // namespace pinhole::visibility
