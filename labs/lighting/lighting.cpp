#include "labs/lighting/lighting.h"

namespace pinhole::lighting {
namespace {

Readouts readoutsOf(const Setup& setup, const Fragment& fragment) {
    const Shade& lit = fragment.lit;
    const auto& [n, l, v, r, h] = lit.directions;
    const Facets facets = facetsOf(lit.material, lit.directions);
    const Terms& terms = fragment.terms;
    const vec3 pixel = setup.pixelOf(terms.sum());
    const bool nearby = setup.light.kind != LightKind::Directional;
    return {.position = fragment.position,
            .weights = fragment.weights,
            .uv = fragment.uv,
            .n = n,
            .l = l,
            .v = v,
            .r = r,
            .h = h,
            .normalLength = glm::length(n),
            .nDotL = glm::dot(n, l),
            .rDotV = glm::dot(r, v),
            .nDotH = glm::dot(n, h),
            .phong = highlight(Reflection::Phong, lit.directions, lit.material.shininess),
            .blinn = highlight(Reflection::Blinn, lit.directions, lit.material.shininess),
            .distance = nearby ? std::optional(lit.arrival.distance) : std::nullopt,
            .attenuation = lit.arrival.attenuation,
            .cone = lit.arrival.cone,
            .strength = lit.arrival.strength,
            .d = facets.d,
            .g = facets.g,
            .f = facets.f,
            .emissive = terms.emissive,
            .ambient = terms.ambient,
            .diffuse = terms.diffuse,
            .specular = terms.specular,
            .sum = terms.sum(),
            .pixel = pixel};
}

} // namespace

void LightingLab::changed(std::string_view key) {
    // Whoever chooses a file wants to see it.
    if (key == "model") {
        shape = SubjectKind::Model;
    } else if (key == "normal_map") {
        setup.maps.useNormals = true;
    } else if (key == "color_map") {
        setup.maps.useColors = true;
    }
}

void LightingLab::refresh() {
    if (subject.recipe != Subject::recipeOf(shape, detail, *model)) {
        subject = Subject(shape, detail, *model);
    }
    hit = subject.tree.nearest(hovering && !pinned ? hovered : probe);
    fragment.reset();
    readouts = {};
    if (!hit) {
        return;
    }
    constexpr float margin = 1e-3F; // so that the surface does not hide itself
    const vec3 toPoint = hit->blend(subject.mesh.positions) - eyePosition();
    inSight = !subject.tree.cast({eyePosition(), normalizeOr(toPoint, yAxis)},
                                 glm::length(toPoint) - margin);
    fragment = probedWith(setup);
    readouts = readoutsOf(setup, *fragment);
    readouts.triangles = static_cast<int>(subject.mesh.indices.size() / 3);

    Setup best = setup;
    best.shading = Shading::Pixel;
    best.normalize = true;
    best.maps.useNormals = setup.mapsNormals();
    best.maps.useColors = setup.mapsColors();
    const vec3 wanted = best.pixelOf(probedWith(best).terms.sum());
    const vec3 error = glm::abs(*readouts.pixel - wanted);
    readouts.error = std::max({error.r, error.g, error.b});
}

bool LightingLab::shows(std::string_view view) const {
    return view == "scene" || view == besideKeys.at(static_cast<size_t>(beside));
}

std::vector<std::string> LightingLab::front() const {
    const bool facets = setup.reflection == Reflection::Microfacet;
    const std::string width = facets ? "material.roughness" : "material.shininess";
    switch (beside) {
    case Beside::Terms:
        return {"beside", "terms.emissive", "terms.ambient", "terms.diffuse", "terms.specular"};
    case Beside::Shadings:
        return {"beside", "shading", shape == SubjectKind::Model ? "shape" : "detail", "wireframe",
                "normalize"};
    case Beside::Reflections:
        return {"beside", "reflection", "material.shininess", "material.roughness",
                "material.metallic"};
    case Beside::Gammas:
        return {"beside", "gamma", "material.color", "light.intensity"};
    case Beside::Falloff:
        if (setup.light.kind == LightKind::Spot) {
            return {"beside", "light.kind", "light.intensity", "spot.inner", "spot.outer"};
        }
        return {"beside", "light.kind", "light.constant", "light.linear", "light.quadratic"};
    case Beside::Map:
        return {"beside", "normal_map", "normal_map.on", "normal_map.strength",
                "normal_map.flip_green"};
    case Beside::Lobe:
    case Beside::CloseUp:
    case Beside::Nothing:
        break;
    }
    return {"beside", "shape", "reflection", width, "light.kind"};
}

} // namespace pinhole::lighting
