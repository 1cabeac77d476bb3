#include "labs/animation/cross_fade.h"

#include "animation/fingerprint.h"

namespace pinhole::animation {
namespace {

constexpr size_t mostNames = 24;

/// The usual name of the clip that was found for `asked`, or else `asked` itself.
std::string usualNameOf(const Model& model, const std::string& asked, const FoundClip& found) {
    if (std::ranges::count(clipRoleNames, lower(asked)) > 0) {
        return lower(asked);
    }
    const auto* role = std::ranges::find_if(clipRoleNames, [&](std::string_view name) {
        return findClip(model, name).name == found.name;
    });
    return role != clipRoleNames.end() && found.warning.empty() ? std::string(*role) : asked;
}

} // namespace

void CrossFade::declare(Schema& schema) {
    schema.setting(fromName, {.key = "clips.from",
                              .label = "From",
                              .help = "The name of the clip that plays first.",
                              .ink = inkOfFrom});
    schema.setting(toName, {.key = "clips.to",
                            .label = "To",
                            .help = "The name of the clip that takes over after one second.",
                            .ink = inkOfTo});
    schema.setting(fadeSeconds, {.key = "clips.fade",
                                 .label = "Fade",
                                 .help = "How long both clips play. 0 is a cut.",
                                 .unit = "s",
                                 .range = {0, 1.5},
                                 .step = 0.05});
    schema.setting(time, timeField("clips.time", lastSecond));
    schema.readout(fromRole, {.key = "clips.from_role",
                              .label = "First clip",
                              .help = "Its usual name, such as stand, however it was asked for."});
    schema.readout(toRole, {.key = "clips.to_role",
                            .label = "Second clip",
                            .help = "Its usual name, such as run, however it was asked for."});
    schema.readout(weight, {.key = "clips.weight",
                            .label = "Weight",
                            .help = "Of the second clip. The first has the rest.",
                            .ink = inkOfTo});
    schema.readout(jump, {.key = "clips.jump",
                          .label = "Largest jump",
                          .help = "The farthest that a vertex moves in one tick, if the model is "
                                  "1.8 m tall.",
                          .unit = "cm",
                          .decimals = 1});
    schema.readout(warning, {.key = "clips.warning",
                             .label = "Warning",
                             .help = "What stands in, if a clip is missing."});
}

ClipPlayer CrossFade::playerAt(float seconds) const {
    ClipPlayer player;
    player.play(from.take);
    player.advance(std::min<float>(seconds, changeSecond));
    if (seconds > changeSecond) {
        player.restart(to.take, fadeSeconds);
        player.advance(seconds - changeSecond);
    }
    return player;
}

float CrossFade::weightAt(float seconds) const {
    return seconds > changeSecond ? playerAt(seconds).layers().back().weight : 0;
}

void CrossFade::measureMoves() {
    const Model& model = *subject.model;
    const std::vector<size_t> watched = subject.someVertices(80);
    const float centimetres = 100 * subject.metres();
    std::vector<vec3> last(watched.size());
    moves.clear();
    for (int tick = 0; tick <= lastSecond * ticksPerSecond; ++tick) {
        const float seconds = static_cast<float>(tick) / ticksPerSecond;
        const PosedModel posed(model, playerAt(seconds).pose(model));
        float farthest = 0;
        for (size_t i = 0; i < watched.size(); ++i) {
            const vec3 place = posed.vertex(watched[i]).position;
            farthest = std::max(farthest, glm::distance(place, std::exchange(last[i], place)));
        }
        if (tick > 0) {
            moves.push_back(centimetres * farthest);
        }
    }
    jump = std::ranges::max(moves);
}

void CrossFade::refresh() {
    if (inputs_.changed(concat(fromName, '\n', toName), fadeSeconds,
                        movingFingerprint(*subject.model))) {
        from = findClip(*subject.model, fromName);
        to = findClip(*subject.model, toName);
        fromRole = usualNameOf(*subject.model, fromName, from);
        toRole = usualNameOf(*subject.model, toName, to);
        warning = to.warning.empty() ? from.warning : to.warning;
        measureMoves();

        names.clear();
        for (const ModelMotion::Clip& clip : motionOf(*subject.model).clips) {
            names.push_back(clip.name);
        }
        for (const std::string_view role : clipRoleNames) {
            if (findClip(*subject.model, role).take.mime) {
                names.emplace_back(role);
            }
        }
        names.resize(std::min(names.size(), mostNames));
    }
    weight = weightAt(time);
}

std::array<vec2, 2> CrossFade::buttonOf(size_t name, vec2 view) const {
    constexpr size_t columns = 6;
    constexpr vec2 corner(14, 60);
    constexpr float gap = 4;
    const vec2 cell(std::max((view.x - 2 * corner.x + gap) / columns, 2 * gap),
                    names.size() > 2 * columns ? 23 : 30);
    const vec2 topLeft = corner + cell * vec2(ivec2(name % columns, name / columns));
    return {topLeft, topLeft + cell - gap};
}

GraphAxes CrossFade::graph(vec2 view, int index) const {
    const vec2 range = index == 0 ? vec2(-0.1F, 1.1F) : vec2(0, std::max(1.3F * jump, 1.0F));
    return stackedGraph(view, index, 2, {0, range[0]}, {lastSecond, range[1]},
                        buttonOf(names.size() - 1, view)[1].y + 10);
}

std::vector<Assignment> CrossFade::pointAtChart(const Pointer& pointer) const {
    const GraphAxes axes = graph(pointer.size, 0);
    if (isHeld(pointer) && pointer.position.y >= axes.topLeft.y) {
        return {{"clips.time", snap(axes.valueAt(pointer.position).x, 0.01)}};
    }
    for (size_t i = 0; i < names.size() && pointer.event == Pointer::Event::Click; ++i) {
        const auto [low, high] = buttonOf(i, pointer.size);
        if (glm::clamp(pointer.position, low, high) == pointer.position) {
            return {{"clips.from", toName},
                    {"clips.to", names[i]},
                    {"clips.time", changeSecond - 0.2},
                    {"play", true}};
        }
    }
    return {};
}

std::vector<Note> CrossFade::notes() const {
    const auto clipAt = [](Ink ink, const FoundClip& clip, float seconds) {
        return tex::colored(ink, concat(tex::text(clip.name), "(", tex::number(seconds), ")"));
    };
    const float since = std::max(time - changeSecond, 0.0F);
    std::vector<Note> all{
        formula("clips.time", "Each clip at its own time, and then a blend of the two poses",
                concat(tex::number(1 - weight), R"( \cdot )", clipAt(inkOfFrom, from, time), " + ",
                       tex::number(weight), R"( \cdot )", clipAt(inkOfTo, to, since))),
        formula("clips.jump", "Largest jump in a tick",
                concat(tex::number(jump, 1), R"(\text{ cm})"))};
    if (fadeSeconds > 0) {
        all.push_back(
            formula("clips.fade", "The weight: time since the change, over the fade",
                    concat(R"(w = \min\left(\frac{)", tex::number(since), "}{",
                           tex::number(fadeSeconds), R"(}, 1\right) = )", inked(inkOfTo, weight))));
    }
    return all;
}

std::vector<std::string> CrossFade::marks(std::string_view key) const {
    return key == "clips.time" ? secondMarks(lastSecond) : std::vector<std::string>();
}

} // namespace pinhole::animation
