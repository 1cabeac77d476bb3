// What happens after a touch.
#include "labs/collision/figures.h"

namespace pinhole::collision {

void drawScene(const Reflection& topic, Figure& figure, std::optional<float> progress) {
    constexpr vec3 contact = Reflection::contact;
    const bool faster = topic.speedOut > topic.speedIn * 1.001F;
    figure.caption("A bounce", faster ? "Wrong: it leaves faster than it came"
                               : topic.speedOut < topic.speedIn * 0.999F
                                   ? "It leaves more slowly than it came"
                                   : "It leaves as fast as it came");
    const vec3 unit = normalizeOr(topic.normal, yAxis);
    const vec3 side = normalizeOr(glm::cross(unit, zAxis), xAxis);
    const vec3 wide = 2.8F * side;
    const vec3 deep = 1.1F * glm::cross(unit, side);
    figure.polygon(std::array{contact + wide + deep, contact + wide - deep, contact - wide - deep,
                              contact - wide + deep},
                   figure.color(Ink::Muted, 0.16F), {figure.color(Ink::Muted, 0.6F), 1.5F});

    const vec3 tail = contact - topic.incoming;
    const vec3 onward = contact + topic.incoming;
    const vec3 level = onward - topic.along * topic.normal;
    const vec3 tip = contact + topic.outgoing;
    figure.arrow(tail, contact, figure.color(inkOfA), figure.widthOf("reflect.incoming", 6));
    figure.arrow(contact, tip, figure.color(inkOfB), figure.widthOf("reflect.outgoing", 6));
    figure.arrow(contact, contact + topic.normal, figure.color(inkOfAnswer),
                 figure.widthOf("reflect.normal", 6));
    figure.line(contact, contact + topic.givenNormal, {figure.color(inkOfAnswer), 1.5F, 5});
    figure.line(contact, onward, {figure.color(inkOfA), 2.5F, 7});
    figure.arrow(onward, level, figure.color(inkOfAnswer), 3.5F);
    figure.arrow(level, tip, figure.color(inkOfAnswer), 3.5F);

    figure.name((tail + contact) / 2.0F, "I", inkOfA, contact - unit);
    figure.name((contact + tip) / 2.0F, "R", inkOfB, level);
    figure.name(contact + topic.normal, "N", inkOfAnswer, contact + topic.normal + side);
    figure.name((contact + onward) / 2.0F, "I, unhindered", inkOfA, level);
    figure.name((onward + level) / 2.0F, "−(I·N)N", inkOfAnswer, contact);
    if (topic.restitution > 0) {
        figure.name((level + tip) / 2.0F,
                    topic.restitution < 1 ? concat(roundedText(topic.restitution), " of that")
                                          : "and again",
                    inkOfAnswer, contact);
    }
    if (progress) {
        constexpr float radius = 0.16F;
        const float time = 2 * *progress - 1;
        figure.ball(contact + radius * unit + time * (time < 0 ? topic.incoming : topic.outgoing),
                    radius, Ink::Muted);
    }
}

void drawScene(const Impact& topic, Figure& figure, std::optional<float> progress) {
    using Phase = Impact::Phase;
    constexpr std::array details{
        "The centre line joins them as they touch", "Each velocity: along the line, and across it",
        "Only the parts along the line change", "The parts are put together again"};
    figure.caption("Two spheres meet", details[topic.phaseNumber]);
    figure.grid({.height = Impact::contact.y - 0.5F, .radius = 6});
    const vec3 reach = Impact::lineLength * topic.normal;
    figure.line(Impact::contact - reach, Impact::contact + reach,
                {figure.color(inkOfAnswer), figure.widthOf("impact.angle", 2), 7});
    figure.name(Impact::contact - reach, "centre line", inkOfAnswer, Impact::contact);

    const Phase phase = topic.phase();
    for (const int ball : {0, 1}) {
        const Ink ink = ball == 0 ? inkOfA : inkOfB;
        const std::string name = ball == 0 ? "A" : "B";
        const vec3 center = topic.centerOf(ball);
        const vec3 before = Impact::arrowSeconds * topic.before[ball].velocity;
        const vec3 after = Impact::arrowSeconds * topic.result.after[ball].velocity;
        const float radius = topic.radiusOf(ball);
        if (progress) {
            const float time = 2.6F * *progress - 1.2F;
            figure.ball(center + time * (time < 0 ? before : after), radius, ink);
        } else {
            figure.capsule({center, center, radius}, figure.paint(ink, 0.35F));
        }
        figure.silhouette(center, radius, {figure.color(ink), 2});
        figure.arrow(center - before, center, figure.color(ink), phase == Phase::Before ? 6 : 3);
        figure.name(center - before, name, ink, center, glm::length(before) < radius ? 40 : 14);

        if (phase != Phase::Before) {
            const vec3 whole = phase == Phase::Split ? before : after;
            const vec3 along = glm::dot(whole, topic.normal) * topic.normal;
            const Stroke dashed{figure.color(ink, 0.6F), 1.5F, 5};
            figure.line(center + along, center + whole, dashed);
            figure.line(center + whole - along, center + whole, dashed);
            if (phase == Phase::After) {
                figure.arrow(center, center + whole, figure.color(ink), 6);
                figure.name(center + whole,
                            concat(name, " after: ",
                                   roundedText(glm::length(whole) / Impact::arrowSeconds)),
                            ink, center);
                continue;
            }
            for (const auto& [part, words, partInk] :
                 {std::tuple(along, "along ", inkOfAnswer), {whole - along, "across ", ink}}) {
                if (glm::length(part) > 0.01F) {
                    figure.arrow(center, center + part, figure.color(partInk), 5);
                    figure.name(center + part,
                                words + roundedText(glm::length(part) / Impact::arrowSeconds),
                                partInk, center);
                }
            }
        }
    }
}

void drawChart(const Impact& topic, View& view) {
    const float lost =
        topic.energyBefore > 0 ? 100 * (1 - topic.energyAfter / topic.energyBefore) : 0;
    Chart chart(view, "Momentum and energy",
                lost < 0.5F ? "Both are kept"
                            : concat("Momentum is kept; ", roundedText(lost, 0),
                                     "% of the energy is lost"));
    const ChartRows rows(view.size(), 6);
    const std::array moments{topic.before, topic.result.after};

    // Seen from above, head to tail: both roads lead to the same total.
    const auto flat = [](vec3 momentum) { return vec2(momentum.x, momentum.z); };
    const vec2 total = flat(topic.momentumBefore);
    const std::array turns{flat(moments[0][0].momentum()), flat(moments[1][0].momentum())};
    const vec2 low = glm::min(glm::min(turns[0], turns[1]), glm::min(total, 0.0F));
    const vec2 high = glm::max(glm::max(turns[0], turns[1]), glm::max(total, 0.0F));
    const vec2 room = glm::max(vec2(view.size().x / 2 - 60, 4 * rows.height - 70), 1.0F);
    const vec2 scales = room / glm::max(high - low, 0.5F);
    for (const int moment : {0, 1}) {
        const vec2 middle(view.size().x * (moment == 0 ? 0.26F : 0.74F),
                          ChartRows::top + 2 * rows.height);
        const vec2 half = room / 2.0F + vec2(18, 30);
        const auto pixel = [&](vec2 value) {
            return middle + vec2(0, 12) + // under the title
                   std::min(scales.x, scales.y) * (value - (low + high) / 2.0F);
        };
        chart.fill({middle - half, middle + half}, view.palette.panel, 6);
        chart.write(middle - half + 10.0F, moment == 0 ? "Momentum before" : "Momentum after",
                    Ink::Text, {0, 0}, true);
        chart.line(pixel(vec2(0)), pixel(total), {chart.color(Ink::Muted, 0.3F), 12});
        chart.arrow(pixel(vec2(0)), pixel(turns[moment]), {chart.color(inkOfA), 3.5F});
        chart.arrow(pixel(turns[moment]), pixel(total), {chart.color(inkOfB), 3.5F});

        const auto& [a, b] = moments[moment];
        const float whole = std::max(topic.energyBefore, 1e-6F);
        chart.bar(rows, 4 + moment, moment == 0 ? "Energy before" : "Energy after",
                  concat(roundedText(a.energy()), " + ", roundedText(b.energy()), " = ",
                         roundedText(a.energy() + b.energy())),
                  {{inkOfA, a.energy() / whole}, {inkOfB, b.energy() / whole}});
    }
    chart.legend(
        {{inkOfA, "A"},
         {inkOfB, "B"},
         {Ink::Muted, "total momentum, " + roundedText(glm::length(topic.momentumAfter))}});
    chart.finish();
}

} // namespace pinhole::collision
