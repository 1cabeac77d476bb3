#pragma once

#include "core/bitmap.h"
#include "core/knobs.h"
#include "core/shader_text.h"
#include "core/simulation.h"
#include "geometry/model.h"

#include <array>

namespace pinhole::shaders {

inline constexpr int channelCount = 4;

/// The texts of one picture. A pass whose text is empty is left out.
struct Texts {
    File<ShaderText> vertex{"example:plain.vert"};
    File<ShaderText> geometry{"none"};
    File<ShaderText> fragment{"none"};
    File<ShaderText> post{"none"};
    File<ShaderText> buffer{"none"};
    File<ShaderText> common{"none"};

    /// By the key of its setting, without any "goal.".
    [[nodiscard]] const File<ShaderText>& named(std::string_view key) const;

    /// Whether the fragment shader is written for a whole picture, and not for a surface.
    [[nodiscard]] bool wantCanvas() const;
};

/// Holds the user's shaders, and all that they are given. The renderer compiles them.
class Workbench final : public Simulation {
public:
    enum class Surface { Auto, Model, Canvas };
    enum class Cull { None, Back, Front };
    enum class Blend { Off, Alpha, Additive };
    enum class Filter { Nearest, Linear, Mipmap };
    enum class Wrap { Clamp, Repeat };
    enum class WatchedStage { Vertex, Geometry, Fragment, Post, Buffer };

    Texts texts{.fragment = {"example:lit.frag"}};
    Texts goal;
    bool compile = true;
    bool fullSize = false;
    bool showsRuns = true;
    Surface surface = Surface::Auto;

    File<Model> model{"bunny"};
    float turn = 0; ///< degrees about y
    float spin = 0; ///< degrees a second
    vec3 light{-0.5F, 0.8F, 1.1F};
    vec3 lightColor{1};
    OrbitCamera camera{.target = {0, -0.04F, 0}, .yaw = 10, .pitch = 12, .distance = 3.9F};

    std::array<File<Bitmap>, channelCount> channels{{{"bricks"}, {"noise"}, {"checker"}, {"wood"}}};
    Filter filter = Filter::Mipmap;
    Wrap wrap = Wrap::Repeat;
    int feedback = 0;
    std::string uniforms;
    vec4 mouse{0}; ///< as iMouse, but in fractions of the picture
    vec4 date{0};

    bool depthTest = true;
    Cull cull = Cull::None;
    Blend blend = Blend::Off;
    bool wireframe = false;

    std::string watch;
    WatchedStage watchedStage = WatchedStage::Fragment;
    int watchedLine = 0;
    vec2 watchedAt{0.5F, 0.4F}; ///< in fractions of the picture, from the bottom left

    int frame = 0; ///< ticks so far
    double time = 0;
    int vertices = 0;
    int triangles = 0;
    KnobValues knobs;

    [[nodiscard]] bool flat() const { return flat_; }
    [[nodiscard]] bool hasGoal() const { return !goal.fragment->text.empty(); }
    [[nodiscard]] mat4 worldFromModel(double seconds) const;

    /// Of all the texts that are not the goal's.
    [[nodiscard]] uint64_t fingerprint() const;

    void declare(Schema& schema) override;
    void validate() const override;
    void refresh() override;
    void tick() override { ++frame; }
    [[nodiscard]] bool moving() const override { return compile && (usesTime_ || spin != 0); }
    [[nodiscard]] bool timeless() const override { return true; }
    void hashState(Hash& hash) const override { hash.add(frame); }
    [[nodiscard]] bool shows(std::string_view view) const override;
    [[nodiscard]] std::vector<Handle> handles(std::string_view view) const override;
    [[nodiscard]] std::vector<Assignment> pointAt(const Pointer& pointer) const override;
    [[nodiscard]] std::vector<Note> notes() const override;
    [[nodiscard]] std::vector<std::string> front() const override;

    [[nodiscard]] bool usesLight() const { return usesLight_ && !flat_; }

private:
    void declareTexts(Schema& schema);
    void declareInputs(Schema& schema);
    void declareSwitches(Schema& schema);
    void declareMeasurements(Schema& schema);
    void declareShortcuts(Schema& schema);
    void readTexts();

    uint64_t read_ = 0; ///< the fingerprint of the texts that the next three come from
    bool wantsCanvas_ = false;
    bool usesTime_ = false;
    bool usesLight_ = false;
    bool flat_ = false;
    std::string parsedUniforms_;
};

inline constexpr auto textKeys =
    std::to_array<std::string_view>({"vertex", "geometry", "fragment", "post", "buffer", "common"});

} // namespace pinhole::shaders
