#include "labs/collision/figures.h"

#include "core/gizmo.h"
#include "geometry/ray_cast.h"
#include "render/gpu_depth_source.h"
#include "render/gpu_mesh.h"

namespace pinhole::collision {
namespace {

Ink inkOfView(int picture) {
    return std::array{Ink::X, Ink::Y, Ink::Z}[picture / 2];
}

vec3 pushByGpu(const DepthPlayer& topic, gpu::Device& device) {
    const gpu::Mesh yard = uploadMesh("yard", topic.yard);
    GpuDepthSource source(device.program("depth_view.vert", "depth_only.frag"), yard);
    return collideByDepth(source, topic.position, DepthPlayer::halfSizes, topic.options).push;
}

/// What shows depth: a shadow straight below, a plumb line, and the pole's part in the body.
void drawWhereabouts(const DepthPlayer& topic, Figure& figure) {
    constexpr Color shade = rgb(0x000000, 0.2F);
    constexpr float clearance = 0.004F;
    for (const auto& [low, high] : topic.footprint()) {
        const float y = low.y + clearance;
        figure.polygon(std::array{vec3(low.x, y, low.z), vec3(low.x, y, high.z),
                                  vec3(high.x, y, high.z), vec3(high.x, y, low.z)},
                       shade);
    }
    // The yard is pale in both themes.
    const Palette& inks = paletteOf(Theme::Light);
    const Ray down{topic.start, -yAxis};
    if (const std::optional<MeshHit> ground = castRay(down, topic.yard)) {
        figure.line(topic.start, down.at(ground->distance), {inks[Ink::Text], 2, 5},
                    Occlusion::Ignored);
        figure.dot(down.at(ground->distance), inks[Ink::Text], 3.5F);
    }
    const std::vector<Box> parts = topic.poleInside();
    for (const Box& part : parts) {
        const vec3 middle = part.center();
        figure.line({middle.x, part.min.y, middle.z}, {middle.x, part.max.y, middle.z},
                    {inks[Ink::Bad], 8}, Occlusion::Ignored);
    }
    const Box pole = DepthPlayer::pole.box();
    figure.name({pole.center().x, pole.max.y, pole.center().z},
                parts.empty() ? "pole" : "pole, inside", parts.empty() ? Ink::Text : Ink::Bad,
                topic.position);
}

/// A handle's thin ring is lost among the body's edges, so each gets a solid knob with arrows.
void drawKnobs(const DepthPlayer& topic, Figure& figure) {
    const auto knob = [&](vec3 position, Ink ink, std::initializer_list<vec2> ways) {
        const std::optional<vec2> at = figure.view.camera.project(position, figure.view.size());
        if (!at) {
            return;
        }
        Overlay& overlay = figure.overlay();
        const Color pale = figure.view.palette.panel;
        overlay.disc(*at, handleRadius + 5, pale);
        overlay.disc(*at, handleRadius + 3, figure.color(ink));
        for (const vec2 way : ways) {
            const vec2 across(-way.y, way.x);
            overlay.line(*at, *at + 6.0F * way, {pale, 1.5F});
            overlay.polygon(std::array{*at + 10.0F * way, *at + 5.0F * way + 3.5F * across,
                                       *at + 5.0F * way - 3.5F * across},
                            pale);
        }
        figure.keepLabelsOff({*at - (handleRadius + 5), *at + (handleRadius + 5)});
    };
    const vec3 top = topic.start + DepthPlayer::liftHeight * yAxis;
    figure.line(topic.start, top, {figure.color(Ink::Y), 1.5F, 5}, Occlusion::Ignored);
    knob(top, Ink::Y, {{0, 1}, {0, -1}});
    knob(topic.start, inkOfA, {{1, 0}, {-1, 0}, {0, 1}, {0, -1}});
}

void drawPixels(Chart& chart, const DepthPicture& picture, Rect area, Ink ink) {
    const int resolution = picture.view.resolution;
    const auto corner = [&](int x, int y) {
        return area.min + area.size() * vec2(x, resolution - y) / static_cast<float>(resolution);
    };
    chart.fill(area, chart.view.palette.panel);
    for (int y = 0; y < resolution; ++y) {
        const float* row = &picture.depths[static_cast<size_t>(y) * resolution];
        for (int x = 0, end = 0; x < resolution; x = end) {
            while (end < resolution && std::abs(row[end] - row[x]) < 1e-4F) {
                ++end;
            }
            if (const float inside = 1 - row[x] / picture.view.reach; inside > 0) {
                chart.polygon(
                    std::array{corner(x, y), corner(end, y), corner(end, y + 1), corner(x, y + 1)},
                    chart.color(ink, 0.3F + 0.7F * inside));
            }
        }
    }
    for (int i = 1; i < resolution && resolution <= 16; ++i) {
        chart.line(corner(i, 0), corner(i, resolution), {chart.color(Ink::Muted, 0.3F), 1});
        chart.line(corner(0, i), corner(resolution, i), {chart.color(Ink::Muted, 0.3F), 1});
    }
}

} // namespace

void drawScene(const DepthPlayer& topic, Figure& figure) {
    constexpr vec3 half = DepthPlayer::halfSizes;
    const vec3 push = topic.collision.push;
    const bool plus = topic.options.shape == DepthShape::Plus;
    figure.caption(plus ? "A plus of six views" : "A full box of six views",
                   topic.missed > 0.05F ? "Something has slipped between the pixels"
                   : push == vec3(0)    ? "No view sees anything"
                   : topic.sideways > 0 ? push.y != 0 ? "It is pushed sideways and up or down"
                                                      : "It is pushed sideways"
                                        : "It is pushed straight up or down");
    figure.view.findings.values["player.gpu_push"] = toValue(pushByGpu(topic, figure.view.device));
    figure.mesh("yard", topic.yard, {.gloss = 0, .glow = 0.25F});

    const vec3 center = topic.position;
    drawWhereabouts(topic, figure);
    for (const Box& arm : topic.arms()) {
        figure.glassBox(arm, inkOfA);
    }
    for (int i = 0; i < 6; ++i) {
        const DepthPicture& picture = topic.collision.pictures[i];
        if (i == topic.hovered) {
            figure.wireBox(picture.view.box(), {figure.color(inkOfView(i)), 4}, mat4(1),
                           Occlusion::Ignored);
        }
        if (picture.overlap <= 0) {
            continue;
        }
        // What the view sees, back where it came from.
        const size_t every = picture.depths.size() / 700 * 2 + 1;
        for (size_t pixel = 0; pixel < picture.depths.size(); pixel += every) {
            if (picture.depths[pixel] < picture.view.reach) {
                figure.dot(picture.view.rayThrough(pixel).at(picture.depths[pixel]),
                           figure.color(inkOfView(i), 0.8F),
                           picture.view.resolution > 12 ? 1.2F : 3);
            }
        }
    }
    if (glm::length(push) > 0.02F) {
        figure.wireBox({topic.end - half, topic.end + half}, {figure.color(inkOfAnswer), 1.5F, 6});
        const vec3 top = center + (half.y + 0.1F) * yAxis;
        figure.arrow(top, top + push, figure.color(inkOfAnswer), figure.widthOf("player.push", 6));
        figure.name(top + push, "push " + roundedText(glm::length(push)), inkOfAnswer, center);
    }
    if (topic.ticks > 0) {
        std::vector<vec3> feet;
        feet.reserve(topic.trail.size());
        for (const vec3 place : topic.trail) {
            feet.push_back(place - (half.y - 0.03F) * yAxis);
        }
        figure.polyline(feet, {figure.color(inkOfA), 4}, Occlusion::Faint);
        figure.arrow(topic.start, topic.start + DepthPlayer::arrowSeconds * topic.walk,
                     figure.color(inkOfA), 4);
        figure.name(topic.start, "start", inkOfA, center, 20);
    }
    if (figure.view.interactive) {
        drawKnobs(topic, figure);
    }
}

void drawChart(const DepthPlayer& topic, View& view) {
    const int resolution = topic.options.resolution;
    Chart chart(view, "Six depth pictures",
                concat(resolution, " × ", resolution, " each. Stronger is deeper inside"));
    const DepthTiles tiles(view.size());
    for (int i = 0; i < 6; ++i) {
        const DepthPicture& picture = topic.collision.pictures[i];
        const Rect area{tiles.cornerOf(i), tiles.cornerOf(i) + tiles.side};
        drawPixels(chart, picture, area, inkOfView(i));
        chart.outline(area, {chart.color(inkOfView(i)), i == topic.hovered ? 4 : 1.5F});
        chart.write(area.min - vec2(0, 7), namesOfDepthViews[i], inkOfView(i), {0, 1}, true);
        if (picture.overlap > 0) {
            chart.write({area.max.x, area.min.y - 7},
                        (tiles.side > 135 ? "overlap " : "") + roundedText(picture.overlap, 3),
                        Ink::Text, {1, 1}, false, 14);
        }
    }
    chart.finish();
}

} // namespace pinhole::collision
