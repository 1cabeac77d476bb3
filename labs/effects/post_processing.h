#pragma once

#include "geometry/glow_filter.h"
#include "geometry/graph_axes.h"
#include "labs/effects/topic.h"

#include <array>

namespace pinhole::effects {

/// The texture that the scene is drawn into. It is the same in any window, and so are the numbers.
inline constexpr ivec2 sceneSize{768, 576};

inline constexpr int widestRadius = 12;
inline constexpr Ink inkOfScene = Ink::Purple;
inline constexpr Ink inkOfGlow = Ink::Orange;
inline constexpr Ink inkOfResult = Ink::Teal;

/// Each is a pass, and the image that it makes.
enum class PostStage { Scene, Bright, Across, Down, Sum, Toned };
inline constexpr int postStageCount = 6;
inline constexpr std::array namesOfStages{"Scene",     "Bright parts", "Blur across",
                                          "Blur down", "Add the glow", "Map the tones"};

/// All that the images depend on, after the scene itself.
struct PostRecipe {
    float threshold = 0.1F;
    int reduction = 4;
    float sigma = 3;
    int radius = 9;
    bool box = false;
    bool separable = true;
    bool paired = false;
    float strength = 0.8F;
    ToneCurve curve = ToneCurve::Exponential;
    float exposure = 1;

    /// A Gaussian much wider than its kernel is a box.
    [[nodiscard]] float kernelSigma() const { return box ? 1e6F : sigma; }
    [[nodiscard]] std::vector<BlurTap> kernel() const {
        return gaussianKernel(kernelSigma(), radius);
    }
    [[nodiscard]] std::vector<BlurTap> taps() const {
        return paired ? pairedTaps(kernel()) : kernel();
    }
    [[nodiscard]] ivec2 texels() const { return (sceneSize + reduction - 1) / reduction; }

    bool operator==(const PostRecipe&) const = default;
};

/// Glow and tone mapping, a pass at a time, with one pixel followed through them.
class PostProcessing final : public Topic {
public:
    PostRecipe recipe;
    int stageIndex = postStageCount - 1;
    bool ownPicture = false;
    ivec2 probe{610, 440}; ///< a pixel of the scene, from the bottom left

    int taps = 0; ///< for each texel of the blur, in all its passes
    double millionReads = 0;
    float width = 0; ///< the kernel's standard deviation, in pixels of the scene
    std::optional<float> coverage;

    void declare(Schema& schema) override;
    void refresh() override;
    [[nodiscard]] bool shows(std::string_view view) const override {
        return view == "image" || view == "passes";
    }
    [[nodiscard]] std::vector<Assignment> pointAt(const Pointer& pointer) const override;
    [[nodiscard]] std::vector<Note> notes() const override;
    [[nodiscard]] std::vector<std::string> front() const override;
    [[nodiscard]] std::vector<std::string> marks(std::string_view key) const override;

    [[nodiscard]] PostStage stage() const { return static_cast<PostStage>(stageIndex); }
    [[nodiscard]] std::string nameOf(PostStage which) const;

    // Where things stand in the two views. An image's axes count the scene's pixels.
    [[nodiscard]] static GraphAxes largeImage(vec2 viewSize);
    [[nodiscard]] std::optional<GraphAxes> smallImage(vec2 viewSize, int index) const;
    [[nodiscard]] GraphAxes graph(vec2 viewSize) const;

private:
    void declareReadouts(Schema& schema);

    /// A colour that the renderer has read back, if it has.
    [[nodiscard]] std::optional<vec3> measured(std::string_view key) const;

    const Schema* schema_ = nullptr;
};

} // namespace pinhole::effects
