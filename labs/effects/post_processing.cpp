#include "labs/effects/post_processing.h"

#include <cmath>

namespace pinhole::effects {

void PostProcessing::declare(Schema& schema) {
    schema_ = &schema;
    schema.setting(stageIndex, {.key = "glow.stage",
                                .label = "Stage",
                                .help = "The image on show: 0 the scene, 1 its bright parts, 2 and "
                                        "3 the blurs, 4 the sum, 5 that with its tones mapped.",
                                .range = {0, postStageCount - 1},
                                .timeline = true,
                                .eases = false});
    schema.setting(ownPicture, {.key = "glow.own_picture",
                                .label = "Use the picture as the scene",
                                .help = "Adds glow to the chosen picture."});
    schema.setting(recipe.threshold, {.key = "glow.threshold",
                                      .label = "Threshold",
                                      .help = "A colour glows if its luma is greater.",
                                      .range = {0, 2},
                                      .step = 0.01,
                                      .ink = inkOfGlow});
    schema.setting(recipe.strength, {.key = "glow.strength",
                                     .label = "Strength",
                                     .help = "What the blurred image is multiplied by.",
                                     .range = {0, 4},
                                     .step = 0.05,
                                     .ink = inkOfGlow});
    schema.setting(recipe.reduction,
                   {.key = "blur.reduction",
                    .label = "Reduction",
                    .help = "Pixels of the scene to a texel of the blur, each way.",
                    .range = {2, 8},
                    .eases = false});
    schema.setting(recipe.sigma, {.key = "blur.sigma",
                                  .label = "σ",
                                  .help = "The Gaussian's standard deviation, in texels.",
                                  .unit = "texels",
                                  .range = {0.5, 8},
                                  .ink = inkOfGlow});
    schema.setting(recipe.radius, {.key = "blur.radius",
                                   .label = "Radius",
                                   .help = "The texels that the kernel reads on each side.",
                                   .unit = "texels",
                                   .range = {0, widestRadius},
                                   .eases = false});
    schema.setting(recipe.box, {.key = "blur.box",
                                .label = "Equal weights: a box",
                                .help = "A plain average, which turns each point into a square."});
    schema.setting(recipe.separable, {.key = "blur.separable",
                                      .label = "Blur in two passes",
                                      .help = "Across and then down, in place of one pass that "
                                              "reads a whole square."});
    schema.setting(recipe.paired, {.key = "blur.paired",
                                   .label = "Read two texels with each tap",
                                   .help = "A tap between two texels gets both, from the linear "
                                           "filter, in any proportion."});
    schema.setting(recipe.curve, {.key = "tone.curve",
                                  .label = "Tone curve",
                                  .help = "How light of any strength is brought within 0 to 1.",
                                  .choices = {"clip", "reinhard", "exponential"}});
    schema.setting(recipe.exposure, {.key = "tone.exposure",
                                     .label = "Exposure",
                                     .help = "What the light is multiplied by, before the curve.",
                                     .range = {0.05, 4},
                                     .step = 0.05,
                                     .ink = inkOfResult});
    schema.setting(probe.x, {.key = "probe.x",
                             .label = "Probe's x",
                             .help = "The column of the pixel that is followed.",
                             .range = {0, sceneSize.x - 1}});
    schema.setting(probe.y, {.key = "probe.y",
                             .label = "Probe's y",
                             .help = "Its row, from the bottom.",
                             .range = {0, sceneSize.y - 1}});
    declareReadouts(schema);
}

void PostProcessing::declareReadouts(Schema& schema) {
    schema.readout(taps, {.key = "blur.taps",
                          .label = "Taps",
                          .help = "The readings for each texel of the blur, in all its passes."});
    schema.readout(millionReads, {.key = "blur.cost",
                                  .label = "Cost",
                                  .help = "The taps of the whole blur.",
                                  .unit = "million taps"});
    schema.readout(width, {.key = "blur.width",
                           .label = "Width",
                           .help = "The kernel's standard deviation, in pixels of the scene.",
                           .unit = "px",
                           .decimals = 1});
    schema.readout(coverage, {.key = "blur.coverage",
                              .label = "Bell covered",
                              .help = "How much of the Gaussian lies within the kernel.",
                              .unit = "%",
                              .decimals = 1});
    schema.measured<float>({.key = "blur.difference",
                            .label = "Differs from two passes by",
                            .help = "With one pass: the most that any texel's light differs from "
                                    "that of two passes.",
                            .decimals = 4});
    schema.measured<vec3>({.key = "probe.scene",
                           .label = "In the scene",
                           .help = "The probe's colour, sRGB-encoded. It may pass 1.",
                           .ink = inkOfScene});
    schema.measured<float>({.key = "probe.luma",
                            .label = "Luma",
                            .help = "Of that colour.",
                            .decimals = 3,
                            .ink = inkOfScene});
    schema.measured<vec3>({.key = "probe.glow",
                           .label = "Glow",
                           .help = "The blurred image at the probe, as linear light.",
                           .ink = inkOfGlow});
    schema.measured<vec3>({.key = "probe.light",
                           .label = "Light",
                           .help = "The scene and its glow together, as linear light."});
    schema.measured<vec3>({.key = "probe.screen",
                           .label = "On the screen",
                           .help = "The probe's colour in the last image, sRGB-encoded.",
                           .ink = inkOfResult});
    schema.measured<int>({.key = "tone.white",
                          .label = "Burnt out",
                          .help = "The pixels of the last image that are pure white.",
                          .unit = "pixels"});
}

void PostProcessing::refresh() {
    const auto along = static_cast<int>(recipe.taps().size());
    taps = recipe.separable ? 2 * along : along * along;
    millionReads = 1e-6 * taps * recipe.texels().x * recipe.texels().y;

    float variance = 0;
    for (const BlurTap tap : recipe.kernel()) {
        variance += tap.weight * tap.offset * tap.offset;
    }
    width = std::sqrt(variance) * static_cast<float>(recipe.reduction);
    const float reach = static_cast<float>(recipe.radius) + 0.5F;
    coverage = recipe.box ? std::nullopt
                          : std::optional(100 * std::erf(reach / (std::sqrt(2.0F) * recipe.sigma)));
}

std::string PostProcessing::nameOf(PostStage which) const {
    if (!recipe.separable && (which == PostStage::Across || which == PostStage::Down)) {
        return which == PostStage::Across ? "No pass" : "Blur a square";
    }
    return namesOfStages.at(static_cast<size_t>(which));
}

std::vector<std::string> PostProcessing::marks(std::string_view key) const {
    std::vector<std::string> names;
    for (int index = 0; key == "glow.stage" && index < postStageCount; ++index) {
        names.push_back(nameOf(static_cast<PostStage>(index)));
    }
    return names;
}

std::vector<std::string> PostProcessing::front() const {
    switch (stage()) {
    case PostStage::Scene:
        return {"picture", "glow.own_picture", "probe.x", "probe.y"};
    case PostStage::Bright:
        return {"glow.threshold", "blur.reduction"};
    case PostStage::Across:
    case PostStage::Down:
        return {"blur.sigma",     "blur.radius",
                "blur.separable", "blur.paired",
                "blur.box",       "blur.reduction",
                "blur.width",     recipe.separable ? "blur.coverage" : "blur.difference"};
    case PostStage::Sum:
        return {"glow.strength", "glow.threshold", "blur.sigma"};
    case PostStage::Toned:
        break;
    }
    return {"tone.curve", "tone.exposure", "glow.strength", "glow.threshold", "tone.white"};
}

} // namespace pinhole::effects
