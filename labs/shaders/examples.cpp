#include "labs/shaders/examples.h"

#include "core/error.h"

#include <array>

namespace pinhole::shaders {
namespace {

struct Example {
    std::string_view name;
    std::string_view vertex = "plain.vert";
    std::string_view geometry;
    std::string_view fragment;
    std::string_view post;
    std::string_view buffer;
};

constexpr auto examples = std::to_array<Example>({
    {.name = "flat_color", .vertex = "flat.vert", .fragment = "flat.frag"},
    {.name = "normals", .fragment = "normals.frag"},
    {.name = "lit", .fragment = "lit.frag"},
    {.name = "toon", .fragment = "toon.frag"},
    {.name = "textured", .fragment = "textured.frag"},
    {.name = "procedural_marble", .fragment = "marble.frag"},
    {.name = "vertex_waves", .vertex = "waves.vert", .fragment = "lit.frag"},
    {.name = "exploded_faces", .geometry = "explode.geom", .fragment = "painted.frag"},
    {.name = "normal_lines", .geometry = "normal_lines.geom", .fragment = "painted.frag"},
    {.name = "edge_detection", .fragment = "toon.frag", .post = "edges.frag"},
    {.name = "sunset", .fragment = "sunset.frag"},
    {.name = "ray_marching", .fragment = "ray_marching.frag"},
    {.name = "feedback_ripples", .fragment = "pond.frag", .buffer = "ripples.frag"},
});

} // namespace

std::vector<std::string> exampleNames() {
    std::vector<std::string> names;
    names.reserve(examples.size());
    for (const Example& example : examples) {
        names.emplace_back(example.name);
    }
    return names;
}

std::vector<Assignment> exampleNamed(std::string_view name) {
    const auto* example = std::ranges::find(examples, name, &Example::name);
    if (example == examples.end()) {
        throw Error(unknownName("example", name, exampleNames()));
    }
    const auto preset = [](std::string_view file) {
        return file.empty() ? "none" : concat("example:", file);
    };
    return {{"vertex", preset(example->vertex)},
            {"geometry", preset(example->geometry)},
            {"fragment", preset(example->fragment)},
            {"post", preset(example->post)},
            {"buffer", preset(example->buffer)},
            {"common", "none"},
            {"uniforms", ""},
            {"watch", ""},
            {"surface", "auto"},
            {"feedback", 0.0}};
}

} // namespace pinhole::shaders
