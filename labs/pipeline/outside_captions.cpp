#include "labs/pipeline/outside_captions.h"

namespace pinhole::pipeline {
namespace {

constexpr float calloutHeight = 68; // logical pixels from the top, just under the caption

/// Who does the work of a stage.
enum class Unit { VertexShader, Fixed, FragmentShader, DepthTest };

struct Caption {
    const char* title;
    const char* detail;
    Unit unit;
};

constexpr auto captions = std::to_array<Caption>({
    {"Local space", "The model about its own origin", Unit::VertexShader},
    {"World space", "The model matrix puts it in the scene", Unit::VertexShader},
    {"View space", "The eye is at the origin, looking along −z", Unit::VertexShader},
    {"Lighting", "Each vertex is lit by its normal", Unit::VertexShader},
    {"Clip space", "x, y and z are drawn; w is not", Unit::VertexShader},
    {"Clipping", "Orange is cut; red is dropped", Unit::Fixed},
    {"Normalised device coordinates", "Dividing by w makes the frustum a cube", Unit::Fixed},
    {"Window space", "The viewport stretches the cube to pixels", Unit::Fixed},
    {"Culling", "The faces in grey are thrown away", Unit::Fixed},
    {"Rasterisation", "A fragment for each pixel centre covered", Unit::Fixed},
    {"Depth test", "The nearest reach the screen; red are hidden", Unit::DepthTest},
});

/// What stands in for a stage's usual line while one of its switches is thrown; otherwise null.
const char* switchedDetail(Step step, const Setup& setup) {
    if (step == Step::View && setup.viewMatrix == ViewMatrix::Pose) {
        return "Wrong: the camera has not come to the origin";
    }
    if (step == Step::Divide && !setup.perspective()) {
        return "w is 1, so the divide changes nothing";
    }
    if (step == Step::Divide && !setup.divide) {
        return "Wrong: undivided, the frustum does not fit the cube";
    }
    if (step == Step::Culling && setup.cull == CullFace::None) {
        return "Switched off: every face goes on";
    }
    if (step == Step::Depth && !setup.depthTest) {
        return "Switched off: the last to arrive reach the screen";
    }
    return nullptr;
}

/// The pipeline's four parts along the bottom, with the one at work picked out.
void drawUnits(const Pipeline& lab, const View& view, Unit current, Diagram& diagram) {
    constexpr std::array names{"Vertex shader", "Clip … rasterise", "Fragment shader",
                               "Depth test"};
    constexpr float height = 38;
    const float width = std::min((view.size().x - 16) / 4, 140.0F);
    const float size = std::min(width / 9.4F, 14.0F);
    const vec2 start((view.size().x - 4 * width) / 2, view.size().y - height - 8);
    diagram.keepLabelsOff({start, start + vec2(4 * width, height)});
    for (int i = 0; i < 4; ++i) {
        const auto unit = static_cast<Unit>(i);
        const bool programmable = unit == Unit::VertexShader || unit == Unit::FragmentShader;
        const bool active =
            unit == current || (unit == Unit::FragmentShader && lab.step() == Step::Raster);
        const Color ink = programmable ? view.palette.accent : view.palette[Ink::Muted];
        const vec2 corner = start + vec2(static_cast<float>(i) * width, 0);
        const Rect box{corner + vec2(2, 0), corner + vec2(width - 2, height)};
        const float rounding = programmable ? 12 : 2;
        Overlay& overlay = diagram.overlay();
        overlay.fill(box, active ? ink : view.palette.panel, rounding);
        overlay.outline(box, {.color = withAlpha(ink, 0.45F), .width = 1}, rounding);
        const Color letters = active ? view.palette.panel : ink;
        overlay.text(box.center() - vec2(0, 7), names[i], {.color = letters, .size = size});
        overlay.text(box.center() + vec2(0, 8), programmable ? "programmable" : "fixed",
                     {.color = letters, .size = size - 1});
    }
}

std::string pointText(const Pipeline& lab) {
    switch (lab.step()) {
    case Step::Local:
        return roundedText(toValue(lab.pointLocal));
    case Step::World:
        return roundedText(toValue(lab.point));
    case Step::View:
    case Step::Lighting:
        return roundedText(toValue(lab.pointView));
    case Step::Clip:
    case Step::Clipping:
        return roundedText(toValue(lab.pointClip));
    case Step::Divide:
        // With no divide, z is only a stand-in.
        return lab.setup.divide || !lab.pointNdc ? roundedText(toValue(lab.pointNdc))
                                                 : roundedText(toValue(dvec2(*lab.pointNdc)));
    default:
        break;
    }
    const dvec3 window = lab.pointWindow.value_or(dvec3(0));
    return roundedText(toValue(dvec3(glm::round(dvec2(window)), window.z)));
}

} // namespace

void captionStage(const Pipeline& lab, const View& view, Diagram& diagram) {
    const Caption& caption = captions.at(static_cast<size_t>(lab.step()));
    const char* switched = switchedDetail(lab.step(), lab.setup);
    diagram.caption(caption.title, switched != nullptr ? switched : caption.detail);
    drawUnits(lab, view, caption.unit, diagram);
}

void labelPoint(const Pipeline& lab, const View& view, vec3 position, Diagram& diagram) {
    const std::optional<vec2> anchor = view.camera.project(position, view.size());
    if (!anchor || glm::clamp(*anchor, vec2(0), view.size()) != *anchor) {
        return;
    }
    Overlay& overlay = diagram.overlay();
    const TextStyle style{.color = view.palette[inkOfPoint], .size = 16, .bold = true};
    const std::string text = pointText(lab);
    const vec2 half = overlay.measure(text, style) / 2.0F + 7.0F;
    const float x =
        std::max(half.x + 4, std::min(anchor->x - half.x - 12, view.size().x - half.x - 4));
    const vec2 center(x, anchor->y > calloutHeight + 20 ? calloutHeight : anchor->y + 50);
    const Rect box{center - half, center + half};
    overlay.line(*anchor, glm::clamp(*anchor, box.min, box.max),
                 {.color = view.palette[inkOfPoint], .width = 1.5F});
    overlay.fill(box, withAlpha(view.palette.panel, 0.94F), 7);
    overlay.outline(box, {.color = withAlpha(view.palette[inkOfPoint], 0.6F), .width = 1}, 7);
    overlay.text(center, text, style);
    diagram.keepLabelsOff(box);
}

} // namespace pinhole::pipeline
