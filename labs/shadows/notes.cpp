// The formulas under the picture, with the present numbers in them.
#include "core/notes.h"
#include "core/tex.h"
#include "core/text.h"
#include "labs/shadows/shadows.h"

namespace pinhole::shadows {
namespace {

std::string length(double value) {
    return tex::number(value, 3);
}

/// The point's distance, less the bias, against a stored one.
std::string comparison(const ShadowsLab& lab, float stored, bool lit) {
    const ProbeReadouts& probe = lab.probed;
    const char* passed = probe.verdict == Verdict::Unlit ? "not hidden" : "lit";
    return concat(tex::colored(inkOfPoint, length(probe.distance)), " - ",
                  tex::factor(probe.bias, 3), lit ? R"( \le )" : " > ",
                  tex::colored(inkOfStored, length(stored)), R"( \;\Rightarrow\; )",
                  lit ? tex::colored(inkOfLight, tex::text(passed)) : tex::text("shadow"));
}

Note comparisonNote(const ShadowsLab& lab) {
    const Lookup& lookup = lab.judgement.lookup;
    if (!lookup.mapped) {
        return formula("probe", "The probe is outside the map",
                       tex::text("nothing to compare with, so it counts as lit"));
    }
    if (lookup.taps.size() == 1) {
        return formula("probe", "Point − bias against the stored distance",
                       comparison(lab, *lab.probed.storedDistance, lookup.light > 0));
    }
    if (lab.maps.blurred()) {
        return formula(
            "probe", "Point − bias against the mean of the depths",
            comparison(lab, lab.distanceAt(lookup.cascade, lookup.meanStored), lookup.light > 0));
    }
    const std::string light = tex::colored(inkOfLight, tex::number(lookup.light));
    if (lab.setup.bilinear) {
        return formula("probe", "Compare with each texel, and blend the answers",
                       concat(R"(\sum w_i \cdot )", tex::text("lit"), "_i = ", light));
    }
    return formula("probe", "Compare with each texel, and average the answers",
                   concat(R"(\frac{)", std::ranges::count(lookup.taps, true, &Tap::lit),
                          tex::text(" lit"), "}{", lookup.taps.size(), tex::text(" taps"),
                          "} = ", light));
}

Note codeNote(const ShadowsLab& lab) {
    return {.kind = Note::Kind::Code,
            .key = "phase",
            .title = "Two passes",
            .text = "draw the scene from the light\n"
                    "  map = the nearest depths\n"
                    "for each pixel: p = M * point\n"
                    "  stored = map[p.xy]\n"
                    "  lit = p.z - bias <= stored",
            .markedLine = lab.phaseNumber};
}

/// Works out the bias that the comparison subtracts. A lift along the normal brings the point
/// nearer to the light by only cos θ of its length.
std::vector<Note> biasNotes(const ShadowsLab& lab) {
    const Lookup& lookup = lab.judgement.lookup;
    const ShadowBias& bias = lab.setup.bias;
    const std::string width = length(lookup.texelWidth);
    const bool slid = bias.constant > 0 || bias.slope > 0;
    std::vector<Note> notes;
    if (slid) {
        notes.push_back(formula(
            "bias.constant", "Toward the light: constant + slope · texel · tan θ",
            concat(length(bias.constant), " + ", tex::number(bias.slope), R"( \cdot )", width,
                   R"( \cdot )", tex::number(lookup.tangent), " = ", length(lookup.toward))));
    }
    if (bias.normal > 0) {
        const double total = lookup.toward + lookup.lift * cosDegrees(lab.probed.angle);
        notes.push_back(formula(
            "bias.normal", concat(slid ? "Plus" : "From", " the lift: normal · texel · cos θ"),
            concat(slid ? length(lookup.toward) + " + " : "", tex::number(bias.normal),
                   R"( \cdot )", width, R"( \cdot \cos )", tex::number(lab.probed.angle, 0),
                   "° = ", length(total))));
    }
    if (!notes.empty() && lab.setup.light.kind == LightKind::Spot) {
        notes.back().text +=
            concat(R"(,\; )", length(lab.probed.bias), tex::text(" along the axis"));
    }
    return notes;
}

Note footprintNote(const ShadowsLab& lab) {
    const ProbeReadouts& probe = lab.probed;
    const int resolution = lab.setup.resolution;
    const float width = lab.judgement.lookup.texelWidth;
    std::string text = concat(R"(\frac{)", tex::number(width * static_cast<float>(resolution)),
                              "}{", resolution, "} = ", length(width));
    if (probe.texelLength) {
        text += concat(R"(\quad \frac{)", length(width), R"(}{\cos )", tex::number(probe.angle, 0),
                       "°} = ", length(*probe.texelLength));
    }
    return formula("resolution", "A texel's width and length", std::move(text));
}

Note spotDepthNote(const ShadowsLab& lab) {
    const LightFrustum& frustum = lab.maps.frustum(0);
    const float distance = *lab.probed.storedDistance;
    const std::string nearest = concat("1/", tex::number(frustum.nearPlane));
    return formula("spot.near", "Depth follows 1 / distance",
                   concat(R"(\frac{)", nearest, " - 1/",
                          tex::colored(inkOfStored, tex::number(distance)), "}{", nearest, " - 1/",
                          tex::number(frustum.farPlane),
                          "} = ", tex::colored(inkOfStored, length(*lab.probed.storedDepth))));
}

Note cascadesNote(const ShadowsLab& lab) {
    std::vector<std::vector<std::string>> rows{{tex::text("ends at")}, {tex::text("texel")}};
    const ShadowPlan& plan = lab.maps.plan();
    for (size_t i = 0; i < plan.cascades.size(); ++i) {
        const auto& [frustum, end] = plan.cascades[i];
        const Ink ink = inksOfCascades.at(i);
        rows[0].push_back(tex::colored(ink, tex::number(end, 1)));
        rows[1].push_back(tex::colored(ink, length(frustum.texelWidth(vec3(0), plan.resolution))));
    }
    return formula("cascades", "Each cascade",
                   concat(R"(\begin{matrix})", join(rows[0], " & "), R"( \\ )",
                          join(rows[1], " & "), R"(\end{matrix})"));
}

} // namespace

std::vector<Note> ShadowsLab::notes() const {
    switch (beside) {
    case Beside::LightAndMap:
        if (phase() < Phase::Compare) {
            return {codeNote(*this)};
        }
        return {comparisonNote(*this), codeNote(*this)};
    case Beside::Section: {
        std::vector<Note> notes = biasNotes(*this);
        notes.insert(notes.begin(), comparisonNote(*this));
        return notes;
    }
    case Beside::Taps:
        return {comparisonNote(*this)};
    case Beside::Map:
    case Beside::Player:
    case Beside::Nothing:
        break;
    }
    if (setup.cascaded()) {
        return {cascadesNote(*this)};
    }
    if (!judgement.lookup.mapped) {
        return {comparisonNote(*this)};
    }
    if (setup.light.kind == LightKind::Spot) {
        return {spotDepthNote(*this), footprintNote(*this)};
    }
    return showTexels ? std::vector{footprintNote(*this)} : std::vector{comparisonNote(*this)};
}

} // namespace pinhole::shadows
