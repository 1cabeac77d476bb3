// The lobe as a polar plot, in the plane of N and L.
#include "labs/lighting/figures.h"
#include "labs/lighting/lobe.h"

#include <cmath>

namespace pinhole::lighting {
namespace {

class LobeFigure {
public:
    LobeFigure(const LightingLab& lab, View& view)
        : lab_(lab), view_(view), diagram_(view), lobe_(lab.setup, lab.fragment->lit) {}

    void draw() {
        const Reflection reflection = lab_.setup.reflection;
        const Reflection other =
            reflection == Reflection::Blinn ? Reflection::Phong : Reflection::Blinn;
        const float aside = std::abs(90 - degreesBetween(zAxis, lobe_.directions.v));
        diagram_.caption("Brightness from each direction",
                         aside < 0.5F ? "In the plane of N and L"
                                      : concat("In the plane of N and L; V is ",
                                               roundedText(aside, 0), "° out of it"));
        rings();
        const Stroke whole{.color = color(inkOfHalfway), .width = 2.5F};
        const Stroke matt{.color = color(Ink::Muted), .width = 1.5F};
        const Stroke compared{.color = color(Ink::Text, 0.7F), .width = 1.2F};
        curve([&](vec3 v) { return lobe_.toward(v); }, whole, 0.16F);
        legend(0, lab_.setup.terms.specular ? nameOf(reflection) : "diffuse", whole);
        if (lab_.setup.terms.specular) {
            curve([&](vec3 v) { return lobe_.diffuseToward(v); }, {.width = 0}, 0.2F, matt.color);
            curve([&](vec3 v) { return lobe_.toward(v, other); }, compared, 0);
            legend(1, nameOf(other), compared);
            legend(2, "diffuse part", {.color = color(Ink::Muted, 0.35F), .width = 10});
        }
        arrows();
        gpu::Pass pass = view_.clearedPass("lobe");
        overlay_.draw(pass, "plot");
        diagram_.draw(pass);
    }

private:
    [[nodiscard]] Color color(Ink ink, float alpha = 1) const {
        return withAlpha(view_.palette[ink], alpha);
    }

    [[nodiscard]] vec2 onScreen(vec3 point) const {
        return view_.camera.project(point, view_.size()).value_or(vec2(0));
    }

    void rings() {
        const Stroke faint{.color = withAlpha(view_.palette.grid, 0.35F), .width = 1};
        for (int degrees = 30; degrees < 180; degrees += 30) {
            overlay_.line(origin_, onScreen(vec3(cosDegrees(degrees), sinDegrees(degrees), 0)),
                          faint);
        }
        overlay_.fill({onScreen({-1.2F, 0, 0}), onScreen({1.2F, -0.14F, 0})},
                      withAlpha(view_.palette.grid, 0.18F));
        overlay_.line(onScreen({-1.2F, 0, 0}), onScreen({1.2F, 0, 0}),
                      {.color = color(Ink::Muted), .width = 2});

        // Between two and five rings, at round values.
        float step = std::pow(10.0F, std::floor(std::log10(scale_)));
        step *= scale_ < 2 * step ? 0.5F : scale_ < 5 * step ? 1 : 2;
        for (int ring = 1; static_cast<float>(ring) * step <= scale_; ++ring) {
            const float value = static_cast<float>(ring) * step;
            diagram_.arc(vec3(0), xAxis * value / scale_, zAxis, 180, faint);
            overlay_.text(onScreen({value / scale_, -0.07F, 0}), roundedText(value),
                          {.color = color(Ink::Muted), .size = 14});
        }
    }

    void curve(const std::function<float(vec3)>& valueToward, Stroke stroke, float opacity,
               std::optional<Color> fill = {}) {
        std::vector<vec2> points{origin_};
        for (const vec3 v : lobe_.fan()) {
            points.push_back(onScreen(v * std::min(valueToward(v) / scale_, 1.3F)));
        }
        overlay_.polygon(points, withAlpha(fill.value_or(stroke.color), opacity));
        if (stroke.width > 0) {
            overlay_.polyline(std::span(points).subspan(1), stroke);
        }
    }

    void legend(int place, const std::string& name, Stroke stroke) {
        if (lobe_.directions.l.y < 0) {
            return; // there is no lobe, and the arrows need the room
        }
        constexpr float spacing = 140;
        const vec2 at =
            onScreen({0, -0.45F, 0}) + vec2(spacing * (static_cast<float>(place) - 1.45F), 0);
        overlay_.line(at, at + vec2(20, 0), stroke);
        overlay_.text(at + vec2(30, 0), name,
                      {.color = color(Ink::Text), .size = 15, .anchor = {0, 0.5F}});
    }

    void arrows() {
        const vec3 l = lobe_.directions.l;
        const float incidence = degreesBetween(yAxis, l);
        const vec3 middle = diagram_.arc(vec3(0), 0.92F * yAxis, zAxis, incidence,
                                         {.color = color(inkOfLight), .width = 1.5F});
        for (const Arrow& arrow : arrowsOf(lobe_.directions, lab_.setup, view_)) {
            const vec3 tip = lobeArrowLength * arrow.direction;
            diagram_.arrow(vec3(0), tip, arrow.color, 0.8F * arrow.width);
            diagram_.label(tip, arrow.name,
                           {.color = arrow.color, .bold = true, .awayFrom = vec3(0), .gap = 14});
        }
        diagram_.label(middle, roundedText(incidence, 0) + "°",
                       {.color = color(inkOfLight), .size = 16, .awayFrom = vec3(0), .gap = 4});

        const vec3 v = lobe_.directions.v;
        const float seen = lobe_.toward(v);
        // Its distance from the middle is its value, even where V leans out of the plane.
        const vec3 reading = normalizeOr(vec3(v.x, v.y, 0), yAxis) * seen / scale_;
        diagram_.dot(reading, view_.palette.background, 7);
        diagram_.dot(reading, color(inkOfEye), 5);
        // In a corner, since among the arrows it would seem to belong to one of them.
        const Rect words =
            overlay_.text({32, 72}, "total toward V: " + roundedText(seen),
                          {.color = color(inkOfEye), .size = 15, .anchor = {0, 0.5F}});
        overlay_.disc({20, 73}, 5, color(inkOfEye));
        diagram_.keepLabelsOff(words);
    }

    const LightingLab& lab_;
    View& view_;
    Diagram diagram_;
    Overlay overlay_{view_}; ///< under the diagram
    Lobe lobe_;
    float scale_ = lobe_.fullScale();
    vec2 origin_ = onScreen(vec3(0));
};

} // namespace

void drawLobe(const LightingLab& lab, View& view) {
    LobeFigure(lab, view).draw();
}

} // namespace pinhole::lighting
