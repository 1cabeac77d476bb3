// The formulas under the pictures, with the present numbers in them.
#include "core/notes.h"
#include "core/tex.h"
#include "labs/textures/textures.h"

namespace pinhole::textures {
namespace {

constexpr const char* pseudocode = "uv = interpolate(corners)\n"
                                   "dx, dy = dFdx, dFdy of uv*size\n"
                                   "lod = log2(max(|dx|, |dy|) / N)\n"
                                   "texels = 2×2 round uv, per level\n"
                                   "weights = nearness(u, v, lod)\n"
                                   "colour = sum(weights * texels)";

template <class Held>
std::string shown(const Held& held, int decimals = 2) {
    return tex::value(toValue(held), decimals);
}

Note remark(std::string title, std::string_view words) {
    return formula("", std::move(title), tex::text(words));
}

Note blendNote(const Textures& lab) {
    const Spot& spot = *lab.probed.spot;
    const std::array<vec2, 3> uvs = lab.layout().uvsOf(spot.triangle);
    std::vector<std::string> terms;
    for (int i = 0; i < 3; ++i) {
        // The square's second triangle is A, C and D.
        const int corner =
            lab.topic == Topic::Coordinates && spot.triangle == 1 && i > 0 ? i + 1 : i;
        terms.push_back(
            concat(tex::number(spot.weights[i]),
                   tex::colored(cornerInks.at(corner), tex::column(toValue(uvs.at(i))))));
    }
    return formula("uv", "The uv of the triangle's corners, blended",
                   concat(R"(\begin{bmatrix} u \\ v \end{bmatrix} = )", join(terms, " + "), " = ",
                          tex::column(toValue(*lab.probed.uv), 3)));
}

Note projectionNote(const Textures& lab) {
    const vec3 point = glm::transpose(lab.projector.modelFromProjector()) * *lab.probed.position;
    const std::string x = tex::colored(Ink::X, tex::number(point.x));
    const std::string y = tex::colored(Ink::Y, tex::number(point.y));
    const std::string z = tex::colored(Ink::Z, tex::number(point.z));
    const auto straight = [](const std::string& part) {
        return concat(R"(\frac{)", part, " + 1}{2}");
    };
    const std::string round =
        concat(R"(\frac{1}{2} + \frac{\operatorname{atan2}()", x, ", ", z, ")}{360°}");
    const std::string latitude = concat(R"(\frac{1}{2} + \frac{\arcsin()", y, " / ",
                                        tex::number(glm::length(point)), ")}{180°}");
    const vec2 uv = projected(lab.mapping, point);
    return formula("uv", concat("Projected from (x, y, z) = ", roundedText(toValue(point))),
                   concat(R"(\begin{aligned} u &= )",
                          lab.mapping == Mapping::Planar ? straight(x) : round, " = ",
                          tex::number(uv.x), R"( \\ v &= )",
                          lab.mapping == Mapping::Spherical ? latitude : straight(y), " = ",
                          tex::number(uv.y), R"( \end{aligned})"));
}

Note texelNote(const Textures& lab) {
    const Probed& probed = lab.probed;
    if (!probed.wrappedUv) {
        return remark("Outside 0 to 1", "the border's colour, and no texel");
    }
    // Rounded down, so that 208.96 is not shown as 209 beside texel 208.
    const dvec2 tenths = glm::floor(10.0 * *probed.uv * dvec2(lab.imageSize));
    const bool wraps = texelAt(*probed.uv, lab.imageSize) != *probed.texel;
    return formula("texel",
                   wraps ? "Times the size, then rounded down and wrapped: the texel"
                         : "Times the size, then rounded down: the texel",
                   concat(R"(uv \times )", shown(lab.imageSize), " = ", shown(tenths / 10.0, 1),
                          R"( \to )", shown(*probed.texel)));
}

std::string sides(const Lookup& lookup) {
    return concat(tex::colored(inkOfX, tex::number(lookup.lengths.x)), ", ",
                  tex::colored(inkOfY, tex::number(lookup.lengths.y)));
}

Note footprintNote(const Lookup& lookup) {
    return formula("footprint", "Footprint, in texels",
                   concat(tex::colored(inkOfX, tex::number(lookup.lengths.x)), R"( \times )",
                          tex::colored(inkOfY, tex::number(lookup.lengths.y))));
}

Note samplesNote(const Textures& lab) {
    const dvec2 lengths = lab.probed.lookup.lengths;
    const int longer = lengths.x > lengths.y ? 0 : 1;
    const auto side = [&](int axis) {
        return tex::colored(axis == 0 ? inkOfX : inkOfY, tex::number(lengths[axis]));
    };
    return formula("samples", "Samples: the long side over the short one",
                   concat(R"(N = \min(\lceil )", side(longer), " / ", side(1 - longer),
                          R"(\rceil, )", lab.sampler.maxAnisotropy, ") = ", *lab.probed.samples));
}

Note levelNote(const Textures& lab) {
    const Lookup& lookup = lab.probed.lookup;
    const std::string longer = concat(R"(\max()", sides(lookup), ")");
    const bool shared = lab.sampler.filter == Filter::Anisotropic;
    return formula("lod", "Level of detail",
                   concat(R"(\lambda = \log_2 )",
                          shared ? concat("(", longer, " / ", lookup.places.size(), ")") : longer,
                          " = ", tex::number(lookup.lod)));
}

Note weightsNote(const Textures& lab) {
    const Lookup& lookup = lab.probed.lookup;
    const Cell cell = cellAt(*lab.probed.uv, lab.chain().levels[lookup.taps.front().level].size);
    const auto weight = [&](int x, int y) { return tex::number(cell.weight({x, y})); };
    return formula(
        "weights",
        concat("Weights, for α = ", roundedText(cell.fraction.x),
               " and β = ", roundedText(cell.fraction.y)),
        concat(tex::matrix({{R"((1 - \alpha)\beta)", R"(\alpha\beta)"},
                            {R"((1 - \alpha)(1 - \beta))", R"(\alpha(1 - \beta))"}}),
               " = ", tex::matrix({{weight(0, 1), weight(1, 1)}, {weight(0, 0), weight(1, 0)}})));
}

Note levelsNote(const Lookup& lookup) {
    std::vector<std::string> terms;
    for (const int level : lookup.levels()) {
        terms.push_back(concat(tex::number(lookup.shareOf(level)), R"( \cdot )",
                               tex::text(concat("level ", level))));
    }
    return formula("color", "Blend of the two levels round λ", join(terms, " + "));
}

std::vector<Note> traceNotes(const Textures& lab) {
    const Probed& probed = lab.probed;
    std::vector<Note> notes{
        {.kind = Note::Kind::Code,
         .title = "texture(map, uv)",
         .text = replaceAll(pseudocode, " / N",
                            lab.sampler.filter == Filter::Anisotropic ? " / N" : ""),
         .markedLine = static_cast<int>(lab.line())}};
    switch (lab.line()) {
    case Line::Coordinates:
        notes.push_back(formula("uv", "uv", shown(*probed.uv, 3)));
        break;
    case Line::Footprint:
        notes.push_back(footprintNote(probed.lookup));
        break;
    case Line::Level:
        notes.push_back(formula("lod", "Level of detail", tex::number(*probed.lod)));
        break;
    case Line::Texels:
        notes.push_back(formula("taps", "Texels read", tex::number(*probed.texelsRead)));
        break;
    case Line::Weights:
        for (const int level : probed.lookup.levels()) {
            notes.push_back(formula("weights", concat("Level ", level, " in all"),
                                    tex::number(probed.lookup.shareOf(level))));
        }
        break;
    case Line::Sum:
        notes.push_back(formula("color", "Colour", tex::column(toValue(*probed.color))));
        break;
    }
    return notes;
}

std::vector<Note> filterNotes(const Textures& lab) {
    const Lookup& lookup = lab.probed.lookup;
    if (lab.trace) {
        return traceNotes(lab);
    }
    if (lookup.taps.empty()) {
        return {
            formula("color", "The filter needs levels that do not exist",
                    concat(R"(\operatorname{texture}(\text{map}, uv) = )", shown(lookup.value)))};
    }
    switch (lab.sampler.filter) {
    case Filter::Nearest:
        return {texelNote(lab), formula("uv", "uv", shown(*lab.probed.uv, 3)),
                footprintNote(lookup)};
    case Filter::Bilinear:
        return {weightsNote(lab), footprintNote(lookup)};
    case Filter::Anisotropic:
        return {samplesNote(lab), levelNote(lab)};
    case Filter::Mipmap:
    case Filter::Trilinear:
        break;
    }
    return {levelNote(lab), lookup.levels().size() > 1 ? levelsNote(lookup) : weightsNote(lab)};
}

std::vector<Note> detailNotes(const Textures& lab) {
    const vec3 base = lightOn(lab.probed.lookup.value, lab.chain().encoding);
    const vec3 factor = *lab.probed.detailFactor;
    if (lab.chosenPixel().x < lab.detailFrom()) {
        return {formula("color", "The left half has the first texture alone, in linear light",
                        tex::column(toValue(base)))};
    }
    const vec3 detail = lab.detailGain > 0 ? factor / lab.detailGain : vec3(0);
    return {formula("color", "Texture × gain × detail map, in linear light",
                    concat(tex::column(toValue(base)), R"( \times )", tex::number(lab.detailGain),
                           R"( \times )", tex::column(toValue(detail)), " = ",
                           tex::column(toValue(base * factor))))};
}

std::vector<Note> cubeNotes(const Textures& lab) {
    const Probed& probed = lab.probed;
    if (!probed.facePoint) {
        return {remark("Face", "undefined: there is no direction")};
    }
    const vec3 toward = *probed.direction;
    const FaceAxes& face = cubeFaces.at(probed.facePoint->face);
    const std::string direction = tex::colored(inkOfDirection, shown(toward));
    const auto coordinate = [&](const char* name, vec3 axis, float value) {
        return concat(name, R"( = \frac{1}{2}\left(\frac{)", tex::number(glm::dot(toward, axis)),
                      "}{", tex::number(glm::dot(toward, face.major)), R"(} + 1\right) = )",
                      tex::number(value));
    };
    const auto nameOfAxis = [](vec3 axis) {
        return replaceAll(cubeFaces.at(facePointOf(axis)->face).name, "-", "−");
    };
    std::vector<Note> notes;
    if (lab.topic == Topic::Reflection) {
        notes.push_back(formula(
            "cube.direction", "The ray from the eye, mirrored",
            concat(
                R"(\color{orange}{\vec{R}} = \vec{I} - 2(\vec{I} \cdot \color{purple}{\vec{N}}))",
                R"(\color{purple}{\vec{N}} = )", direction)));
    } else {
        notes.push_back(formula("cube.face", "The component farthest from 0 chooses the face",
                                concat(direction, R"( \to )", tex::text(nameOfAxis(face.major)))));
    }
    notes.push_back(formula("cube.st",
                            concat("On face ", nameOfAxis(face.major), ", s runs along ",
                                   nameOfAxis(face.s), " and t along ", nameOfAxis(face.t)),
                            concat(coordinate("s", face.s, probed.st->x), R"(\qquad )",
                                   coordinate("t", face.t, probed.st->y))));
    return notes;
}

} // namespace

std::vector<Note> Textures::notes() const {
    if (usesCube()) {
        return cubeNotes(*this);
    }
    if (!probed.uv) {
        return {remark("No texture here",
                       onFloor() ? "this pixel sees the sky" : "the model has no triangles")};
    }
    if (onFloor()) {
        return topic == Topic::Detail ? detailNotes(*this) : filterNotes(*this);
    }
    if (topic == Topic::Mapping && isProjection(mapping)) {
        return {projectionNote(*this)};
    }
    return {blendNote(*this), texelNote(*this)};
}

} // namespace pinhole::textures
