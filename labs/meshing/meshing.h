#pragma once

#include "core/simulation.h"
#include "core/workload.h"
#include "labs/meshing/meshes.h"
#include "labs/meshing/slice.h"
#include "labs/meshing/world.h"
#include "voxel/pick.h"

namespace pinhole::meshing {

enum class Topic { Compare, Mesh, Steps, ByHand, Bits, Chunks, Borders };
enum class Tool { Dig, Build };
enum class Edges { None, Quads, Triangles };

inline constexpr std::array faceNames{"+x", "-x", "+y", "-y", "+z", "-z"};

inline constexpr Ink inkOfHidden = Ink::Purple;
inline constexpr Ink inkOfGrowing = Ink::Bad;
inline constexpr Ink inkOfEmitted = Ink::Z;

/// How much light each level of occlusion takes away.
inline constexpr float darkeningPerLevel = 0.28F;

inline constexpr int lastStep = 1'000'000;
inline constexpr int playerReach = 4 * voxel::chunkWidth;
inline constexpr int maxRadius = 4;

struct Cost {
    int quads = 0;
    int triangles = 0;
    double bytes = 0;
};

class Meshing final : public Simulation, public Workload {
public:
    // Settings
    Topic topic = Topic::Compare;
    File<voxel::Volume> volume{"cottage"};
    Algorithm algorithm = Algorithm::Greedy;
    bool ambientOcclusion = false;
    float darkening = darkeningPerLevel;
    bool compareShades = true;
    bool flipDiagonals = true;
    Edges edges = Edges::Quads;
    float cut = 0;
    Tool tool = Tool::Dig;
    std::vector<ivec4> edits;

    voxel::Face face = voxel::Face::PlusY;
    int sliceIndex = 2;
    double step = 0;
    int row = 0;
    std::vector<ivec4> rectangles;

    ivec2 player{24, 8};
    ivec2 playerFrom{8, 8};
    int radius = 3;
    ivec2 digAt{0, 2};
    bool rebuildNeighbours = true;

    OrbitCamera camera{.target = {0, -0.08F, 0}, .yaw = 32, .pitch = 26, .distance = 3.4F};
    std::vector<ivec4> hoveredFace;  ///< a cell of the grid and a face, or nothing
    std::vector<ivec2> hoveredPlace; ///< on a map, or nothing
    std::vector<ivec2> sketch;       ///< where a drag on the mask began, and where it is

    // Read-outs
    Cost cost;
    std::array<Cost, algorithms.size()> costs;
    int area = 0;
    int blocks = 0;
    int hiddenFaces = 0;
    ivec3 size{1};
    Slice slice;
    int lastSlice = 0;
    int lastRow = 0;
    Marking marking;
    int handQuads = 0;
    Move move;
    Dig dig;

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
    [[nodiscard]] Run workload() const override;

    [[nodiscard]] const Meshes& meshes() const { return *meshes_; }
    [[nodiscard]] bool showsSlice() const { return topic >= Topic::Steps && topic <= Topic::Bits; }

    /// What the scene draws, from left to right.
    [[nodiscard]] std::vector<Algorithm> panes() const;

    /// The volume fits into a ball of radius 1 round the origin, and edits do not move it.
    [[nodiscard]] mat4 worldFromGrid() const;

    /// The layer of blocks, along z, that the cut goes through the middle of.
    [[nodiscard]] std::optional<int> cutLayer() const;
    [[nodiscard]] vec3 cutHandleAt(float part) const;

    [[nodiscard]] std::optional<voxel::BlockFace> hovered() const;
    [[nodiscard]] size_t stepsDone() const;
    [[nodiscard]] int shownRow() const { return std::min(row, lastRow); }

    /// Nothing if the volume is too wide for bits.
    [[nodiscard]] std::optional<voxel::RowBits> rowBits() const;

    /// The cells of that row whose block, and occlusion if it counts, are those of the next.
    [[nodiscard]] voxel::Bits alikeBits() const;

    [[nodiscard]] std::vector<Assignment> nextSlice() const;
    [[nodiscard]] std::vector<ExportedFile> exported(const std::string& stem) const;

private:
    std::optional<Meshes> meshes_;
};

} // namespace pinhole::meshing
