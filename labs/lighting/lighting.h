#pragma once

#include "core/simulation.h"
#include "labs/lighting/shading.h"
#include "labs/lighting/subject.h"

namespace pinhole::lighting {

/// What stands beside the scene. All but the last are the keys of views.
enum class Beside { Lobe, CloseUp, Terms, Shadings, Reflections, Gammas, Falloff, Map, Nothing };
inline constexpr auto besideKeys =
    std::to_array<std::string_view>({"lobe", "close_up", "terms", "shadings", "reflections",
                                     "gammas", "falloff", "map", "nothing"});

inline constexpr Ink inkOfNormal = Ink::Text;
inline constexpr Ink inkOfLight = Ink::Orange; // L, and its mirror image R
inline constexpr Ink inkOfEye = Ink::Purple;
inline constexpr Ink inkOfHalfway = Ink::Teal;

/// The numbers at the probe. Each is undefined where it has no meaning, and all are on a model
/// that has no triangles.
struct Readouts {
    std::optional<vec3> position;
    std::optional<vec3> weights;
    std::optional<vec2> uv;
    std::optional<vec3> n;
    std::optional<vec3> l;
    std::optional<vec3> v;
    std::optional<vec3> r;
    std::optional<vec3> h;
    std::optional<float> normalLength;
    std::optional<float> nDotL;
    std::optional<float> rDotV;
    std::optional<float> nDotH;
    std::optional<float> phong;
    std::optional<float> blinn;
    std::optional<float> distance;
    std::optional<float> attenuation;
    std::optional<float> cone;
    std::optional<float> strength;
    std::optional<float> d;
    std::optional<float> g;
    std::optional<vec3> f;
    std::optional<vec3> emissive;
    std::optional<vec3> ambient;
    std::optional<vec3> diffuse;
    std::optional<vec3> specular;
    std::optional<vec3> sum;
    std::optional<vec3> pixel;
    std::optional<float> error;
    int triangles = 0;
};

class LightingLab final : public Simulation {
public:
    // Settings
    Beside beside = Beside::Lobe;
    SubjectKind shape = SubjectKind::Ball;
    int detail = 24;
    File<Model> model{"bunny"};
    Setup setup;
    bool wireframe = false;
    bool arrows = true;
    vec3 probe{0, 0.59F, 0.8F};
    bool pinned = false;
    bool hovering = false;
    vec3 hovered{0};

    /// The highlight depends on it, so it is part of the state and not only a way of looking.
    OrbitCamera eye{.target = {-0.3F, 0.3F, 0}, .yaw = 10, .pitch = 14, .distance = 6.2F};

    OrbitCamera closeUp{.target = {0, 0.42F, 0}, .yaw = -14, .pitch = 20, .distance = 4.5F};

    // What follows from them
    Subject subject;
    std::optional<MeshHit> hit;
    bool inSight = true; ///< nothing stands between the probe and the eye
    std::optional<Fragment> fragment;
    Readouts readouts;

    void declare(Schema& schema) override;
    void changed(std::string_view key) override;
    void refresh() override;
    [[nodiscard]] bool shows(std::string_view view) const override;
    [[nodiscard]] std::vector<Handle> handles(std::string_view view) const override;
    [[nodiscard]] std::vector<Assignment> pointAt(const Pointer& pointer) const override;
    [[nodiscard]] std::vector<std::string> front() const override;
    [[nodiscard]] std::vector<Note> notes() const override;

    [[nodiscard]] vec3 eyePosition() const { return eye.camera(1).eye(); }

    /// The probe under another setup. There must be a `hit`.
    [[nodiscard]] Fragment probedWith(const Setup& other) const {
        return shadeFragment(other, subject.mesh, *hit, eyePosition(), inSight);
    }
};

} // namespace pinhole::lighting
