#pragma once
// Bakes two maps of a town into one atlas, a few rays at a time so that no frame has to wait:
//
//     LightBaker baker(town, {.towardSun = sun, .ground = patch, .occluders = trees});
//     baker.advance(50'000); // in each frame, or baker.finish() for an exported picture
//     painter.setLight(baker.atlas(), baker.version());
//
// The light map is the light that comes straight from the sun and the lamps. The obscurance map is
// how open each point is to the rest: the mean of ρ(d) over rays spread by the cosine, where d is
// how far a ray gets (Zhukov, Iones and Kronin, 1998).

#include "geometry/bvh.h"
#include "geometry/town.h"

#include <functional>

namespace pinhole::town {

struct Lamp {
    vec3 position{0};
    vec3 light{1}; ///< linear, at a distance of 1
};

/// A rectangle of ground, which is baked too and which hides the sky from below.
struct GroundPatch {
    vec2 min{0}; ///< x and z
    vec2 max{0};
    std::function<float(vec2)> height; ///< 0 everywhere, if empty; called until the bake is done
    float texelsPerMetre = 1.5F;
};

struct BakeOptions {
    vec3 towardSun = yAxis;       ///< of unit length
    vec3 sun{0.62F, 0.6F, 0.56F}; ///< linear
    std::vector<Lamp> lamps;
    std::optional<GroundPatch> ground;
    Mesh occluders; ///< more triangles that cast shadows, such as trees and hills; only positions
                    ///< count

    int sunRays = 4;
    int obscuranceRays = 16;
    float reach = 4; ///< what is farther away than this obscures nothing

    // Without either of these, the maps show a classic fault.
    float lift = 0.03F;  ///< how far off its surface a ray starts
    bool padding = true; ///< texels that are on no surface, or buried, copy their neighbours
};

/// What the two maps hold for one point.
struct BakedLight {
    vec3 light{0};        ///< linear
    float obscurance = 1; ///< 1 in the open, and 0 when shut in
};

/// The alpha of a texel is the obscurance, and its colour is √(light / brightestLight).
inline constexpr float brightestLight = 2;
Pixel encode(const BakedLight& baked);
BakedLight decode(vec4 texel); ///< from 0 to 1

/// ρ: 0 for a ray that is stopped at once, and 1 for one that gets as far as `reach`.
float openness(float distance, float reach);

class LightBaker {
public:
    static constexpr int maxAtlasSize = 4096;

    /// It keeps what it needs of the town. Throws Error if the atlas would be too large.
    LightBaker(const Town& town, BakeOptions options);

    /// Casts about this many more rays: first for the light map, then for the obscurance map.
    /// The finished atlas does not depend on the portions.
    void advance(int64_t rays);

    /// All the rest. From the start, it uses every core.
    void finish();

    [[nodiscard]] int64_t raysCast() const { return raysCast_; }
    [[nodiscard]] int64_t totalRays() const;
    [[nodiscard]] bool done() const { return raysCast_ >= totalRays(); }
    [[nodiscard]] float progress() const; ///< from 0 to 1

    /// Texels that are still to come are as if nothing stood round them.
    [[nodiscard]] const Image& atlas() const { return atlas_; }

    /// Changes whenever the atlas does, and differs between bakes.
    [[nodiscard]] uint64_t version() const;

    /// Shows an earlier bake of the same size in the texels that are still to come.
    void startFrom(const Image& atlas);

    /// In the world. The ground's is the last, and is flat whatever the ground is.
    [[nodiscard]] const std::vector<Chart>& charts() const { return charts_; }

    /// Blended from the four nearest texels. Nothing outside the patch.
    [[nodiscard]] std::optional<BakedLight> onGround(vec2 place) const;

    // The rays themselves, for any point: this is how a texel is found.

    /// The share of the sun's disc that can be seen, from 0 to 1.
    [[nodiscard]] float sunShare(vec3 point) const;
    [[nodiscard]] vec3 lightAt(vec3 point, vec3 normal) const;

    /// One of the rays that measure obscurance.
    struct Feeler {
        Ray ray;
        float distance = 0; ///< at most `reach`
    };

    /// `turn` spins the whole fan about the normal, in whole turns.
    [[nodiscard]] Feeler feeler(vec3 point, vec3 normal, int number, float turn = 0) const;
    [[nodiscard]] float obscuranceAt(vec3 point, vec3 normal, float turn = 0) const;

private:
    enum class Map { Light, Obscurance };

    struct Site {
        vec3 point;
        vec3 normal;
    };

    [[nodiscard]] int raysPerTexel(Map map) const;
    [[nodiscard]] Site siteOf(size_t chart, ivec2 texel) const;
    [[nodiscard]] bool buried(const Site& site) const;
    [[nodiscard]] bool seesSun(vec3 point, int sample) const;
    [[nodiscard]] vec3 lightSample(vec3 point, vec3 normal, int sample) const;
    [[nodiscard]] vec3 lightOfTexel(const Chart& chart, const Site& site) const;
    void addGroundChart(ivec2 corner);

    /// `valid` says of each texel so far whether it is on a surface, and grows with those that are
    /// new. After its last row, the chart is filtered.
    void bakeRow(size_t index, Map map, int row, std::vector<bool>& valid);

    BakeOptions options_;
    Bvh bvh_;
    uint32_t shellTriangles_ = 0; ///< the first of the tree's
    std::vector<Chart> charts_;
    int64_t texelCount_ = 0;
    uint64_t fingerprint_ = 0;
    Image atlas_;
    std::vector<bool> valid_; ///< of each texel of the chart in hand, row by row

    // How far the work has come.
    Map map_ = Map::Light;
    size_t chart_ = 0;
    int row_ = 0;
    int64_t raysCast_ = 0;
};

} // namespace pinhole::town
