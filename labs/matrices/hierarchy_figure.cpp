// A sun, a spinning planet with the model on it, and a moon.
#include "geometry/transforms.h"
#include "labs/matrices/figures.h"
#include "render/toolbox.h"

namespace pinhole::matrices {
namespace {

constexpr double sunRadius = 0.75;
constexpr double planetRadius = 0.45;
constexpr double moonRadius = 0.19;
constexpr double passengerScale = 0.5;
constexpr float groundHeight = -0.9F;
constexpr Color sunColor = rgb(0xF9C440);
constexpr Color planetColor = rgb(0x4FA8B8);
constexpr Color moonColor = rgb(0xC9B8D2);

} // namespace

void drawHierarchy(const Matrices& lab, View& view) {
    SolarSystem solar = lab.solar;
    if (lab.moving()) {
        solar.seconds -= (1 - view.blend) * secondsPerTick;
    }
    const SolarSystem::Frames frames = solar.frames();
    const vec3 planet = frames.worldFromPlanet[3];
    const vec3 moon = frames.worldFromMoon[3];

    Diagram diagram(view);
    diagram.grid({.height = groundHeight, .radius = 8, .opacity = 0.7F});
    diagram.castShadows(groundHeight);
    const auto ball = [&](const char* name, const dmat4& frame, double radius,
                          const Surface& surface) {
        // The size is no part of the frame, so no child inherits it.
        diagram.solid(name, view.toolbox.sphere, frame * transforms::scaling(dvec3(radius)),
                      surface);
    };
    ball("sun", dmat4(1), sunRadius, {.color = sunColor, .gloss = 0, .glow = 0.75F});
    ball("planet", frames.worldFromPlanet, planetRadius, {.color = planetColor});
    ball("moon", frames.worldFromMoon, moonRadius, {.color = moonColor});
    diagram.model("model", *lab.model,
                  frames.worldFromPlanet * transforms::translation({0, 0.9 * planetRadius, 0}) *
                      standing(*lab.model, passengerScale));
    diagram.castShadows(std::nullopt);

    const auto orbit = [&](const std::string& name, vec3 parent, vec3 body, Ink ink) {
        const Color color = view.palette[ink];
        const float width = view.highlight.starts_with(name) ? 3.5F : 1.8F;
        diagram.arc(parent, body - parent, yAxis, 360,
                    {.color = glm::mix(color, view.palette.background, 0.35F), .width = width});
        diagram.line(parent, body, {.color = color, .width = width, .dash = 5});
        diagram.label(body, name,
                      {.color = color,
                       .bold = true,
                       .awayFrom = body + yAxis,
                       .gap = name == "moon" ? 18.0F : 36.0F});
    };
    orbit("planet", vec3(0), planet, inkOfPlanet);
    orbit("moon", planet, moon, inkOfMoon);

    const auto axes = [&](const dmat4& frame, double length) {
        for (const int axis : {0, 2}) {
            const Color color = view.palette[inkOfAxis(axis)];
            const vec3 tip = place(frame, length * unitAxis(axis));
            diagram.arrow(frame[3], tip, color, 3.5F);
            diagram.label(
                tip, std::string(nameOf(inkOfAxis(axis))),
                {.color = color, .size = 15, .bold = true, .awayFrom = vec3(frame[3]), .gap = 5});
        }
    };
    axes(dmat4(1), 1.5);
    axes(frames.worldFromPlanet, 0.95);

    diagram.caption(solar.moonInheritsSpin ? "sun → orbit → planet → moon"
                                           : "sun → orbit → planet and moon",
                    solar.moonInheritsSpin ? "The planet's spin whirls the moon round" : "");
    drawMatrixPanel(diagram, view,
                    {.title = "moon to world",
                     .matrix = frames.worldFromMoon,
                     .rowVectors = lab.rowVectors,
                     .markedColumn = view.highlight.starts_with("moon") ? 3 : -1});
    gpu::Pass pass = view.clearedPass("figure");
    diagram.draw(pass);
}

} // namespace pinhole::matrices
