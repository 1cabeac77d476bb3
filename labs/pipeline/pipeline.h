#pragma once

#include "core/simulation.h"
#include "labs/pipeline/framebuffer.h"
#include "labs/pipeline/morph.h"
#include "labs/pipeline/scan.h"

namespace pinhole::pipeline {

/// What stands beside the outside view.
enum class Beside { Automatic, Picture, Pixels, Graph, CloseUp };
enum class Buffer { Color, Depth, Weights };

inline constexpr Ink inkOfPoint = Ink::Purple;
inline constexpr Ink inkOfCamera = Ink::Teal;
inline constexpr Ink inkOfLight = Ink::Orange;
inline constexpr Ink inkOfCut = Ink::Orange;
inline constexpr Ink inkOfDropped = Ink::Bad;
inline constexpr Ink inkOfCulled = Ink::Muted;

class Pipeline final : public Simulation {
public:
    // Settings
    double stage = 1;
    File<Model> model{"house"};
    Setup setup;
    dvec3 point{0}; ///< follows a vertex of the model until it is set
    Beside beside = Beside::Automatic;
    bool slices = false;
    int gridRows = 36;
    Buffer buffer = Buffer::Color;
    ivec2 pixel{24, 14};
    double zoom = 1;
    Quad quad{dvec2(5.5, 1.5), dvec2(16.5, 3.5), dvec2(12.5, 8.5), dvec2(2, 7)};
    FillRule fillRule = FillRule::TopLeft;
    double scan = 100; ///< per cent
    OrbitCamera camera{.yaw = 52, .pitch = 15, .distance = 15.5F, .fov = 27};

    // Read-outs
    Spaces spaces;
    dvec3 pointLocal{0};
    dvec3 pointView{0};
    dvec4 pointClip{0};
    std::optional<dvec3> pointNdc;
    std::optional<dvec3> pointWindow;
    double pointBrightness = 0;
    Census census;
    std::optional<double> triangleArea;
    std::optional<double> triangleFacing;
    std::optional<int> fragmentCount;
    std::optional<double> pixelDepth;
    std::optional<dvec3> pixelWeights;
    std::optional<dvec3> scanWeights;
    int seamTwice = 0;
    int seamGaps = 0;

    // What else the pictures and notes need
    Morph morph;
    dvec3 vertex{0};                              ///< nearest to the point, in world space
    dvec3 normal{0};                              ///< of that vertex; zero if it has none
    std::optional<std::array<dvec3, 3>> triangle; ///< one that has that vertex for a corner
    Framebuffer framebuffer;                      ///< empty until a stage or view needs it
    std::vector<ScanStep> scanSteps;
    size_t scanned = 0; ///< how many of those are done

    void declare(Schema& schema) override;
    void changed(std::string_view key) override;
    void validate() const override;
    void refresh() override;
    [[nodiscard]] bool shows(std::string_view view) const override;
    [[nodiscard]] std::vector<Handle> handles(std::string_view view) const override;
    [[nodiscard]] std::vector<Assignment> pointAt(const Pointer& pointer) const override;
    [[nodiscard]] std::vector<Note> notes() const override;
    [[nodiscard]] std::vector<std::string> front() const override;
    [[nodiscard]] std::vector<std::string> marks(std::string_view key) const override;

    /// The nearest whole stage.
    [[nodiscard]] Step step() const { return static_cast<Step>(std::lround(stage)); }

    /// `pixel`, brought into the grid.
    [[nodiscard]] ivec2 chosenPixel() const {
        return glm::min(pixel, gridSize(setup, gridRows) - 1);
    }

    /// The pixel that the close-up's loop has just tested; null before it starts and once it ends.
    [[nodiscard]] const ScanStep* scanStep() const;

    /// Where the arrow for a unit vector at `vertex` ends, in world space.
    [[nodiscard]] dvec3 arrowTip(const dvec3& direction) const;

private:
    /// What the work that visits every triangle depends on.
    struct Inputs {
        uint64_t model = 0;
        Setup setup;

        bool operator==(const Inputs&) const = default;
    };

    void declareScene(Schema& schema);
    void declareSwitches(Schema& schema);
    void declarePixels(Schema& schema);
    void declareReadouts(Schema& schema);
    void followPoint();
    void findNeighbors();
    void rasterize();
    void stepScan(int steps);

    bool pointChosen_ = false;
    vec3 landmark_{0}; ///< the vertex that the point follows until then
    std::optional<Inputs> computedFor_;
    std::optional<dvec3> followed_; ///< the point that the read-outs were last worked out for
};

} // namespace pinhole::pipeline
