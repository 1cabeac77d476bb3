// The images of the post-processing: one large, and all of them small.
#include "core/digits.h"
#include "labs/effects/figures.h"
#include "labs/effects/post_chain.h"

namespace pinhole::effects {
namespace {

void showStage(View& view, gpu::Pass& pass, PostChain& chain, PostStage stage,
               const GraphAxes& place) {
    const ivec2 topLeft(glm::round(place.topLeft * view.scale));
    const ivec2 size = glm::max(ivec2(glm::round(place.bottomRight * view.scale)) - topLeft, 1);
    showTexture(view, pass, chain.image(stage),
                {topLeft.x, view.pixels.y - topLeft.y - size.y, size},
                stage >= PostStage::Bright && stage <= PostStage::Down);
}

std::string detailOf(const PostProcessing& post) {
    const PostRecipe& recipe = post.recipe;
    const std::string full = concat(sceneSize.x, " × ", sceneSize.y);
    const std::string reduced = concat(recipe.texels().x, " × ", recipe.texels().y);
    const size_t along = recipe.taps().size();
    switch (post.stage()) {
    case PostStage::Scene:
        return full + " floats, which may pass 1. Drag the probe";
    case PostStage::Bright:
        return concat(reduced, ": black unless the luma passes ", roundedText(recipe.threshold));
    case PostStage::Across:
        return recipe.separable ? concat(reduced, ": ", counted(along, "tap"), " in a row")
                                : "The bright parts go straight to the next pass";
    case PostStage::Down:
        return recipe.separable ? concat(reduced, ": ", counted(along, "tap"), " in a column")
                                : concat(reduced, ": ", along, " × ", along, " taps");
    case PostStage::Sum:
        return full + ": all that passes 1 is cut off";
    case PostStage::Toned:
        break;
    }
    return full + " bytes, for the screen";
}

void drawProbe(Overlay& overlay, vec2 pixel, float radius) {
    overlay.ring(pixel, radius, {rgb(0x000000, 0.75F), radius / 2});
    overlay.ring(pixel, radius, {Color(1), radius / 4.5F});
}

} // namespace

void drawImage(const PostProcessing& post, PostChain& chain, View& view) {
    const GraphAxes place = PostProcessing::largeImage(view.size());
    const PostStage stage = post.stage();
    gpu::Pass pass = view.clearedPass("image");
    showStage(view, pass, chain, stage, place);

    Overlay overlay(view);
    overlay.caption(concat(post.stageIndex + 1, ". ", post.nameOf(stage)), detailOf(post));
    const vec2 probe = place.pixelOf(vec2(post.probe) + 0.5F);
    if (stage <= PostStage::Bright || stage == PostStage::Sum) {
        overlay.line({place.topLeft.x, probe.y}, {place.bottomRight.x, probe.y},
                     {withAlpha(paletteOf(Theme::Dark)[inkOfScene], 0.6F), 1, 4});
    }
    if (stage == PostStage::Bright && !post.ownPicture) {
        for (const Lamp& lamp : lamps) {
            overlay.text(place.pixelOf(lamp.pixel - vec2(0, 45)), roundedText(luma(lamp.color), 3),
                         {.color = paletteOf(Theme::Dark)[Ink::Text], .size = 14});
        }
    }
    drawProbe(overlay, probe, widthOf(view, "probe.", 8));
    overlay.draw(pass);
}

void drawPasses(const PostProcessing& post, PostChain& chain, View& view) {
    gpu::Pass pass = view.clearedPass("passes");
    Overlay overlay(view);
    for (int index = 0; index < postStageCount; ++index) {
        const auto stage = static_cast<PostStage>(index);
        const std::optional<GraphAxes> image = post.smallImage(view.size(), index);
        if (!image) {
            continue;
        }
        const GraphAxes& place = *image;
        const Rect area{place.topLeft, place.bottomRight};
        const bool chosen = index == post.stageIndex;
        if (stage == PostStage::Across && !post.recipe.separable) {
            overlay.outline(area, {view.palette.border, 1.5F});
        } else {
            showStage(view, pass, chain, stage, place);
        }
        if (chosen) {
            overlay.outline(area.grown(1), {view.palette.accent, 3}, 1);
        }
        overlay.text(place.topLeft - vec2(0, 7), concat(index + 1, ". ", post.nameOf(stage)),
                     {.color = chosen ? view.palette.accent : view.palette[Ink::Text],
                      .size = std::clamp(area.size().x / 9, 8.0F, 14.0F),
                      .bold = chosen,
                      .anchor = {0, 1}});
    }
    drawPostGraph(post, chain, overlay, view);
    overlay.draw(pass);
}

} // namespace pinhole::effects
