#include "labs/collision/depth_player.h"

#include "geometry/shapes.h"

#include <utility>

namespace pinhole::collision {
namespace {

constexpr float gravity = 10;
constexpr float fallen = -3; ///< the height at which a walk off the yard ends
constexpr int fineResolution = 128;

Mesh buildYard() {
    Mesh yard;
    const auto block = [&](const Block& part, float degrees, uint32_t color) {
        const mat4 placed =
            glm::rotate(glm::translate(mat4(1), part.center), glm::radians(degrees), yAxis);
        append(yard, cube(), glm::scale(placed, part.halfSizes), rgb(color));
    };
    block(DepthPlayer::floor, 0, 0xDDD8CC);
    block(DepthPlayer::ledge, 0, 0xC4D6E6);
    block({{-0.85F, 0.9F, -1.2F}, {1.55F, 0.9F, 0.08F}}, 20, 0xFFF6E6);
    block(DepthPlayer::pole, 0, 0x7C8593);
    return yard;
}

std::optional<Box> commonPart(const Box& a, const Box& b) {
    const Box both{glm::max(a.min, b.min), glm::min(a.max, b.max)};
    return glm::all(glm::lessThanEqual(both.min, both.max)) ? std::optional(both) : std::nullopt;
}

} // namespace

DepthTiles::DepthTiles(vec2 view)
    : side(std::max(std::min((view.x - 4 * gap) / 3, (view.y - ChartRows::top - gap) / 2 - title),
                    1.0F)),
      origin((view.x - 3 * side - 2 * gap) / 2, (view.y + ChartRows::top - gap) / 2 - side) {}

vec2 DepthTiles::cornerOf(int picture) const {
    return origin + vec2(ivec2(picture / 2, picture % 2)) * (side + vec2(gap, title));
}

int DepthTiles::pictureAt(vec2 pixel) const {
    for (int picture = 0; picture < 6; ++picture) {
        if (glm::clamp(pixel, cornerOf(picture), cornerOf(picture) + side) == pixel) {
            return picture;
        }
    }
    return -1;
}

DepthPlayer::DepthPlayer() : yard(buildYard()), tree_(yard.positions, yard.indices) {}

void DepthPlayer::declare(Schema& schema) {
    schema.setting(start, placeField("player.position", "Player",
                                     "The player's centre, before it is pushed.", inkOfA));
    schema.setting(options.shape, {.key = "player.shape",
                                   .label = "Shape",
                                   .help = "Views as wide as the body, or half as wide.",
                                   .choices = {"full_box", "plus"}});
    schema.setting(options.resolution, {.key = "player.resolution",
                                        .label = "Resolution",
                                        .help = "Pixels along a side of each view.",
                                        .range = {1, 64},
                                        .step = 1,
                                        .eases = false});
    schema.setting(walk, {.key = "player.velocity",
                          .label = "Velocity",
                          .help = "With which the player sets off. Gravity adds to it.",
                          .range = {-4, 4},
                          .ink = inkOfA});
    schema.setting(ticks, {.key = "player.ticks",
                           .label = "Walk for",
                           .help = "In each tick the player moves, falls and is pushed back.",
                           .unit = "ticks",
                           .range = {0, 120},
                           .step = 1});
    schema.setting(hovered, {.key = "player.hovered_view",
                             .label = "Hovered view",
                             .help = "The picture under the cursor, from 0, or −1.",
                             .range = {-1, 5},
                             .step = 1,
                             .hidden = true,
                             .eases = false,
                             .viewing = true});
    schema.readout(collision.push, {.key = "player.push",
                                    .label = "Push",
                                    .help = "What the six overlaps add up to.",
                                    .ink = inkOfAnswer});
    schema.readout(sideways, {.key = "player.sideways",
                              .label = "Sideways push",
                              .help = "The length of the push's level part."});
    schema.readout(end, {.key = "player.end",
                         .label = "Ends at",
                         .help = "The player's centre, after the last push."});
    schema.readout(missed,
                   {.key = "player.missed",
                    .label = "Missed overlap",
                    .help = "The most by which a view of 128 × 128 finds a deeper overlap."});
    schema.measured<std::optional<vec3>>({.key = "player.gpu_push",
                                          .label = "Push, by the GPU",
                                          .help = "The same push, from six depth buffers that the "
                                                  "GPU draws. Only while this topic is on show."});
}

void DepthPlayer::changed(std::string_view key) {
    stale_ = stale_ || (key.starts_with("player.") && key != "player.hovered_view");
}

void DepthPlayer::refresh() {
    if (!std::exchange(stale_, false)) {
        return;
    }
    BvhDepthSource source(tree_);
    vec3 velocity = walk;
    position = start;
    collision = collideByDepth(source, position, halfSizes, options);
    trail.clear();
    for (int tick = 0; tick < ticks && position.y > fallen; ++tick) {
        position += collision.push;
        trail.push_back(position);
        velocity.y = (collision.push.y > 0 ? 0 : velocity.y) - gravity * tickSeconds;
        position += tickSeconds * velocity;
        collision = collideByDepth(source, position, halfSizes, options);
    }
    end = position + collision.push;
    sideways = glm::length(vec2(collision.push.x, collision.push.z));

    const DepthCollision fine =
        collideByDepth(source, position, halfSizes, {options.shape, fineResolution});
    missed = 0;
    for (size_t i = 0; i < fine.pictures.size(); ++i) {
        missed = std::max(missed, fine.pictures[i].overlap - collision.pictures[i].overlap);
    }
}

std::vector<Box> DepthPlayer::arms() const {
    if (options.shape != DepthShape::Plus) {
        return {{position - halfSizes, position + halfSizes}};
    }
    std::vector<Box> all;
    for (int axis = 0; axis < 3; ++axis) {
        vec3 arm = halfSizes / 2.0F;
        arm[axis] = halfSizes[axis];
        all.push_back({position - arm, position + arm});
    }
    return all;
}

std::vector<Box> DepthPlayer::poleInside() const {
    std::vector<Box> parts;
    for (const Box& arm : arms()) {
        if (const std::optional<Box> part = commonPart(arm, pole.box())) {
            parts.push_back(*part);
        }
    }
    return parts;
}

std::vector<Box> DepthPlayer::footprint() const {
    std::vector<Box> parts;
    for (Box top : {floor.box(), ledge.box()}) {
        top.min.y = top.max.y;
        for (Box column : arms()) {
            column.min.y = fallen;
            if (const std::optional<Box> part = commonPart(column, top)) {
                parts.push_back(*part);
            }
        }
    }
    return parts;
}

std::vector<Handle> DepthPlayer::handles() const {
    constexpr float bodyRadius = (halfSizes.x + halfSizes.y) / 2;
    // Depth cannot be seen in a drag, so one handle keeps the height and the other changes only
    // that.
    std::vector<Handle> all{{.key = "player.position",
                             .position = start,
                             .ink = inkOfA,
                             .motion = Handle::Motion::InPlane,
                             .bodyRadius = ticks == 0 ? bodyRadius : 0},
                            {.key = "player.position.y",
                             .position = start + liftHeight * yAxis,
                             .ink = Ink::Y,
                             .motion = Handle::Motion::AlongLine,
                             .moveTo = [from = start](vec3 to) {
                                 const vec3 lifted(from.x, snap(to.y - liftHeight, 0.02), from.z);
                                 return std::vector<Assignment>{
                                     {"player.position", toValue(lifted)}};
                             }}};
    if (ticks > 0) {
        // The body stands where its walk ends, and takes the whole walk along.
        all.push_back({.key = "player.position",
                       .position = position,
                       .ink = inkOfA,
                       .motion = Handle::Motion::InPlane,
                       .bodyRadius = bodyRadius,
                       .moveTo = [from = start, walked = position](vec3 to) {
                           const vec3 moved = snap(from + to - walked, 0.02);
                           return std::vector<Assignment>{
                               {"player.position", toValue(vec3(moved.x, from.y, moved.z))}};
                       }});
        all.push_back(arrowHandle("player.velocity", start, walk, arrowSeconds, inkOfA, yAxis));
    }
    return all;
}

std::vector<Note> DepthPlayer::notes() const {
    std::vector<std::vector<std::string>> rows;
    for (int axis = 0; axis < 3; ++axis) {
        const float ahead = collision.pictures[2 * axis].overlap;
        const float behind = collision.pictures[2 * axis + 1].overlap;
        const std::string difference = concat(tex::number(behind, 3), " - ", tex::number(ahead, 3));
        rows.push_back({tex::colored(std::array{Ink::X, Ink::Y, Ink::Z}[axis],
                                     ahead > 0 && behind > 0 ? concat("(", difference, ") / 2")
                                                             : difference)});
    }
    return {formula("player.push", "Overlap behind − overlap ahead",
                    concat(tex::matrix(rows), " = ",
                           tex::colored(inkOfAnswer, tex::column(toValue(collision.push), 3)))),
            code("player.shape", "For each of six directions",
                 "draw depths, up to the skin\n"
                 "overlap = reach - min(depths)\n"
                 "push -= overlap * direction",
                 -1)};
}

std::vector<std::string> DepthPlayer::front() const {
    return {"player.shape", "player.resolution", "player.ticks", "player.gpu_push"};
}

std::vector<Assignment> DepthPlayer::pointAtChart(const Pointer& pointer) const {
    const bool left = pointer.event == Pointer::Event::Leave;
    return {{"player.hovered_view",
             toValue(left ? -1 : DepthTiles(pointer.size).pictureAt(pointer.position))}};
}

} // namespace pinhole::collision
