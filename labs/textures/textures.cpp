#include "labs/textures/textures.h"

#include "core/hash.h"
#include "labs/textures/environment.h"

namespace pinhole::textures {
namespace {

/// In degrees. A sky box, and a projector that stands out from the model, need more than usual.
float fieldOfView(Topic topic, Mapping mapping) {
    if (topic == Topic::Reflection) {
        return 54;
    }
    const bool standsOut = mapping == Mapping::Planar || mapping == Mapping::Cylindrical;
    return topic == Topic::Mapping && standsOut ? 47 : OrbitCamera().fov;
}

template <class... Plain>
uint64_t keyOf(const Plain&... values) {
    Hash hash;
    hash.add(values...);
    return hash.value();
}

UvLayout squareLayout(vec2 half, const std::array<vec2, 4>& corners) {
    const Mesh square{
        .positions = {{-half, 0}, {half.x, -half.y, 0}, {half, 0}, {-half.x, half.y, 0}},
        .normals = std::vector(4, zAxis),
        .indices = {0, 1, 2, 0, 2, 3}};
    const auto& [a, b, c, d] = corners;
    return layoutOf(square, std::array{a, b, c, a, c, d});
}

} // namespace

void Textures::changed(std::string_view key) {
    if (key == "texture") {
        ownTexture = false;
    }
    if (key == "model" || key == "mapping") {
        movedIslands.clear();
        movedPoints.clear();
    }
    // An orbit brings no refresh(), but it does change what a mirror shows.
    if (topic == Topic::Reflection && key.starts_with("camera.")) {
        refresh();
    }
}

void Textures::hashState(Hash& hash) const {
    hash.add(walked_);
}

void Textures::refresh() {
    refreshImages();
    refreshLayout();
    refreshCube();
    camera.fov = fieldOfView(topic, mapping);
    refreshProbe();
}

bool Textures::showsOwnTexture() const {
    return ownTexture && topic == Topic::Mapping && model->textures.size() == 1;
}

void Textures::refreshImages() {
    const bool own = showsOwnTexture();
    const Image& image = own ? model->textures.front() : texture->image;
    const uint64_t key = keyOf(own ? model->fingerprint : texture->fingerprint, flip, srgb);
    chain_.update(key, [&] {
        return mipChainOf(flip ? upsideDown(image) : image,
                          srgb ? TexelEncoding::Srgb : TexelEncoding::Raw, key);
    });
    if (tint) {
        tinted_.update(key, [&] { return tinted(*chain_); });
    }
    imageSize = image.size;
    levelCount = chain_->lastLevel() + 1;
    memoryRatio = chain_->memoryRatio();

    // A detail map holds factors and not colours, so it is not decoded.
    detail_.update(detailTexture->fingerprint, [&] {
        return mipChainOf(detailTexture->image, TexelEncoding::Raw, detailTexture->fingerprint);
    });
    const vec3 mean = decoded(detailChain().levels.back().at(0, 0), detailChain().encoding);
    detailMean = detailGain * (mean.r + mean.g + mean.b) / 3;
}

void Textures::refreshLayout() {
    const auto& [a, b, c, d] = corners;
    repeats =
        vec2(glm::distance(a, b) + glm::distance(d, c), glm::distance(a, d) + glm::distance(b, c)) /
        2.0F;
    const uint64_t before = layout_.key();
    if (topic == Topic::Coordinates) {
        home_ = {};
        layout_.update(keyOf(corners, imageShape()),
                       [&] { return squareLayout(squareRadius * imageShape(), corners); });
    } else {
        usedMapping_ = mapping == Mapping::Own && !hasUvs(*model) ? Mapping::Islands : mapping;
        unedited_.update(keyOf(model->fingerprint, mapping, projector, splitSeam, tiling), [&] {
            UvLayout made = usedMapping_ == Mapping::Own ? ownLayout(*model)
                            : usedMapping_ == Mapping::Islands
                                ? islandLayout(model->mesh)
                                : projectedLayout(model->mesh, mapping, projector, splitSeam);
            for (vec2& uv : made.mesh.uvs) {
                uv *= tiling;
            }
            return made;
        });
        Hash edits;
        edits.add(unedited_.key());
        edits.addBytes(std::as_bytes(std::span(movedIslands)));
        edits.addBytes(std::as_bytes(std::span(movedPoints)));
        layout_.update(edits.value(), [&] {
            UvLayout edited = *unedited_;
            moveGroups(edited.mesh, edited.islandOf, movedIslands);
            moveGroups(edited.mesh, edited.pointOf, movedPoints);
            home_ = {.max = vec2(std::max(tiling, 1.0F))};
            if (usedMapping_ == Mapping::Own) {
                std::ranges::for_each(unedited_->mesh.uvs, [&](vec2 uv) { home_.include(uv); });
            }
            return edited;
        });
    }
    if (layout_.key() == before) {
        return;
    }
    islandCount = layout_->islands;
    smearedPercent = 100 * smearedShare(*layout_);
    backwardTriangles.clear();
    if (topic != Topic::Coordinates && mapping >= Mapping::Cylindrical) {
        for (size_t triangle = 0; triangle < unedited_->triangleCount(); ++triangle) {
            const auto [first, second, third] = unedited_->uvsOf(triangle);
            if (crossesSeam({first / tiling, second / tiling, third / tiling})) {
                backwardTriangles.push_back(triangle);
            }
        }
    }
    seamTriangles = static_cast<int>(backwardTriangles.size());
}

void Textures::refreshCube() {
    const uint64_t image = surroundings == Surroundings::Landscape ? 0 : chain_.key();
    const uint64_t key = keyOf(usesCube(), surroundings, image, flipFaces);
    cube_.update(key, [&] {
        CubeMap made;
        if (!usesCube()) {
            made = paintCube(1, [](vec3 toward) { return 0.5F + 0.5F * toward; });
        } else if (surroundings == Surroundings::Landscape) {
            made = landscape();
        } else {
            made = surroundings == Surroundings::Panorama ? panorama(*chain_) : sixCopies(*chain_);
        }
        for (Image& face : made.faces) {
            face = flipFaces ? upsideDown(face) : face;
        }
        made.fingerprint = key;
        return made;
    });
}

void Textures::refreshProbe() {
    probed = {};
    if (onFloor()) {
        probeFloor();
        return;
    }
    if (topic == Topic::CubeMap) {
        probeCube(hoveredDirection.empty() ? direction : hoveredDirection.front());
        return;
    }
    probed.spot = spotNearest(*layout_, hoveredPoint.empty() ? probe : hoveredPoint.front());
    if (!probed.spot) {
        return;
    }
    const Mesh& mesh = layout_->mesh;
    probed.position = interpolated(mesh, mesh.positions, *probed.spot);
    probed.normal = normalizeOr(interpolated(mesh, mesh.normals, *probed.spot), yAxis);
    if (topic == Topic::Reflection) {
        probed.incident = normalizeOr(*probed.position - camera.camera(1).eye(), -zAxis);
        probeCube(glm::reflect(probed.incident, probed.normal));
        return;
    }
    const vec2 uv = interpolated(mesh, mesh.uvs, *probed.spot);
    probeTexture({.uv = uv});
    probed.twins = spotsWith(*layout_, uv);
    std::erase_if(probed.twins, [&](const Spot& twin) {
        return glm::distance(interpolated(mesh, mesh.positions, twin), *probed.position) < 1e-3F;
    });
}

void Textures::probeTexture(const Footprint& footprint) {
    probed.uv = footprint.uv;
    const std::optional<double> u = wrapped(footprint.uv.x, sampler.wrap);
    const std::optional<double> v = wrapped(footprint.uv.y, sampler.wrap);
    if (u && v) {
        probed.wrappedUv = {*u, *v};
        probed.texel = glm::min(texelAt({*u, *v}, imageSize), imageSize - 1);
    }
    probed.lookup = sample(chain(), sampler, footprint);
    probed.color = srgbFromLinear(lightOn(probed.lookup.value, chain().encoding));
}

void Textures::probeFloor() {
    probed.footprint = floor().footprintOf(chosenPixel());
    if (!probed.footprint) {
        return;
    }
    const Footprint& footprint = *probed.footprint;
    probeTexture(footprint);
    const Lookup& lookup = probed.lookup;
    probed.lengths = lookup.lengths;
    probed.lod = lookup.lod;
    probed.samples = static_cast<int>(lookup.places.size());
    probed.texelsRead = static_cast<int>(lookup.taps.size());
    if (lookup.taps.size() == 4) {
        const std::vector<Tap>& taps = lookup.taps;
        probed.weights = {taps[0].weight, taps[1].weight, taps[2].weight, taps[3].weight};
    }
    if (topic == Topic::Detail) {
        const double scale = detailScale;
        const Footprint finer{scale * footprint.uv, scale * footprint.alongX,
                              scale * footprint.alongY};
        probed.detailFactor =
            chosenPixel().x < detailFrom()
                ? vec3(1)
                : detailGain * vec3(sample(detailChain(), detailSampler(), finer).value);
        probed.color = srgbFromLinear(
            glm::min(lightOn(lookup.value, chain().encoding) * *probed.detailFactor, 1.0F));
    }
}

void Textures::probeCube(vec3 toward) {
    probed.direction = toward;
    probed.facePoint = facePointOf(toward);
    if (probed.facePoint) {
        probed.face = cubeFaces.at(probed.facePoint->face).name;
        probed.st = probed.facePoint->st;
        probed.color = srgbFromLinear(sampleCube(*cube_, *probed.facePoint));
    }
}

Sampler Textures::detailSampler() const {
    if (detailUnit != 0) {
        return {};
    }
    Sampler same = sampler;
    same.filter = std::min(same.filter, Filter::Trilinear);
    return same;
}

Floor Textures::floor() const {
    // An oblong image lies on the floor unstretched.
    const dvec2 uvPerLength = dvec2(imageShape().y, imageShape().x) / double{imageShape().y} *
                              static_cast<double>(tiling);
    return {.pixels = resolution,
            .turn = eyeTurn,
            .pitch = eyePitch,
            .uvUnderEye = (dvec2(eyePosition) + dvec2(0, walked_)) * uvPerLength,
            .uvPerUnit = static_cast<double>(eyeHeight) * uvPerLength};
}

ivec2 Textures::chosenPixel() const {
    return glm::min(hoveredPixel.empty() ? pixel : hoveredPixel.front(), resolution - 1);
}

vec2 Textures::imageShape() const {
    return shapeOf(imageSize);
}

ViewArea Textures::layoutPanel(vec2 viewSize) const {
    const ViewArea room = layoutRoom(viewSize);
    const vec2 extent = home_.max - home_.min;
    const vec2 size = room.fitting(extent * imageShape()).size / extent * layoutZoom;
    const vec2 middle = (home_.min + home_.max) / 2.0F + layoutPan;
    return {room.at(vec2(0.5F)) - vec2(middle.x, 1 - middle.y) * size, size};
}

Camera Textures::layoutCamera(float aspect) const {
    const ViewArea panel = layoutPanel({aspect, 1});
    const vec2 min = panel.fractionAt({0, 1});
    const vec2 max = glm::max(panel.fractionAt({aspect, 0}), min + glm::abs(min) * 1e-6F);
    return {.viewFromWorld = glm::translate(mat4(1), -zAxis),
            .clipFromView = glm::ortho(min.x, max.x, min.y, max.y, 0.0F, 2.0F)};
}

Line Textures::line() const {
    return trace ? static_cast<Line>(std::lround(traceLine)) : Line::Sum;
}

bool Textures::shows(std::string_view view) const {
    if (onFloor()) {
        return view == "picture" || view == (topic == Topic::Detail ? "layers" : "texels");
    }
    return view == "scene" || view == (usesCube() ? "faces" : "layout");
}

std::vector<std::string> Textures::marks(std::string_view /*key*/) const {
    if (!trace || topic != Topic::Filtering) {
        return {};
    }
    return {"uv", "Footprint", "Level", "Texels", "Weights", "Sum"};
}

std::vector<std::string> Textures::front() const {
    switch (topic) {
    case Topic::Coordinates:
        return {"topic", "texture", "wrap", "filter", "flip", "repeats"};
    case Topic::Mapping:
        return {"topic", "model", "texture", "mapping",
                mapping >= Mapping::Cylindrical ? "seam.split" : "edit"};
    case Topic::Filtering:
        return {"topic", "texture", "filter",
                sampler.filter == Filter::Anisotropic ? "anisotropy" : "eye.height", "mips.tint"};
    case Topic::Detail:
        return {"topic", "texture", "detail.texture", "detail.scale", "detail.gain"};
    case Topic::CubeMap:
        return {"topic", "direction", "cube.source", "texture", "cube.flip"};
    case Topic::Reflection:
        break;
    }
    return {"topic", "model", "cube.source", "texture", "sky.follows"};
}

} // namespace pinhole::textures
