#include "labs/debugging/renderer.h"

#include "labs/debugging/gallery.h"
#include "render/diagram.h"
#include "render/toolbox.h"

namespace pinhole::debugging {
namespace {

constexpr ivec2 sampleSize(96, 96);
constexpr int leastChange = 12; // of 255, for a pixel to count as the statue's
constexpr float shadowHeight = 0.02F;
constexpr Color clearColor = rgb(0x8C93A6);

/// The dark theme's inks are pale, so the room that they are drawn over is dimmed by this.
constexpr Color roomInTheDark = rgb(0x5A6070);

/// The room has lights of its own, which nothing breaks.
const Lighting roomLights{.towardSun = glm::normalize(vec3(-0.4F, 0.65F, 0.65F)),
                          .sun = {0.5F, 0.46F, 0.4F},
                          .sky = {0.42F, 0.43F, 0.46F}};

gpu::State stateOf(const DebuggingLab& lab) {
    constexpr std::array culls{gpu::Cull::Back, gpu::Cull::Front, gpu::Cull::None};
    return {.cull = culls.at(static_cast<size_t>(lab.cull)),
            .depthTest = lab.depthTest ? gpu::DepthTest::Less : gpu::DepthTest::Off,
            .blend = lab.blend ? gpu::Blend::Alpha : gpu::Blend::Off,
            .clockwise = lab.winding == Winding::Clockwise};
}

void addFrustum(const DebuggingLab& lab, const View& view, Diagram& diagram) {
    const Camera camera = lab.camera(1);
    const auto section = [&](float distance) {
        const vec3 middle = lab.eye + distance * camera.forward();
        const vec3 right = distance / camera.clipFromView[0][0] * camera.right();
        const vec3 up = distance / camera.clipFromView[1][1] * camera.up();
        return std::array{middle - right - up, middle + right - up, middle + right + up,
                          middle - right + up};
    };
    const Color ink = view.palette[inkOfCamera];
    const std::array near = section(lab.nearPlane);
    const std::array far = section(lab.farPlane);
    for (const auto& [key, plane] : {std::pair("near", near), std::pair("far", far)}) {
        diagram.polygon(plane, withAlpha(ink, 0.12F),
                        {.color = ink, .width = view.highlight == key ? 4.0F : 2.0F});
        diagram.label(plane[2], key, {.color = ink, .size = 15, .awayFrom = plane[0], .gap = 8});
    }
    for (size_t i = 0; i < near.size(); ++i) {
        diagram.line(lab.eye, near[i], {.color = withAlpha(ink, 0.7F), .width = 1.5F});
        diagram.line(near[i], far[i], {.color = ink, .width = 2}, Occlusion::Faint);
    }
    diagram.line(lab.eye, lab.target, {.color = ink, .width = 1.5F, .dash = 5}, Occlusion::Faint);
    diagram.dot(lab.target, ink, 3.5F);
    const mat4 pose = glm::inverse(camera.viewFromWorld);
    const Surface body{.color = ink, .gloss = 0.3F, .glow = 0.2F};
    diagram.solid("camera", view.toolbox.cube,
                  glm::scale(glm::translate(pose, {0, 0, 0.5F}), {0.16F, 0.2F, 0.28F}), body);
    diagram.solid("lens", view.toolbox.cone,
                  glm::scale(glm::rotate(pose, pi / 2, xAxis), {0.19F, 0.5F, 0.19F}), body);
    diagram.label(lab.eye, "eye",
                  {.color = ink, .size = 15, .awayFrom = lab.eye + yAxis, .gap = 18});
}

} // namespace

DebuggingRenderer::DebuggingRenderer()
    : floor_(uploadMesh("floor", galleryFloor())), wall_(uploadMesh("wall", galleryWall())),
      marble_({.label = "marble",
               .format = gpu::Format::Srgba8,
               .filter = gpu::Filter::Trilinear,
               .wrap = gpu::Wrap::Repeat},
              marble()),
      // What GL gives a sampler with nothing bound. A draw here cannot leave one out.
      unbound_({.label = "no texture"}, Image(ivec2(1))),
      sample_({.label = "sample", .size = sampleSize}) {}

void DebuggingRenderer::drawView(const DebuggingLab& lab, View& view) {
    if (view.key == "outside") {
        drawOutside(lab, view);
        return;
    }
    view.findings.values = measure(lab, view);
    gpu::Pass pass = view.frame.pass({"gallery", view.target, clearColor});
    drawGallery(lab, view, pass, view.camera, true);
}

void DebuggingRenderer::drawRoom(const DebuggingLab& lab, View& view, gpu::Pass& pass,
                                 const Camera& camera) {
    LitPainter room(view, pass, camera, roomLights);
    room.mesh("wall", wall_, mat4(1), {.gloss = 0.05F, .cull = gpu::Cull::Back});
    room.mesh("floor", floor_, mat4(1), {.gloss = 0.1F, .cull = gpu::Cull::Back});

    // From a lamp that is kept high, so that the shadow stays short.
    const vec3 toward = normalizeOr(lab.light, yAxis);
    const gpu::Mesh* standIn = view.toolbox.standIn(*lab.model);
    LitPainter(view, pass, camera, {.towardSun = glm::normalize(vec3(toward.x, 1.2F, toward.z))})
        .shadow(standIn != nullptr ? *standIn : view.toolbox.model(*lab.model).mesh,
                lab.worldFromModel(), shadowHeight, rgb(0x241A22, 0.35F));
}

void DebuggingRenderer::drawGallery(const DebuggingLab& lab, View& view, gpu::Pass& pass,
                                    const Camera& camera, bool painted) {
    if (lab.order == Order::Last) {
        drawRoom(lab, view, pass, camera);
    }
    gpu::State state = stateOf(lab);
    state.colorWrite = painted;
    const bool points = lab.model->mesh.topology == Topology::Points;
    pass.draw({.label = "statue",
               .program = view.device.program("debugging/statue.vert", "debugging/statue.frag",
                                              concat(lab.normals == Normals::None ? "NO_NORMALS"
                                                     : lab.normals == Normals::Faces && !points
                                                         ? "FACE_NORMALS"
                                                         : "",
                                                     lab.blend ? " BLENDED" : "")),
               .mesh = view.toolbox.model(*lab.model).mesh,
               .state = state,
               .uniforms = {{"clipFromWorld", camera.clipFromWorld()},
                            {"worldFromModel", lab.worldFromModel()},
                            {"colorMap", lab.textureBound ? &marble_ : &unbound_},
                            {"towardLight", lab.light},
                            {"ambient", ambientLight},
                            {"shades", static_cast<float>(lab.shades)},
                            {"opacity", lab.opacity}}});
    if (lab.order == Order::First) {
        drawRoom(lab, view, pass, camera);
    }
}

/// Compares two small pictures, with the statue and without. They have a frame of their own, so the
/// inspector shows only what the student sees.
Measurements DebuggingRenderer::measure(const DebuggingLab& lab, View& view) {
    const auto picture = [&](bool painted) {
        gpu::Frame frame;
        gpu::Pass pass = frame.pass({"sample", sample_, clearColor});
        drawGallery(lab, view, pass, lab.camera(1), painted);
        return sample_.read();
    };
    const Image with = picture(true);
    const Image without = picture(false);
    int count = 0;
    int sum = 0;
    for (size_t i = 0; i < with.pixels.size(); ++i) {
        const ivec3 color(with.pixels[i]);
        const ivec3 change = glm::abs(color - ivec3(without.pixels[i]));
        if (std::max({change.r, change.g, change.b}) >= leastChange) {
            ++count;
            sum += std::max({color.r, color.g, color.b});
        }
    }
    const double area = 100.0 * count / (sampleSize.x * sampleSize.y);
    const double brightness = sum / 255.0 / std::max(count, 1);
    return {{"statue.area", area},
            {"statue.brightness", brightness},
            {"statue.seen", area >= leastArea && brightness >= leastBrightness}};
}

void DebuggingRenderer::drawOutside(const DebuggingLab& lab, View& view) {
    Diagram diagram(view);
    diagram.caption("From outside", "Drag the statue, the camera or the light");
    const Surface room{.color = view.palette.theme == Theme::Dark ? roomInTheDark : Color(1)};
    diagram.solid("floor", floor_, mat4(1), room);
    diagram.solid("wall", wall_, mat4(1), room);
    diagram.castShadows(shadowHeight);
    diagram.solid("stand-in for the statue", view.toolbox.model(*lab.model).mesh,
                  lab.worldFromModel(),
                  {.color = glm::mix(view.palette[inkOfStatue], Color(1), 0.55F)});
    diagram.castShadows(std::nullopt);
    if (lab.lightTip() != lab.middle()) {
        const Color ink = view.palette[inkOfLight];
        diagram.arrow(lab.middle(), lab.lightTip(), ink, view.highlight == "light" ? 7 : 4);
        diagram.label(lab.lightTip(), "L",
                      {.color = ink, .bold = true, .awayFrom = lab.middle(), .gap = 16});
    }
    addFrustum(lab, view, diagram);
    gpu::Pass pass = view.clearedPass("outside");
    diagram.draw(pass);
}

} // namespace pinhole::debugging
