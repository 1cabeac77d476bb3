// The formulas under the picture, with the present numbers in them.
#include "core/notes.h"
#include "core/tex.h"
#include "labs/water/water_lab.h"

namespace pinhole::water {
namespace {

using tex::number;

constexpr float pointedWithin = 0.02F; // of k A = 1, where a loop is too small to see

std::string word(Ink ink, std::string_view text) {
    return tex::colored(ink, tex::text(text));
}

template <class Vector>
std::string tuple(Vector vector, int decimals = 2) {
    return tex::value(toValue(vector), decimals);
}

std::vector<Note> blendingNotes(const WaterLab& lab) {
    const bool first = lab.drawOrder == DrawOrder::WaterFirst;
    const std::string water =
        concat("draw(water);  // blended, ", lab.depthWrite ? "writes depth" : "no depth");
    const std::string rest = "draw(land, bed, sky);";
    return {formula("opacity", "Blend with what is there already",
                    concat(number(lab.opacity), R"(\cdot )", word(inkOfRefraction, "blue"), " + ",
                           number(1 - lab.opacity), R"(\cdot )",
                           tex::text(first ? "the clear colour" : "the bed"))),
            {.kind = Note::Kind::Code,
             .key = "draw_order",
             .title = "The order of drawing",
             .text = first ? concat(water, "\n", rest) : concat(rest, "\n", water),
             .markedLine = first ? 0 : 1}};
}

Note mirrorNote(const WaterLab& lab) {
    return formula("eye.mirrored", "The mirrored eye's height",
                   concat("2h - y = 2", R"(\cdot )",
                          tex::colored(inkOfRefraction, tex::factor(lab.level)), " - ",
                          tex::factor(lab.readouts.eye.y), " = ",
                          tex::colored(inkOfReflection, number(lab.readouts.mirroredEye.y))));
}

Note clipNote(const WaterLab& lab) {
    const std::string title = "gl_ClipDistance at the ball";
    if (!lab.readouts.clipPlane) {
        return formula("clip", title, word(Ink::Bad, "no clip plane: everything is drawn"));
    }
    const float distance = *lab.readouts.ballClipDistance;
    const std::string y = tex::colored(inkOfThings, tex::factor(lab.ball.y));
    const std::string h = tex::colored(inkOfRefraction, tex::factor(lab.level));
    std::string sum =
        lab.readouts.submerged ? concat("h - y = ", h, " - ", y) : concat("y - h = ", y, " - ", h);
    if (lab.clipping == Clipping::Custom) {
        sum = concat(tex::colored(inkOfReflection, tuple(*lab.readouts.clipPlane)), R"( \cdot )",
                     tex::colored(inkOfThings, tuple(vec4(lab.ball, 1))));
    }
    return formula("ball", title,
                   concat(sum, " = ", number(distance), R"(\quad )",
                          distance >= 0 ? word(Ink::Good, "kept") : word(Ink::Bad, "clipped")));
}

std::vector<Note> windingNotes(const WaterLab& lab) {
    const mat4 reflection = mirror::reflection(lab.surface());
    return {formula("level", "The mirror's matrix",
                    concat(R"(\det M = \det )", tuple(reflection), " = ",
                           tex::colored(inkOfReflection, number(glm::determinant(reflection))))),
            formula("flip_winding", "Front faces in the reflection pass",
                    lab.flipWinding ? word(Ink::Good, "clockwise")
                                    : word(Ink::Bad, "counter-clockwise"))};
}

Note mixNote(const WaterLab& lab) {
    const float share = *lab.readouts.fresnel * *lab.readouts.shore;
    std::string through = word(inkOfRefraction, "refraction");
    if (const float tint = lab.look.tintShare; tint > 0) {
        through = concat("(", number(1 - tint), R"(\,)", through, " + ", number(tint), R"(\,)",
                         tex::text("tint"), ")");
    }
    return formula("probe.fresnel", "The pixel",
                   concat(tex::colored(inkOfReflection, number(share)), R"(\,)",
                          word(inkOfReflection, "reflection"), " + ",
                          tex::colored(inkOfRefraction, number(1 - share)), R"(\,)", through));
}

Note fresnelNote(const WaterLab& lab) {
    const Readouts& out = lab.readouts;
    const std::string result = tex::colored(inkOfReflection, number(*out.fresnel, 3));
    const std::string angle = concat(number(*out.angle, 1), "°");
    if (lab.look.fresnel == FresnelModel::Constant) {
        return formula("probe.fresnel", "The same at every angle", concat("F = ", result));
    }
    const std::optional<float> beyond =
        optics::refractedCosine(lab.probe->cosine, lab.look.ratio(out.submerged));
    if (!beyond) {
        return formula("probe.fresnel", "Total internal reflection",
                       concat(angle, " > ", number(out.criticalAngle.value_or(90), 1),
                              R"(° \Rightarrow F = )", result));
    }
    const std::string bent = concat(number(glm::degrees(std::acos(*beyond)), 1), "°");
    if (lab.look.fresnel == FresnelModel::Exact) {
        return formula("probe.fresnel", "Fresnel's equations",
                       concat(R"(\theta = )", angle, R"(,\; \theta_t = )", bent,
                              R"(,\; F = (r_s^2 + r_p^2) / 2 = )", result));
    }
    return formula("probe.fresnel",
                   out.submerged ? "Schlick, with the angle in the air" : "Schlick's formula",
                   concat("F = ", number(out.headOn, 3), " + ", number(1 - out.headOn, 3),
                          R"(\,(1 - \cos )", out.submerged ? bent : angle, ")^5 = ", result));
}

Note rippleNote(const WaterLab& lab) {
    return formula("probe.offset", "Strength times the map's reading moves both look-ups",
                   concat(R"(\Delta(u, v) = )", number(lab.look.rippleStrength, 3), R"(\cdot )",
                          tuple(lab.probe->ripple.offset), " = ", tuple(*lab.readouts.offset, 3)));
}

Note glintNote(const WaterLab& lab) {
    if (lab.readouts.submerged) {
        return formula("probe.glint", "The glint", tex::text("none from below"));
    }
    return formula("probe.glint", "The glint",
                   concat(R"(k\,(N \cdot \color{teal}{H})^s = )", number(lab.look.glintStrength),
                          R"(\cdot )", number(std::max(*lab.readouts.nDotH, 0.0F), 6), "^{",
                          number(lab.look.shininess, 0),
                          "} = ", tex::colored(inkOfThings, number(*lab.readouts.glint))));
}

Note absorptionNote(const WaterLab& lab) {
    return formula("probe.path", "Red, green and blue left after the path through water",
                   concat(R"(T = \exp(-)", tuple(lab.look.absorption), R"( \cdot )",
                          tex::colored(inkOfRefraction, number(*lab.readouts.path)),
                          ") = ", tuple(*lab.readouts.transmittance)));
}

std::vector<Note> waveNotes(const WaterLab& lab) {
    const Wave& wave = lab.waves.front();
    const bool gerstner = lab.waveShape == WaveShape::Gerstner;
    const bool single = lab.waves.size() == 1;
    const std::string amplitude = number(wave.amplitude);
    const float steepness = lab.readouts.steepness;
    std::string verdict;
    if (gerstner && single && std::abs(steepness - 1) <= pointedWithin) {
        verdict = R"(\quad )" + word(Ink::Good, "comes to a point");
    } else if (gerstner && steepness > 1) {
        verdict = R"(\quad )" + word(Ink::Bad, single ? "it loops" : "they can loop");
    }
    return {formula("cork", single ? "The water that rests at x₀" : "The first wave",
                    concat(R"(\theta = )", number(wave.number()), R"(\,x_0 - )",
                           number(wave.frequency()), R"(\,t \quad x = x_0)",
                           gerstner ? concat(" - ", amplitude, R"(\sin\theta)") : "",
                           R"( \quad y = h + )", amplitude, R"(\cos\theta)")),
            formula("waves.steepness", "Steepness",
                    concat(single ? concat("k A = ", number(wave.number()), R"(\cdot )", amplitude)
                                  : R"(\sum k A)",
                           " = ", number(steepness), verdict)),
            formula("cork", "The cork, from its place of rest",
                    tex::colored(inkOfThings, tuple(lab.readouts.cork -
                                                    vec3(lab.cork.x, lab.level, lab.cork.y))))};
}

} // namespace

std::vector<Note> WaterLab::notes() const {
    if (stage == Layer::Blending) {
        return blendingNotes(*this);
    }
    if (stage == Layer::Reflection && beside == Beside::Reflection) {
        return windingNotes(*this);
    }
    if (stage == Layer::Reflection && beside != Beside::Textures) {
        return {mirrorNote(*this), clipNote(*this)};
    }
    if (stage == Layer::Waves) {
        return waveNotes(*this);
    }
    if (!probe) {
        return {formula("probe", "The probe", tex::text("is on dry land: point at the water"))};
    }
    if (stage <= Layer::Mixing) {
        return {mixNote(*this)};
    }
    if (stage == Layer::Fresnel) {
        return {fresnelNote(*this), mixNote(*this)};
    }
    if (stage == Layer::Depth) {
        return {fresnelNote(*this), absorptionNote(*this)};
    }
    return {stage == Layer::Ripples ? rippleNote(*this) : glintNote(*this), fresnelNote(*this)};
}

} // namespace pinhole::water
