#include "labs/shaders/programs.h"

namespace pinhole::shaders {
namespace {

using glsl::Part;

constexpr size_t mostRemembered = 16;

std::string_view keyOf(Part part, std::string_view passKey) {
    switch (part) {
    case Part::Vertex:
        return "vertex";
    case Part::Geometry:
        return "geometry";
    case Part::Common:
        return "common";
    default:
        return passKey;
    }
}

Problem problemOf(Problem::Kind kind, const glsl::Remark& remark, std::string_view passKey,
                  const Texts& texts) {
    const std::string key(keyOf(remark.origin.part, passKey));
    const std::string& path = texts.named(key).path;
    return {kind, key, {path == "none" ? key : path, remark.origin.line}, remark.text};
}

bool isStock(const File<ShaderText>& file) {
    return file.path.starts_with("example:") && !file->edited;
}
bool isEmpty(const File<ShaderText>& file) {
    return glsl::tokenize(file->text).empty();
}

glsl::Sources sourcesOf(const Texts& texts, std::string_view key, const Model* model) {
    glsl::Sources sources{.fragment = texts.named(key)->text, .common = texts.common->text};
    if (key == "fragment" && model != nullptr) {
        sources.projectsUvs = model->mesh.uvs.empty();
        sources.vertex = texts.vertex->text + "\n"; // so that an empty one is an error
        sources.geometry = texts.geometry->text;
        sources.fillsGaps =
            isStock(texts.fragment) || (isStock(texts.vertex) && sources.geometry.empty());
    }
    return sources;
}

void addRemarks(const Step& step, const Texts& texts, std::vector<Problem>& problems) {
    const glsl::Recipe& recipe = step.program->recipe();
    const auto add = [&](Problem::Kind kind, const std::vector<glsl::Remark>& remarks) {
        for (const glsl::Remark& remark : remarks) {
            problems.push_back(problemOf(kind, remark, step.key, texts));
        }
    };
    for (const Part part : {Part::Vertex, Part::Geometry, Part::Fragment}) {
        if (const glsl::Shader* shader = recipe.stage(part)) {
            add(Problem::Kind::Dated, shader->dated);
        }
    }
    add(Problem::Kind::Note, recipe.notes());
}

} // namespace

std::vector<Step> Programs::steps() const {
    std::vector<Step> all{buffer, main, post};
    std::erase_if(all, [](const Step& step) { return !step.program; });
    return all;
}

Samplers Programs::samplers() const {
    std::vector<OwnUniform> uniforms;
    for (const Step& step : steps()) {
        std::ranges::copy(ownUniforms(*step.program), std::back_inserter(uniforms));
    }
    // In a second pass, channel 0 is the first one's picture.
    if (post.program &&
        std::ranges::any_of(ownUniforms(*post.program), [](const OwnUniform& uniform) {
            return uniform.slot.base == gpu::UniformSlot::Base::Sampler;
        })) {
        uniforms.push_back({{.name = "iChannel0", .base = gpu::UniformSlot::Base::Sampler}});
    }
    return assignChannels(uniforms);
}

std::vector<Problem> Stopped::problems(const Texts& texts) const {
    std::vector<Problem> all;
    all.reserve(remarks.size());
    for (const glsl::Remark& remark : remarks) {
        all.push_back(
            problemOf(overrun ? Problem::Kind::Overrun : Problem::Kind::Error, remark, key, texts));
    }
    return all;
}

Step Compiler::compile(gpu::Device& device, const glsl::Sources& sources, std::string_view key) {
    if (const auto found = std::ranges::find(recent_, sources, &Outcome::sources);
        found != recent_.end()) {
        recent_.splice(recent_.begin(), recent_, found);
    } else {
        Outcome outcome{sources};
        try {
            outcome.program = std::make_shared<sandbox::UserProgram>(device, sources);
        } catch (const sandbox::Failure& failure) {
            outcome.failure = failure;
        }
        recent_.push_front(std::move(outcome));
        recent_.resize(std::min(recent_.size(), mostRemembered));
    }
    if (recent_.front().failure) {
        throw Stopped(key, *recent_.front().failure);
    }
    return {recent_.front().program, key};
}

std::optional<Programs> Compiler::build(gpu::Device& device, const Texts& texts, const Model* model,
                                        std::vector<Problem>& problems) {
    Programs programs;
    std::vector<Problem> found;
    for (Step* step : {&programs.main, &programs.buffer, &programs.post}) {
        try {
            if (step == &programs.main || !isEmpty(texts.named(step->key))) {
                *step = compile(device, sourcesOf(texts, step->key, model), step->key);
                addRemarks(*step, texts, found);
            }
        } catch (const Stopped& stopped) {
            std::ranges::copy(stopped.problems(texts), std::back_inserter(found));
        }
    }
    if (programs.main.program && model != nullptr && model->mesh.uvs.empty() &&
        !isStock(texts.fragment) && !programs.samplers().empty()) {
        found.push_back({Problem::Kind::Note,
                         "model",
                         {"model"},
                         "it has no texture coordinates, so they are projected from the front"});
    }
    // The common text is compiled with each pass, and would be blamed each time.
    for (const Problem& problem : found) {
        if (std::ranges::count(problems, problem) == 0) {
            problems.push_back(problem);
        }
    }
    return std::ranges::any_of(found, &Problem::fatal) ? std::nullopt : std::optional(programs);
}

Step Compiler::watching(gpu::Device& device, const Workbench& lab) {
    const auto stage = static_cast<size_t>(lab.watchedStage);
    const std::string_view key = textKeys.at(std::max(stage, static_cast<size_t>(Part::Fragment)));
    const auto part = static_cast<Part>(std::min(stage, static_cast<size_t>(Part::Fragment)));
    if (isEmpty(lab.texts.named(textKeys.at(stage))) || (lab.flat() && part != Part::Fragment)) {
        throw Stopped(
            key,
            sandbox::Failure(
                {{{}, concat("no ", textKeys.at(stage), " shader runs in this picture")}}, false));
    }
    glsl::Sources sources = sourcesOf(lab.texts, key, lab.flat() ? nullptr : &*lab.model);
    sources.watch = {part, lab.watchedLine, lab.watch};
    return compile(device, sources, key);
}

std::vector<Knob> knobsOf(const Programs& programs, const Workbench& lab) {
    const Samplers samplers = programs.samplers();
    std::vector<Knob> knobs;
    for (const Step& step : programs.steps()) {
        for (const auto& [slot, origin] : ownUniforms(*step.program)) {
            const std::vector<std::string_view> lines =
                split(lab.texts.named(keyOf(origin.part, step.key))->text, "\n");
            Knob knob = knobFor(
                slot,
                origin.line >= 1 && origin.line <= std::ssize(lines) ? lines[origin.line - 1] : "",
                lab.knobs);
            if (knob.kind == Knob::Kind::Texture) {
                const int channel = samplers.at(slot.name);
                if ((programs.buffer.program && channel == lab.feedback) ||
                    (step == programs.post && channel == 0)) {
                    continue; // it reads another pass
                }
                knob.value = {static_cast<double>(channel)};
            }
            if (std::ranges::count(knobs, knob.name, &Knob::name) == 0) {
                knobs.push_back(std::move(knob));
            }
        }
    }
    return knobs;
}

} // namespace pinhole::shaders
