#include "glsl/legacy.h"
#include "labs/shaders/examples.h"
#include "labs/shaders/workbench.h"

namespace pinhole::shaders {

void Workbench::declare(Schema& schema) {
    declareTexts(schema);
    declareShortcuts(schema);
    declareInputs(schema);
    declareSwitches(schema);
    declareMeasurements(schema);
    schema.orbitView(
        camera,
        {.key = "scene", .label = "Your shaders", .help = "The model, drawn by your shaders."});
    schema.view({.key = "canvas",
                 .label = "Your shader",
                 .help = "A fragment shader over the whole picture. Dragging sets iMouse."});
    schema.view({.key = "goal", .label = "Goal", .help = "The picture that a task asks for."},
                [this](float aspect) { return camera.camera(aspect); });
}

void Workbench::declareTexts(Schema& schema) {
    // The code panel is their control.
    const auto text = [&](File<ShaderText>& file, Field field,
                          std::vector<std::string> extensions) {
        field.hidden = true;
        field.extensions = std::move(extensions);
        schema.setting(file, std::move(field));
    };
    const std::vector<std::string> vertexFiles{"vert", "vs", "vsh"};
    const std::vector<std::string> geometryFiles{"geom", "gs", "gsh"};
    const std::vector<std::string> fragmentFiles{"frag", "fs", "fsh", "glsl"};
    text(texts.vertex, {"vertex", "Vertex", "Runs for each vertex, and puts it in clip space."},
         vertexFiles);
    text(texts.geometry,
         {"geometry", "Geometry", "Runs for each triangle, and emits any others in its place."},
         geometryFiles);
    text(texts.fragment,
         {"fragment", "Fragment",
          "Runs for each fragment, and gives its colour. It may be a Shadertoy shader."},
         fragmentFiles);
    text(texts.post,
         {"post", "Post",
          "A second pass over the whole picture. It can read sceneColor and sceneDepth."},
         fragmentFiles);
    text(texts.buffer,
         {"buffer", "Buffer",
          "A pass that comes first, and can read what it drew the frame before."},
         fragmentFiles);
    text(texts.common,
         {"common", "Common", "Code that goes in front of the fragment, post and buffer shaders."},
         {"glsl"});
    text(goal.vertex,
         {"goal.vertex", "Goal's vertex shader", "Draws the picture that a task asks for."},
         vertexFiles);
    text(goal.geometry,
         {"goal.geometry", "Goal's geometry shader", "Draws the picture that a task asks for."},
         geometryFiles);
    text(goal.fragment,
         {"goal.fragment", "Goal's fragment shader",
          "Draws the picture that a task asks for. Without it there is no goal."},
         fragmentFiles);
    text(goal.post, {"goal.post", "Goal's second pass", "Draws the picture that a task asks for."},
         fragmentFiles);
    text(goal.buffer,
         {"goal.buffer", "Goal's buffer shader", "Draws the picture that a task asks for."},
         fragmentFiles);
    text(goal.common,
         {"goal.common", "Goal's common code", "Draws the picture that a task asks for."},
         {"glsl"});
    schema.setting(compile, {.key = "compile",
                             .label = "Compile as I type",
                             .help = "While this is off, no new text is compiled or run.",
                             .hidden = true});
}

void Workbench::declareInputs(Schema& schema) {
    schema.setting(uniforms, {.key = std::string(knobsKey),
                              .label = "Uniforms",
                              .help = "Values for your own uniforms, as in 'tint = 1,0.5,0; bands "
                                      "= 4'. A matrix goes row by row."});
    schema.setting(model, {.key = "model",
                           .label = "Model",
                           .help = "What the shaders draw. It fits in a ball of radius 1."});
    schema.setting(turn, {.key = "turn",
                          .label = "Turn",
                          .help = "How far worldFromModel turns the model about y.",
                          .unit = "°",
                          .range = {-180, 180},
                          .step = 1});
    schema.setting(spin, {.key = "spin",
                          .label = "Spin",
                          .help = "How fast the model turns by itself.",
                          .unit = "°/s",
                          .range = {-180, 180},
                          .step = 5,
                          .eases = false});
    schema.setting(light, {.key = "light",
                           .label = "Light",
                           .help = "lightPosition, in world space.",
                           .range = {-20, 20},
                           .step = 0.05,
                           .ink = Ink::Orange});
    schema.colorSetting(lightColor, {.key = "light.color",
                                     .label = "Light colour",
                                     .help = "lightColor, exactly as it is typed."});
    for (int i = 0; i < channelCount; ++i) {
        schema.setting(
            channels.at(i),
            {.key = concat("channel", i),
             .label = concat("Channel ", i),
             .help = concat("The image in iChannel", i,
                            ", or in a sampler of your own. Its values are read as stored.")});
    }
    schema.setting(filter, {.key = "filter",
                            .label = "Filter",
                            .help = "How the channels are sampled.",
                            .choices = {"nearest", "linear", "mipmap"}});
    schema.setting(wrap, {.key = "wrap",
                          .label = "Wrap",
                          .help = "What the channels hold outside 0 to 1.",
                          .choices = {"clamp", "repeat"}});
    schema.setting(feedback,
                   {.key = "feedback",
                    .label = "Buffer's channel",
                    .help = "While there is a buffer shader, this channel holds what it drew.",
                    .range = {0, channelCount - 1},
                    .eases = false});
    schema.setting(mouse, {.key = "mouse",
                           .label = "Mouse",
                           .help = "iMouse, in fractions of the picture.",
                           .range = {-1, 1},
                           .hidden = true,
                           .eases = false,
                           .viewing = true});
    schema.setting(date, {.key = "date",
                          .label = "Date",
                          .help = "iDate at time 0: year, month from 0, day, seconds. All zeros "
                                  "stand for the real date.",
                          .range = {0, 86400},
                          .hidden = true,
                          .eases = false});
}

void Workbench::declareSwitches(Schema& schema) {
    schema.setting(depthTest, {.key = "depth_test",
                               .label = "Depth test",
                               .help = "Without it, the triangle that is drawn last wins."});
    schema.setting(cull, {.key = "cull",
                          .label = "Cull",
                          .help = "Which faces are dropped before any fragment is made.",
                          .choices = {"none", "back", "front"}});
    schema.setting(blend, {.key = "blend",
                           .label = "Blend",
                           .help = "How a fragment's colour and alpha combine with what is there.",
                           .choices = {"off", "alpha", "additive"}});
    schema.setting(wireframe, {.key = "wireframe",
                               .label = "Wireframe",
                               .help = "Makes fragments only along the edges of triangles."});
    schema.setting(surface,
                   {.key = "surface",
                    .label = "Draw on",
                    .help = "Auto puts a Shadertoy shader on the canvas, and others on the model.",
                    .choices = {"auto", "model", "canvas"}});
    schema.setting(showsRuns, {.key = "show_runs",
                               .label = "Count the runs",
                               .help = "Writes under the picture how often each shader ran.",
                               .viewing = true});
    schema.setting(
        fullSize,
        {.key = "full_size",
         .label = "Always at full size",
         .help = "Otherwise a slow shader is drawn with fewer pixels while things move."});

    schema.setting(watch, {.key = "watch",
                           .label = "Watch",
                           .help = "An expression whose value is shown in place of the colour.",
                           .hidden = true});
    schema.setting(watchedStage, {.key = "watch.stage",
                                  .label = "Watched stage",
                                  .help = "The shader that the watched expression belongs to.",
                                  .choices = {textKeys.begin(), textKeys.end() - 1},
                                  .hidden = true});
    schema.setting(watchedLine, {.key = "watch.line",
                                 .label = "Watched line",
                                 .help = "The expression is evaluated after the statement on this "
                                         "line. At 0, at the end of main().",
                                 .range = {0, 1e6},
                                 .hidden = true,
                                 .eases = false});
    schema.setting(
        watchedAt,
        {.key = "watch.at",
         .label = "Watched place",
         .help = "Where watch.value is read, in fractions of the picture from its bottom left.",
         .range = {0, 1},
         .hidden = true,
         .eases = false,
         .viewing = true});
}

void Workbench::declareMeasurements(Schema& schema) {
    schema.readout(time,
                   {.key = "time",
                    .label = "Time",
                    .help = "The uniforms time and iTime. It runs only while a shader reads it.",
                    .unit = "s"});
    schema.readout(vertices, {.key = "vertices", .label = "Vertices", .help = "Of the model."});
    schema.readout(triangles, {.key = "triangles", .label = "Triangles", .help = "Of the model."});
    schema.measured<int>({"errors", "Errors", "How many errors keep the shaders from running."});
    schema.measured<int>(
        {"runs.vertex", "Vertex runs", "How often the vertex shader ran for this picture."});
    schema.measured<int>(
        {"runs.geometry", "Geometry runs", "How often the geometry shader ran for this picture."});
    schema.measured<int>({"runs.fragment", "Fragment runs",
                          "How often the fragment shader ran. A driver also runs it beside the "
                          "edges of triangles."});
    schema.measured<int>(
        {"runs.kept", "Fragments kept", "How many fragments passed the depth test."});
    schema.measured<bool>({"runs.estimated", "Estimated",
                           "True if the driver has no pipeline statistics, so that the runs are "
                           "the least that are needed."});
    schema.measured<vec4>({.key = "watch.value",
                           .label = "Watched value",
                           .help = "At watch.at, padded with zeros. Undefined if it is not finite, "
                                   "or its line was not reached.",
                           .decimals = 3});
    schema.measured<double>({.key = "watch.min",
                             .label = "Least",
                             .help = "The least finite number of the watched value in the picture.",
                             .decimals = 3});
    schema.measured<double>(
        {.key = "watch.max",
         .label = "Greatest",
         .help = "The greatest finite number of the watched value in the picture.",
         .decimals = 3});
    schema.measured<int>(
        {"watch.nan", "NaN pixels", "At how many pixels the watched value is not a number."});
    schema.measured<int>(
        {"watch.infinite", "Infinite pixels", "At how many pixels the watched value is infinite."});
    schema.measured<double>({.key = "goal.difference",
                             .label = "Differs from the goal",
                             .help = "The share of the drawn pixels that differ from the goal's, "
                                     "over two fixed views and times.",
                             .unit = "%",
                             .decimals = 1});
}

void Workbench::declareShortcuts(Schema& schema) {
    schema.shortcut(exampleNamed, "NAME",
                    {.key = "example",
                     .label = "Example",
                     .help = "Replaces all the shaders by one of the commented examples.",
                     .choices = exampleNames()});
    schema.shortcut(
        [](std::string_view /*arguments*/) {
            return std::vector<Assignment>{{"goal.fragment", "none"}};
        },
        "",
        {.key = "goal.close",
         .label = "Put the goal away",
         .help = "Ends the comparison, and gives your picture the whole view."});
    schema.shortcut(
        [this](std::string_view arguments) {
            const size_t gap = arguments.find_first_of(" =");
            const std::string_view value =
                gap == std::string_view::npos ? "" : trim(arguments.substr(gap));
            KnobValues values = parseKnobs(
                concat(arguments.substr(0, gap), value.starts_with('=') ? "" : "=", value));
            values.merge(KnobValues(knobs));
            return std::vector<Assignment>{{std::string(knobsKey), knobsText(values)}};
        },
        "NAME VALUE",
        {.key = "uniform",
         .label = "Set a uniform",
         .help = "Gives one of your uniforms a value, and leaves the others.",
         .hidden = true});
    schema.shortcut(
        [this](std::string_view /*arguments*/) {
            std::vector<Assignment> changes;
            for (const std::string_view key : textKeys) {
                const File<ShaderText>& file = texts.named(key);
                const glsl::Part part = key == "vertex"     ? glsl::Part::Vertex
                                        : key == "geometry" ? glsl::Part::Geometry
                                                            : glsl::Part::Fragment;
                if (std::string text = glsl::updated(file->text, part); text != file->text) {
                    changes.push_back(
                        {std::string(key), FileValue{file.path, std::make_shared<ShaderText>(
                                                                    std::move(text), true)}});
                }
            }
            return changes;
        },
        "",
        {.key = "update",
         .label = "Update to GLSL 3.30",
         .help = "Rewrites old GLSL, such as varying and gl_FragColor, in every shader.",
         .hidden = true});

    for (const std::string_view key : textKeys) {
        schema.output({.field = {.key = concat(key, ".text"),
                                 .label = "Save the shader",
                                 .help = concat("The ", key, " text as it now stands."),
                                 .hidden = true},
                       .extension = schema.settingNamed(key).field.extensions.front(),
                       .make = [this, key](const std::string& /*stem*/) {
                           return std::vector<ExportedFile>{{.content = texts.named(key)->text}};
                       }});
    }
}

} // namespace pinhole::shaders
