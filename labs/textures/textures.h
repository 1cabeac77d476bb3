#pragma once

#include "core/bitmap.h"
#include "core/simulation.h"
#include "labs/textures/cube_map.h"
#include "labs/textures/floor.h"
#include "labs/textures/mapping.h"
#include "labs/textures/panels.h"

namespace pinhole::textures {

enum class Topic { Coordinates, Mapping, Filtering, Detail, CubeMap, Reflection };
enum class Edit { Islands, Points };
enum class Surroundings { Landscape, Panorama, SixCopies };

/// The lines of a look-up, in order.
enum class Line { Coordinates, Footprint, Level, Texels, Weights, Sum };

inline constexpr std::array cornerKeys{"corner.a", "corner.b", "corner.c", "corner.d"};
inline constexpr std::array cornerInks{Ink::Orange, Ink::Purple, Ink::Teal, Ink::Muted};
inline constexpr Ink inkOfX = Ink::X; ///< the footprint's side along the picture's x
inline constexpr Ink inkOfY = Ink::Y;
inline constexpr Ink inkOfDirection = Ink::Orange;
inline constexpr Ink inkOfNormal = Ink::Purple;
inline constexpr Ink inkOfProjector = Ink::Z;

inline constexpr float boxRadius = 0.62F; ///< of the cube map, where it is shown as a box

/// Something slow to make, which is made again only when what it depends on has changed.
template <class Held>
class Cached {
public:
    template <class Make>
    void update(uint64_t key, const Make& make) {
        if (key != key_) {
            held_ = make();
            key_ = key;
        }
    }

    [[nodiscard]] uint64_t key() const { return key_; }
    const Held& operator*() const { return held_; }
    const Held* operator->() const { return &held_; }

private:
    uint64_t key_ = 0;
    Held held_;
};

/// What is known of the point or pixel in question. All of it is undefined where there is none.
struct Probed {
    std::optional<vec3> position;
    std::optional<dvec2> uv;
    std::optional<dvec2> wrappedUv;
    std::optional<ivec2> texel;
    std::optional<vec3> color; ///< sRGB, before any shading
    std::optional<dvec2> lengths;
    std::optional<double> lod;
    std::optional<int> samples;
    std::optional<int> texelsRead;
    std::optional<vec4> weights;
    std::optional<vec3> detailFactor;
    std::optional<vec3> direction;
    std::optional<std::string> face;
    std::optional<vec2> st;

    // The working behind those read-outs.
    std::optional<Spot> spot;
    std::vector<Spot> twins; ///< the other points of the surface with the same uv
    vec3 normal{0};
    vec3 incident{0};
    std::optional<Footprint> footprint;
    Lookup lookup;
    std::optional<FacePoint> facePoint;
};

inline constexpr float squareRadius = 0.72F; ///< half the longer side of the square

/// The proportions in which an image is drawn. The longer side is 1.
inline vec2 shapeOf(ivec2 imageSize) {
    return glm::max(vec2(imageSize) / static_cast<float>(std::max(imageSize.x, imageSize.y)),
                    0.25F);
}

class Textures final : public Simulation {
public:
    // Settings
    Topic topic = Topic::Mapping;
    File<Model> model{"bunny"};
    File<Bitmap> texture{"grid"};
    bool ownTexture = true;
    bool flip = false;
    bool srgb = true;
    bool tint = false;
    Sampler sampler;
    bool driverAnisotropy = false;
    float tiling = 1;

    std::array<vec2, 4> corners{{{0, 0}, {1, 0}, {1, 1}, {0, 1}}};
    Mapping mapping = Mapping::Own;
    Projector projector;
    bool splitSeam = true;
    Edit edit = Edit::Islands;
    std::vector<dvec3> movedIslands; ///< as moveGroups() takes them
    std::vector<dvec3> movedPoints;
    bool wireframe = true;
    vec3 probe{0.28F, -0.2F, 0.6F};

    ivec2 resolution{192, 160};
    ivec2 pixel{96, 70};
    vec2 eyePosition{0.5F, 0};
    float eyeHeight = 0.3F;
    float eyePitch = 19;
    float eyeTurn = 0;
    float eyeSpeed = 0;
    bool trace = false;
    double traceLine = 5;

    File<Bitmap> detailTexture{"clouds"};
    float detailScale = 9;
    float detailGain = 2;
    int detailUnit = 1;

    Surroundings surroundings = Surroundings::Landscape;
    vec3 direction{-1, 0.4F, 0.6F};
    bool flipFaces = false;
    bool skyFollowsEye = true;

    // How it is seen
    OrbitCamera camera{.target = {0, 0.1F, 0}, .yaw = 24, .pitch = 16, .distance = 3.8F};
    float layoutZoom = 1;
    vec2 layoutPan{0};
    std::vector<vec3> hoveredPoint; ///< one or none; it stands in for `probe`
    std::vector<ivec2> hoveredPixel;
    std::vector<vec3> hoveredDirection;
    int held = -1; ///< a corner of the island or point that a drag would move

    // Read-outs
    Probed probed;
    ivec2 imageSize{0};
    int levelCount = 0;
    double memoryRatio = 0;
    vec2 repeats{0};
    int islandCount = 0;
    double smearedPercent = 0;
    int seamTriangles = 0;
    std::vector<size_t> backwardTriangles; ///< the ones that it counts
    float detailMean = 0;

    void declare(Schema& schema) override;
    void changed(std::string_view key) override;
    void refresh() override;
    void tick() override { walked_ += eyeSpeed * secondsPerTick; }
    [[nodiscard]] bool moving() const override { return onFloor() && eyeSpeed != 0; }
    void hashState(Hash& hash) const override;
    [[nodiscard]] bool shows(std::string_view view) const override;
    [[nodiscard]] std::vector<Handle> handles(std::string_view view) const override;
    [[nodiscard]] std::vector<Assignment> pointAt(const Pointer& pointer) const override;
    [[nodiscard]] std::vector<Note> notes() const override;
    [[nodiscard]] std::vector<std::string> front() const override;
    [[nodiscard]] std::vector<std::string> marks(std::string_view key) const override;

    [[nodiscard]] bool onFloor() const {
        return topic == Topic::Filtering || topic == Topic::Detail;
    }
    [[nodiscard]] bool usesCube() const { return topic >= Topic::CubeMap; }
    [[nodiscard]] bool showsOwnTexture() const;

    /// The last line of the look-up that has been carried out.
    [[nodiscard]] Line line() const;

    /// `mapping`, or islands for a model that has no uv of its own.
    [[nodiscard]] Mapping usedMapping() const { return usedMapping_; }

    /// Of the square, or of the model.
    [[nodiscard]] const UvLayout& layout() const { return *layout_; }
    [[nodiscard]] uint64_t layoutKey() const { return layout_.key(); }

    [[nodiscard]] const MipChain& plainChain() const { return *chain_; }
    [[nodiscard]] const MipChain& chain() const { return tint ? *tinted_ : *chain_; }

    /// What the shader's second sampler finds on its unit.
    [[nodiscard]] const MipChain& detailChain() const {
        return detailUnit == 0 ? chain() : *detail_;
    }
    [[nodiscard]] Sampler detailSampler() const;

    /// The first column of pixels that has the detail map.
    [[nodiscard]] int detailFrom() const { return resolution.x / 2; }

    /// Blank unless the topic uses it.
    [[nodiscard]] const CubeMap& cube() const { return *cube_; }

    [[nodiscard]] Floor floor() const;
    [[nodiscard]] ivec2 chosenPixel() const;

    /// The image's width and height, the longer being 1 and the shorter at least a quarter.
    [[nodiscard]] vec2 imageShape() const;

    /// Where the layout view puts the unit square, and the camera that does so.
    [[nodiscard]] ViewArea layoutPanel(vec2 viewSize) const;
    [[nodiscard]] Camera layoutCamera(float aspect) const;

private:
    void declareTexture(Schema& schema);
    void declareMapping(Schema& schema);
    void declareFloor(Schema& schema);
    void declareCube(Schema& schema);
    void declareReadouts(Schema& schema);
    void declareViews(Schema& schema);

    void refreshImages();
    void refreshLayout();
    void refreshCube();
    void refreshProbe();
    void probeTexture(const Footprint& footprint);
    void probeFloor();
    void probeCube(vec3 toward);

    double walked_ = 0;
    Mapping usedMapping_ = Mapping::Own;
    UvBox home_; ///< what the layout view frames
    Cached<MipChain> chain_;
    Cached<MipChain> tinted_;
    Cached<MipChain> detail_;
    Cached<UvLayout> unedited_;
    Cached<UvLayout> layout_;
    Cached<CubeMap> cube_;
};

} // namespace pinhole::textures
