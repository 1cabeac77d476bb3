#include "labs/shaders/workbench.h"

#include "glsl/tokens.h"
#include "labs/shaders/supplied.h"

namespace pinhole::shaders {

const File<ShaderText>& Texts::named(std::string_view key) const {
    const std::array all{&vertex, &geometry, &fragment, &post, &buffer, &common};
    return *all.at(std::ranges::find(textKeys, key) - textKeys.begin());
}

// This and readTexts() go by the words alone, so that their answers hold while a line is half
// typed.
bool Texts::wantCanvas() const {
    const glsl::Tokens tokens = glsl::tokenize(fragment->text);
    const auto has = [&](std::string_view word) {
        return std::ranges::count(tokens, word, &glsl::Token::text) > 0;
    };
    bool hasInputs = has("varying");
    for (size_t i = 0; i < tokens.size(); ++i) {
        hasInputs = hasInputs || (tokens[i] == "in" &&
                                  !glsl::tokenAt(tokens, i - 1).isAnyOf({"(", ",", "const"}));
    }
    const bool ownVertices =
        vertex.path != Texts().vertex.path || vertex->edited || !geometry->text.empty();
    return has("mainImage") || (has("gl_FragCoord") && !hasInputs && !ownVertices);
}

void Workbench::readTexts() {
    wantsCanvas_ = texts.wantCanvas();
    usesTime_ = !glsl::tokenize(texts.buffer->text).empty();
    usesLight_ = false;
    for (const std::string_view key : textKeys) {
        for (const glsl::Token& token : glsl::tokenize(texts.named(key)->text)) {
            usesLight_ =
                usesLight_ || token.isAnyOf({"gl_LightSource", "Light"}); // as in light.position
            if (const std::optional<Supplied> supplied = suppliedAs(token.text)) {
                usesTime_ = usesTime_ || changesWithTime(*supplied);
                usesLight_ = usesLight_ || *supplied == Supplied::LightPosition ||
                             *supplied == Supplied::LightInView;
            }
        }
    }
}

uint64_t Workbench::fingerprint() const {
    Hash hash;
    for (const std::string_view key : textKeys) {
        hash.add(texts.named(key)->fingerprint);
    }
    return hash.value();
}

void Workbench::validate() const {
    parseKnobs(uniforms);
}

void Workbench::refresh() {
    if (std::exchange(read_, fingerprint()) != fingerprint()) {
        readTexts();
    }
    if (parsedUniforms_ != uniforms) {
        knobs = parseKnobs(uniforms);
        parsedUniforms_ = uniforms;
    }
    flat_ = surface == Surface::Auto ? wantsCanvas_ : surface == Surface::Canvas;
    time = frame * secondsPerTick;
    vertices = static_cast<int>(model->mesh.positions.size());
    triangles = static_cast<int>(model->triangleCount());
}

mat4 Workbench::worldFromModel(double seconds) const {
    return glm::rotate(
        mat4(1), static_cast<float>(glm::radians(std::fmod(turn + spin * seconds, 360.0))), yAxis);
}

bool Workbench::shows(std::string_view view) const {
    return view == "goal" ? hasGoal() : view == (flat_ ? "canvas" : "scene");
}

std::vector<Handle> Workbench::handles(std::string_view view) const {
    if (view != "scene" || !usesLight()) {
        return {};
    }
    return {{.key = "light", .position = light, .ink = Ink::Orange}};
}

std::vector<Assignment> Workbench::pointAt(const Pointer& pointer) const {
    if (pointer.view == "goal") {
        return {};
    }
    const vec2 at = glm::clamp(
        vec2(pointer.position.x, pointer.size.y - pointer.position.y) / pointer.size, 1e-4F, 1.0F);
    // As at Shadertoy: z is positive while the button is down, and w only until the mouse moves.
    switch (pointer.event) {
    case Pointer::Event::Hover:
        return watch.empty() ? std::vector<Assignment>()
                             : std::vector<Assignment>{{"watch.at", toValue(at)}};
    case Pointer::Event::Press:
        return {{"mouse", toValue(vec4(at, at))}};
    case Pointer::Event::Drag:
        return {{"mouse", toValue(vec4(at, std::abs(mouse.z), -std::abs(mouse.w)))}};
    case Pointer::Event::Release:
        return {{"mouse", toValue(vec4(mouse.x, mouse.y, -std::abs(mouse.z), -std::abs(mouse.w)))}};
    default:
        return {};
    }
}

std::vector<Note> Workbench::notes() const {
    std::string lines;
    if (usesTime_) {
        lines += concat(flat_ ? "iTime" : "time", " = ", roundedText(time, 1), "\n");
    }
    if (usesLight()) {
        lines += concat("lightPosition =\n  ", roundedText(toValue(light), 1), "\n");
    }
    if (lines.empty()) {
        return {};
    }
    return {{.kind = Note::Kind::Code,
             .key = "light",
             .title = "Supplied",
             .text = std::string(trim(lines))}};
}

std::vector<std::string> Workbench::front() const {
    if (flat_) {
        return {"example", std::string(knobsKey)};
    }
    return {"example", "model", std::string(knobsKey), "vertices", "triangles"};
}

} // namespace pinhole::shaders
