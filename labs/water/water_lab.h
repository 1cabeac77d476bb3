#pragma once

#include "core/simulation.h"
#include "geometry/mirror.h"
#include "geometry/model.h"
#include "geometry/ray_cast.h"
#include "geometry/ripples.h"
#include "geometry/water_look.h"
#include "geometry/waves.h"

namespace pinhole::water {

/// How much of the water is built. From Mixing on, each keeps all that came before.
enum class Layer {
    Blending,
    Reflection,
    Refraction,
    Mixing,
    Fresnel,
    Ripples,
    Glints,
    Depth,
    Waves
};

enum class Beside { Nothing, Outside, Reflection, Refraction, Textures, Fresnel, Maps, Section };
enum class DrawOrder { WaterLast, WaterFirst };
enum class Clipping { Level, Custom, Off };
enum class WaveShape { Sine, Gerstner };

inline constexpr Ink inkOfEye = Ink::Text;
inline constexpr Ink inkOfReflection = Ink::Purple;
inline constexpr Ink inkOfRefraction = Ink::Teal;
inline constexpr Ink inkOfThings = Ink::Orange; ///< the ball, the sun and the cork

inline constexpr float ballRadius = 0.28F;
inline constexpr float sunArrowLength = 2.8F;

/// The shader's working at one point of the surface.
struct Probe {
    vec3 position{0};
    vec3 normal = yAxis; ///< with waves and the normal map; it points out of the water
    vec3 towardEye = yAxis;
    RipplePoint ripple;
    float cosine = 1;
    std::optional<vec3> mirrored; ///< what a flat mirror shows there, unless it is the sky
    std::optional<vec3> behind;   ///< what lies straight on
};

/// Those of the probe are undefined while it is on dry land.
struct Readouts {
    vec3 eye{0};
    bool submerged = false;
    vec3 mirroredEye{0};
    std::optional<vec4> clipPlane;
    vec3 ballImage{0};
    std::optional<vec3> ballBounce;
    std::optional<float> ballClipDistance;
    float headOn = 0;
    std::optional<float> criticalAngle;

    std::optional<vec3> position;
    std::optional<float> angle;
    std::optional<float> fresnel;
    std::optional<float> schlick;
    std::optional<float> exact;
    std::optional<float> depth;
    std::optional<float> path;
    std::optional<float> endDepth;
    std::optional<vec3> transmittance;
    std::optional<float> green;
    std::optional<float> shore;
    std::optional<vec2> offset;
    std::optional<float> nDotH;
    std::optional<float> glint;

    float steepness = 0;
    double period = 0;
    double speed = 0;
    vec3 cork{0};
};

class WaterLab final : public Simulation {
public:
    // Settings
    Layer stage = Layer::Depth;
    Beside beside = Beside::Nothing;
    bool annotations = true;
    float level = 0;
    File<Model> model{.path = "bunny"};
    vec3 modelPosition{0.3F, 0.4F, -0.6F};
    vec3 ball{-1.6F, 1.2F, 2};

    float opacity = 0.55F;
    DrawOrder drawOrder = DrawOrder::WaterLast;
    bool depthWrite = true;

    Clipping clipping = Clipping::Level;
    vec3 clipNormal = yAxis; ///< of any length
    float clipOffset = 0;
    float clipMargin = 0.06F;
    bool flipWinding = true;
    float reflectionScale = 1;

    WaterLook wanted{.tintShare = 0.7F}; ///< before the stage leaves parts of it out
    float murk = 1;
    float sunAzimuth = 10;
    float sunElevation = 11;

    WaveShape waveShape = WaveShape::Gerstner;
    int waveCount = 3;
    float waveAmplitude = 0.07F;
    float waveLength = 4;
    bool wireframe = false;
    vec2 cork{-0.8F, 3.8F};

    vec2 probePlace{-0.9F, 4.5F};
    bool pinned = false;
    bool hovering = false;
    vec2 hoverPlace{0};

    OrbitCamera eye{.target = {0, 0.55F, 0}, .yaw = 0, .pitch = 8, .distance = 9.5F, .fov = 42};
    OrbitCamera onlooker{.target = {0, 0.2F, 3.2F}, .yaw = 80, .pitch = 9, .distance = 27};

    // What follows from them
    WaterLook look; ///< as it is drawn
    std::vector<Wave> waves;
    bool modelIsSolid = false;
    std::optional<Probe> probe;
    Readouts readouts;
    double seconds = 0;

    void declare(Schema& schema) override;
    void validate() const override;
    void refresh() override;
    void tick() override { ++ticks_; }
    [[nodiscard]] bool moving() const override { return stage >= Layer::Ripples; }
    void hashState(Hash& hash) const override;
    [[nodiscard]] bool shows(std::string_view view) const override;
    [[nodiscard]] std::vector<Handle> handles(std::string_view view) const override;
    [[nodiscard]] std::vector<Assignment> pointAt(const Pointer& pointer) const override;
    [[nodiscard]] std::vector<Note> notes() const override;
    [[nodiscard]] std::vector<std::string> front() const override;

    /// The eye's, lifted if it would be in the ground.
    [[nodiscard]] Camera camera(float aspect) const;

    // With whatever mistakes are switched on.
    [[nodiscard]] mirror::HalfView reflectionView(const Camera& camera) const;
    [[nodiscard]] mirror::HalfView refractionView(const Camera& camera) const;

    [[nodiscard]] mirror::Plane surface() const { return mirror::levelPlane(level); }
    [[nodiscard]] vec3 towardSun() const;
    [[nodiscard]] mat4 worldFromModel() const;
    [[nodiscard]] bool showsBall() const {
        return stage == Layer::Reflection || stage == Layer::Refraction;
    }

    /// Whether the reflection pass draws the ball, with nothing under the water in its way.
    [[nodiscard]] bool mirrorsBall() const;

    /// Where the water that rests at x and z is at some time.
    [[nodiscard]] vec3 waterAt(vec2 rest, double time) const;

    /// How far the ray runs before it meets the lake, the model, its plinth or the ball.
    [[nodiscard]] std::optional<float> cast(const Ray& ray) const;

private:
    [[nodiscard]] float margin() const;
    void measureProbe(vec2 place);

    int64_t ticks_ = 0;
    std::optional<uint64_t> modelInTree_; ///< its fingerprint
    MeshTree modelTree_;
};

} // namespace pinhole::water
