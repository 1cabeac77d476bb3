#include "labs/vectors/renderer.h"

#include "labs/vectors/algebra.h"
#include "render/diagram.h"

#include <array>

namespace pinhole::vectors {
namespace {

constexpr vec3 origin{0};

/// One picture of the lab: a function for each topic, and the strokes that they share.
class Figure {
public:
    Figure(const Vectors& lab, View& view) : lab_(lab), view_(view), diagram_(view) {}

    void draw() {
        diagram_.grid({.radius = 7});
        diagram_.axes(
            std::clamp(0.27F * lab_.camera.distance, 1.4F, 3.0F)); // their letters stay in view
        diagram_.castShadows(0);
        if (lab_.handedness == Handedness::Left) {
            diagram_.caption("Left-handed axes", "The same numbers, with z pointing the other way");
        }
        switch (lab_.topic) {
        case Topic::Equality:
            equality();
            break;
        case Topic::Basis:
            basis();
            break;
        case Topic::Length:
            length();
            break;
        case Topic::Sum:
            sum();
            break;
        case Topic::Difference:
            difference();
            break;
        case Topic::Scaling:
            scaling();
            break;
        case Topic::Dot:
            dot();
            break;
        case Topic::Cross:
            cross();
            break;
        case Topic::Reflection:
            reflection();
            break;
        }
        gpu::Pass pass = view_.clearedPass("figure");
        diagram_.draw(pass);
    }

private:
    struct Arrow {
        std::string key; ///< it thickens while this is hovered
        std::string name;
        vec3 vector;
        Ink ink;
        vec3 from = origin;
        float width = 6;
    };

    [[nodiscard]] Arrow arrowU() const { return {"u", "u", u_, inkOfU}; }
    [[nodiscard]] Arrow arrowV() const { return {"v", "v", v_, inkOfV}; }
    [[nodiscard]] Color color(Ink ink, float alpha = 1) const {
        return withAlpha(view_.palette[ink], alpha);
    }
    [[nodiscard]] Stroke dashed(Ink ink) const {
        return {.color = color(ink, 0.8F), .width = 2, .dash = 6};
    }
    [[nodiscard]] float emphasis(std::string_view key) const {
        return view_.highlight == key ? 1.5F : 1;
    }

    /// With its name and numbers at the tip, or at the middle if it does not start at the origin.
    void arrow(const Arrow& arrow) {
        const vec3 tip = arrow.from + arrow.vector;
        const std::string text = concat(arrow.name, " = ", roundedText(toValue(arrow.vector)));
        diagram_.arrow(arrow.from, tip, color(arrow.ink), arrow.width * emphasis(arrow.key));
        if (arrow.from == origin) {
            // Beyond the tip, unless an axis or the line of scaling carries on there. A gizmo needs
            // room too.
            const bool onAxis = std::ranges::count(numbersIn(toValue(arrow.vector)), 0) == 2;
            const vec3 awayFrom =
                onAxis || lab_.topic == Topic::Scaling
                    ? tip + (arrow.vector.x == 0 && arrow.vector.z == 0
                                 ? -view_.camera.right()
                                 : view_.camera.up() -
                                       glm::sign(glm::dot(tip, view_.camera.right())) *
                                           view_.camera.right())
                    : origin;
            diagram_.label(tip, text,
                           {.color = color(arrow.ink),
                            .bold = true,
                            .awayFrom = awayFrom,
                            .gap = view_.selected == arrow.key ? 66.0F : 18.0F});
            plumb(tip);
        } else {
            diagram_.label((arrow.from + tip) / 2.0F, text,
                           {.color = color(arrow.ink), .bold = true, .awayFrom = origin});
        }
    }

    /// A line down to the ground, which tells how far away a point is.
    void plumb(vec3 point) {
        const vec3 foot(point.x, 0, point.z);
        diagram_.line(point, foot, {.color = color(Ink::Muted, 0.55F), .width = 1.2F, .dash = 3});
        diagram_.dot(foot, color(Ink::Muted, 0.7F), 2.5F, Occlusion::Hidden);
    }

    void rightAngle(vec3 corner, vec3 towardA, vec3 towardB) {
        const float side = std::min({0.25F, glm::length(towardA) / 2, glm::length(towardB) / 2});
        const vec3 a = side * normalizeOr(towardA, origin);
        const vec3 b = side * normalizeOr(towardB, origin);
        diagram_.polyline(std::array{corner + a, corner + a + b, corner + b},
                          {.color = color(Ink::Muted), .width = 1.8F});
    }

    /// The arc from a to b, with its size in degrees.
    void angle(vec3 a, vec3 b, float radius, float width = 2) {
        if (a == origin || b == origin) {
            return;
        }
        const vec3 start = normalizeOr(a, xAxis);
        const vec3 axis = normalizeOr(glm::cross(a, b), perpendicularTo(start));
        const auto degrees = static_cast<float>(algebra::degreesBetween(a, b).value_or(0));
        const vec3 middle = diagram_.arc(origin, radius * start, axis, degrees,
                                         {.color = color(Ink::Text), .width = width});
        diagram_.label(middle, roundedText(degrees, 1) + "°", {.awayFrom = origin, .gap = 6});
    }

    void parallelogram(float opacity) {
        diagram_.polygon(std::array{origin, u_, u_ + v_, v_}, color(inkOfResult, opacity));
    }

    void equality() {
        const vec3 tail = lab_.tail;
        arrow(arrowU());
        diagram_.arrow(tail, tail + u_, color(inkOfU), 6 * emphasis("tail"));
        diagram_.line(origin, tail, dashed(Ink::Muted));
        diagram_.line(u_, tail + u_, dashed(Ink::Muted));
        diagram_.label(tail + u_ / 2.0F, "also u",
                       {.color = color(inkOfU), .bold = true, .awayFrom = u_ / 2.0F});
        diagram_.label(tail, "tail " + roundedText(toValue(lab_.tail)),
                       {.awayFrom = tail + u_, .gap = 16});
        diagram_.label(tail + u_, "head " + roundedText(toValue(lab_.head)), {.awayFrom = tail});
        plumb(tail);
        plumb(tail + u_);
    }

    void basis() {
        arrow(arrowU());
        vec3 at = origin;
        // Along the ground first, then up.
        for (const auto& [axis, ink, name] :
             {std::tuple(xAxis, Ink::X, "i"), {zAxis, Ink::Z, "k"}, {yAxis, Ink::Y, "j"}}) {
            diagram_.arrow(origin, axis, color(ink), 7);
            // At its head, where the three are farthest apart, and on the side away from the rest.
            diagram_.label(0.85F * axis, name,
                           {.color = color(ink),
                            .bold = true,
                            .awayFrom = axis == xAxis ? xAxis + yAxis : axis + xAxis,
                            .gap = 12});
            const float steps = glm::dot(u_, axis);
            if (steps != 0) {
                diagram_.arrow(at, at + steps * axis, color(ink), 4);
                diagram_.label(at + 0.6F * steps * axis, concat(roundedText(steps), " ", name),
                               {.color = color(ink), .awayFrom = u_ / 2.0F});
            }
            at += steps * axis;
        }
    }

    void length() {
        const vec3 alongX(u_.x, 0, 0);
        const vec3 foot(u_.x, 0, u_.z);
        arrow(arrowU());
        diagram_.label(0.6F * u_, "|u| = " + roundedText(lab_.lengthOfU),
                       {.color = color(inkOfU), .awayFrom = foot});
        for (const auto& [from, to, ink, size] : {std::tuple(origin, alongX, Ink::X, u_.x),
                                                  {alongX, foot, Ink::Z, u_.z},
                                                  {foot, u_, Ink::Y, u_.y}}) {
            diagram_.line(from, to, {.color = color(ink), .width = 4});
            diagram_.label((from + to) / 2.0F, concat(nameOf(ink), " = ", roundedText(size)),
                           {.color = color(ink), .awayFrom = (foot + u_) / 3.0F});
        }
        diagram_.polygon(std::array{origin, alongX, foot}, color(Ink::Muted, 0.15F));
        diagram_.polygon(std::array{origin, foot, u_}, color(inkOfU, 0.12F));
        rightAngle(alongX, -alongX, foot - alongX);
        rightAngle(foot, -foot, u_ - foot);
        for (const vec3 axis : {xAxis, yAxis, zAxis}) {
            diagram_.arc(origin, perpendicularTo(axis), axis, 360,
                         {.color = color(inkOfResult, 0.45F), .width = 1.2F});
        }
        if (lab_.unit) {
            diagram_.arrow(origin, *lab_.unit, color(inkOfResult), 9 * emphasis("u.unit"));
            diagram_.label(*lab_.unit, "u / |u|",
                           {.color = color(inkOfResult),
                            .bold = true,
                            .awayFrom = vec3(*lab_.unit) - yAxis,
                            .gap = 18});
        }
    }

    void sum() {
        const Arrow first = lab_.swapped ? arrowV() : arrowU();
        const Arrow second = lab_.swapped ? arrowU() : arrowV();
        arrow({"sum", concat(first.name, " + ", second.name), lab_.sum, inkOfResult});
        arrow(first);
        arrow(second);
        diagram_.arrow(first.vector, lab_.sum, color(second.ink, 0.6F), 4);
        diagram_.label(first.vector + second.vector / 2.0F, "then " + second.name,
                       {.color = color(second.ink), .awayFrom = second.vector / 2.0F});
        diagram_.line(second.vector, lab_.sum, dashed(first.ink));
        parallelogram(0.1F);
    }

    void difference() {
        arrow(arrowU());
        arrow(arrowV());
        const vec3 difference = lab_.difference;
        arrow(lab_.swapped ? Arrow{"difference", "v − u", -difference, inkOfResult, u_}
                           : Arrow{"difference", "u − v", difference, inkOfResult, v_});
        diagram_.polygon(std::array{origin, u_, v_},
                         color(inkOfResult, 0.1F * emphasis("distance")));
    }

    void scaling() {
        const vec3 direction = lab_.unit.value_or(origin);
        diagram_.line(-8.0F * direction, 8.0F * direction, dashed(Ink::Muted));
        // The two lie on one line, so the shorter is drawn thicker to keep it in sight.
        const bool shrinks = lab_.k > 0 && lab_.k < 1;
        arrow({"u", "u", u_, inkOfU, origin, shrinks ? 4.5F : 7.5F});
        arrow({"k", roundedText(lab_.k) + " u", lab_.scaled, inkOfResult, origin,
               shrinks ? 7.5F : 4.5F});
    }

    void dot() {
        arrow(arrowU());
        arrow(arrowV());
        angle(u_, v_, 0.8F, 2 * emphasis("angle"));
        if (!lab_.projection) {
            return;
        }
        const vec3 foot = *lab_.projection;
        const vec3 direction = normalizeOr(v_, origin);
        diagram_.line(-5.0F * direction, 5.0F * direction,
                      {.color = color(inkOfV, 0.45F), .width = 1.5F, .dash = 6});
        diagram_.line(u_, foot, dashed(Ink::Text));
        diagram_.polygon(std::array{origin, foot, u_}, color(inkOfResult, 0.1F));
        rightAngle(foot, u_ - foot, foot == origin ? v_ : -foot);
        diagram_.arrow(origin, foot, color(inkOfResult),
                       8 * emphasis("projection") * emphasis("dot"));
        diagram_.label(foot, "u along v",
                       {.color = color(inkOfResult), .bold = true, .awayFrom = u_, .gap = 16});
    }

    void cross() {
        const vec3 product = lab_.swapped ? -lab_.cross : lab_.cross;
        arrow({"cross", lab_.swapped ? "v × u" : "u × v", product, inkOfResult});
        arrow(arrowU());
        arrow(arrowV());
        parallelogram(0.2F * emphasis("area"));
        diagram_.polyline(std::array{u_, u_ + v_, v_},
                          {.color = color(inkOfResult, 0.7F), .width = 1.5F});
        diagram_.label(0.6F * (u_ + v_), "area " + roundedText(lab_.area),
                       {.color = color(inkOfResult), .awayFrom = origin, .gap = 0});
        if (lab_.area > 0 && lab_.angle) {
            // The fingers curl this way, and the thumb gives the product.
            const vec3 start = 0.5F * static_cast<float>(std::min(lab_.lengthOfU, lab_.lengthOfV)) *
                               normalizeOr(lab_.swapped ? v_ : u_, origin);
            diagram_.arc(origin, start, normalizeOr(product, yAxis),
                         static_cast<float>(*lab_.angle), {.color = color(Ink::Text)}, true);
            rightAngle(origin, product, u_);
            rightAngle(origin, product, v_);
        }
    }

    void reflection() {
        diagram_.castShadows(std::nullopt);
        diagram_.arrow(-u_, origin, color(inkOfU), 6 * emphasis("u"));
        diagram_.label(-u_, "u = " + roundedText(toValue(lab_.u)),
                       {.color = color(inkOfU), .bold = true, .awayFrom = origin, .gap = 18});
        plumb(-u_);
        arrow({"v", "v", v_, inkOfV, origin, 4.5F});
        if (!lab_.reflection) {
            return;
        }
        const vec3 normal = normalizeOr(v_, yAxis);
        const vec3 side = 1.7F * perpendicularTo(normal);
        const vec3 other = glm::cross(normal, side);
        diagram_.polygon(std::array{side + other, other - side, -side - other, side - other},
                         color(inkOfV, 0.14F), {.color = color(inkOfV, 0.6F), .width = 1.5F});
        if (lab_.normalize) {
            diagram_.arrow(origin, normal, color(inkOfV), 8);
            diagram_.label(normal, "n",
                           {.color = color(inkOfV), .bold = true, .awayFrom = normal + u_});
        }
        const vec3 reflected = *lab_.reflection;
        arrow({"reflection", "r", reflected, inkOfResult});
        diagram_.line(origin, u_, dashed(inkOfU));
        diagram_.line(u_, reflected, dashed(inkOfV));
        const vec3 facing = lab_.dot > 0 ? -normal : normal;
        angle(-u_, facing, 0.7F);
        angle(facing, reflected, 0.8F);
    }

    const Vectors& lab_;
    View& view_;
    Diagram diagram_;
    vec3 u_ = lab_.u;
    vec3 v_ = lab_.v;
};

} // namespace

void VectorsRenderer::drawView(const Vectors& lab, View& view) {
    Figure(lab, view).draw();
}

} // namespace pinhole::vectors
