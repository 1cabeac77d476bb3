// The lab's settings, read-outs and views.
#include "labs/debugging/debugging.h"

namespace pinhole::debugging {
namespace {

constexpr Range nearby{-20, 20};

void declarePlaces(Schema& schema, DebuggingLab& lab) {
    schema.setting(
        lab.model,
        {.key = "model", .label = "Model", .help = "The shape of the statue. Try your own."});
    schema.setting(lab.position, {.key = "position",
                                  .label = "Position",
                                  .help = "The x and z at which the statue stands.",
                                  .parts = "xz",
                                  .range = nearby,
                                  .ink = inkOfStatue});
    schema.setting(lab.mirrored,
                   {.key = "mirrored",
                    .label = "Mirror it",
                    .help = "Scales the statue's x by −1, so that it looks the other way."});
    schema.setting(lab.eye, {.key = "eye",
                             .label = "Eye",
                             .help = "Where the camera is.",
                             .range = nearby,
                             .ink = inkOfCamera});
    schema.setting(lab.target, {.key = "target",
                                .label = "Target",
                                .help = "What the camera looks at.",
                                .range = nearby,
                                .ink = inkOfCamera});
    schema.setting(lab.nearPlane, {.key = "near",
                                   .label = "Near plane",
                                   .help = "Its distance from the eye. It must be less than far.",
                                   .range = {0.01, 100},
                                   .slider = Range{0.1, 8},
                                   .ink = inkOfCamera});
    schema.setting(lab.farPlane, {.key = "far",
                                  .label = "Far plane",
                                  .help = "Its distance from the eye.",
                                  .range = {0.01, 100},
                                  .slider = Range{1.5, 15},
                                  .ink = inkOfCamera});
}

void declareState(Schema& schema, DebuggingLab& lab) {
    schema.setting(lab.cull, {.key = "cull",
                              .label = "Cull",
                              .help = "Which of the statue's faces are thrown away.",
                              .choices = {"back", "front", "none"}});
    schema.setting(lab.winding, {.key = "winding",
                                 .label = "Front faces",
                                 .help = "Which way a front face's corners run on the screen.",
                                 .choices = {"counter_clockwise", "clockwise"}});
    schema.setting(lab.depthTest,
                   {.key = "depth.test",
                    .label = "Depth test",
                    .help = "Without it, the statue neither reads nor writes the depth buffer."});
    schema.setting(lab.order, {.key = "order",
                               .label = "Draw it",
                               .help = "Whether the statue is drawn after the room or before it.",
                               .choices = {"last", "first"}});
    schema.setting(lab.blend, {.key = "blend",
                               .label = "Blending",
                               .help = "Mixes the statue with what is behind it, by its alpha."});
}

void declareShading(Schema& schema, DebuggingLab& lab) {
    schema.setting(lab.normals,
                   {.key = "normals",
                    .label = "Normals",
                    .help = "The model's own, none at all, or those of its flat faces.",
                    .choices = {"model", "none", "faces"}});
    schema.setting(lab.light, {.key = "light",
                               .label = "Light",
                               .help = "L, the direction from the statue towards its lamp.",
                               .range = nearby,
                               .step = 0.05,
                               .ink = inkOfLight});
    schema.setting(lab.textureBound,
                   {.key = "texture.bound",
                    .label = "Bind the texture",
                    .help = "Gives the shader its marble. A sampler without one reads black."});
    schema.setting(lab.opacity, {.key = "opacity",
                                 .label = "Opacity α",
                                 .help = "The alpha that the shader writes.",
                                 .range = {0, 1},
                                 .step = 0.05});
    schema.setting(lab.shades, {.key = "shades",
                                .label = "Shades",
                                .help = "The light is rounded to this many steps. A few give the "
                                        "look of a cartoon.",
                                .range = {0, 255},
                                .step = 1,
                                .decimals = 0,
                                .eases = false});
}

void declareReadouts(Schema& schema, const DebuggingLab& lab) {
    schema.measured<bool>(
        {.key = "statue.seen",
         .label = "Seen, and not black",
         .help = concat("Whether it covers ", leastArea, "% of the picture, with a brightness of ",
                        leastBrightness, ".")});
    schema.measured<float>({.key = "statue.area",
                            .label = "Covers",
                            .help = "The share of a square picture that the statue changes.",
                            .unit = "%",
                            .decimals = 1});
    schema.measured<float>({.key = "statue.brightness",
                            .label = "Brightness",
                            .help = "The mean of those pixels' largest channel, from 0 to 1."});
    schema.readout(lab.clip, {.key = "statue.clip",
                              .label = "In clip space",
                              .help = "The statue's middle, for a square picture.",
                              .ink = inkOfStatue});
    schema.readout(lab.facing, {.key = "light.facing",
                                .label = "N · L",
                                .help = "For a normal that points from the statue to the eye.",
                                .ink = inkOfLight});
}

} // namespace

void DebuggingLab::declare(Schema& schema) {
    declarePlaces(schema, *this);
    declareState(schema, *this);
    declareShading(schema, *this);
    declareReadouts(schema, *this);
    schema.view({.key = "picture",
                 .label = "The camera's picture",
                 .help = "The gallery, with whatever is wrong."},
                [this](float aspect) { return camera(aspect); });
    schema.orbitView(onlooker, {.key = "outside",
                                .label = "From outside",
                                .help = "Where the statue, the camera and the light really are."});
}

} // namespace pinhole::debugging
