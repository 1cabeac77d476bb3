#include "labs/shaders/inputs.h"

#include "core/encoding.h"
#include "labs/shaders/supplied.h"
#include "render/toolbox.h"
#include "sandbox/clocks.h"

#include <set>

namespace pinhole::shaders {
namespace {

using Base = gpu::UniformSlot::Base;

bool isSampler(const gpu::UniformSlot& slot) {
    return slot.base == Base::Sampler || slot.base == Base::SamplerCube;
}

/// A name such as `view` counts only on a uniform of the right sort that has no value of its own.
std::optional<Supplied> suppliedTo(const gpu::UniformSlot& slot) {
    const std::optional<Supplied> supplied = suppliedAs(slot.name);
    if (!supplied || !slot.initial.empty()) {
        return std::nullopt;
    }
    const bool wantsMatrix = *supplied <= Supplied::NormalMatrix;
    const bool wantsSampler =
        *supplied >= Supplied::SceneColor && *supplied <= Supplied::ModelTexture;
    const bool fits =
        wantsSampler ? slot.base == Base::Sampler
                     : !isSampler(slot) && (wantsMatrix ? slot.columns > 2 : slot.columns == 1);
    return fits ? supplied : std::nullopt;
}

std::optional<int> channelInName(std::string_view name) {
    const bool named = name.size() == 9 && name.starts_with("iChannel") && name[8] >= '0' &&
                       name[8] < '0' + channelCount;
    return named ? std::optional(name[8] - '0') : std::nullopt;
}

/// Rows to columns, or back, of each matrix in a list.
Numbers transposed(Numbers numbers, int side) {

    for (int first = 0; first + side * side <= std::ssize(numbers); first += side * side) {
        for (int row = 0; row < side; ++row) {
            for (int column = 0; column < row; ++column) {
                std::swap(numbers[first + row * side + column],
                          numbers[first + column * side + row]);
            }
        }
    }
    return numbers;
}

/// The top left corner of the matrix, column by column.
Numbers columnsOf(const mat4& matrix, int side) {
    Numbers numbers;
    for (int i = 0; i < side * side; ++i) {
        numbers.push_back(matrix[i / side][i % side]);
    }
    return numbers;
}

bool nameHas(const gpu::UniformSlot& slot, std::initializer_list<std::string_view> words) {
    const std::string name = lower(slot.name);
    return std::ranges::any_of(
        words, [&](std::string_view word) { return name.find(word) != std::string::npos; });
}

bool isColor(const gpu::UniformSlot& slot) {
    return slot.base == Base::Float && slot.rows >= 3 && slot.columns == 1 &&
           nameHas(slot, {"color", "colour", "tint", "albedo", "ambient", "diffuse", "specular"});
}

/// Elsewhere a program would set a uniform that has no initialiser. GL's zero would leave most
/// models black.
Numbers firstGuess(const gpu::UniformSlot& slot) {
    if (slot.columns > 1) {
        return columnsOf(mat4(1), slot.columns);
    }
    Numbers value(slot.rows, nameHas(slot, {"shininess"}) ? 32 : 0);
    if (isColor(slot)) {
        std::fill_n(value.begin(), 3, nameHas(slot, {"ambient"}) ? 0.3 : 0.8);
        std::fill(value.begin() + 3, value.end(), 1);
    }
    return value;
}

/// As the user types it, a matrix row by row: what they gave, or else its initialiser.
Numbers valueOf(const gpu::UniformSlot& slot, const KnobValues& given) {
    Numbers value =
        slot.initial.empty() ? firstGuess(slot) : transposed(slot.initial, slot.columns);
    std::ranges::transform(value, value.begin(), [](double number) {
        return std::isfinite(number) ? widen(static_cast<float>(number)) : 0;
    });
    value.resize(static_cast<size_t>(slot.count) * slot.rows * slot.columns);
    if (const auto found = given.find(slot.name); found != given.end()) {
        std::copy_n(found->second.begin(), std::min(value.size(), found->second.size()),
                    value.begin());
    }
    return value;
}

const gpu::Texture* channel(const Inputs& inputs, int index, bool cube) {
    if (!cube && inputs.sceneColor != nullptr && index == 0) {
        return inputs.sceneColor;
    }
    if (!cube && inputs.buffer != nullptr && index == inputs.lab.feedback) {
        return inputs.buffer;
    }
    constexpr std::array filters{gpu::Filter::Nearest, gpu::Filter::Linear, gpu::Filter::Trilinear};
    const gpu::TextureDescription description{
        .label = concat("channel ", index),
        .filter = filters.at(static_cast<size_t>(inputs.lab.filter)),
        .wrap = inputs.lab.wrap == Workbench::Wrap::Repeat ? gpu::Wrap::Repeat : gpu::Wrap::Clamp,
        .cube = cube};
    const Bitmap& bitmap = *inputs.lab.channels.at(index);
    if (!cube || bitmap.image.size.x == bitmap.image.size.y) {
        return &inputs.toolbox.texture(bitmap, description);
    }
    Image square{ivec2(256)}; // as a cube's faces must be
    for (int i = 0; i < std::ssize(square.pixels); ++i) {
        const ivec2 from =
            ivec2(i % square.size.x, i / square.size.x) * bitmap.image.size / square.size;
        square.pixels[i] = bitmap.image.at(from.x, from.y);
    }
    return &inputs.toolbox.texture(Bitmap(square), description);
}

mat4 matrixFor(Supplied supplied, const Camera& camera, const mat4& worldFromModel) {
    switch (supplied) {
    case Supplied::ViewFromWorld:
        return camera.viewFromWorld;
    case Supplied::ClipFromView:
        return camera.clipFromView;
    case Supplied::ClipFromWorld:
        return camera.clipFromWorld();
    case Supplied::ClipFromModel:
        return camera.clipFromWorld() * worldFromModel;
    case Supplied::ViewFromModel:
        return camera.viewFromWorld * worldFromModel;
    case Supplied::NormalFromModel:
        return {normalMatrix(worldFromModel)};
    case Supplied::NormalMatrix:
        return {normalMatrix(camera.viewFromWorld * worldFromModel)};
    default:
        return worldFromModel;
    }
}

Numbers numbersFor(Supplied supplied, const Inputs& inputs, ivec2 size) {
    const auto all = [](vec4 vector) { return Numbers{vector.x, vector.y, vector.z, vector.w}; };
    const mat4& projection = inputs.camera.clipFromView;
    switch (supplied) {
    case Supplied::Eye:
        return all({inputs.camera.eye(), 1});
    case Supplied::LightPosition:
        return all({inputs.lab.light, 1});
    case Supplied::LightInView:
        return all(inputs.camera.viewFromWorld * vec4(inputs.lab.light, 1));
    case Supplied::LightColor:
        return all({inputs.lab.lightColor, 1});
    case Supplied::NearPlane:
        return {projection[3][2] / (projection[2][2] - 1)};
    case Supplied::FarPlane:
        return {projection[3][2] / (projection[2][2] + 1)};
    case Supplied::Resolution:
        return all({size, 1, 1});
    case Supplied::Mouse:
        return all(inputs.mouse * vec4(size, size));
    case Supplied::SampleRate:
        return {44100};
    case Supplied::TimeDelta:
        return {secondsPerTick};
    case Supplied::FrameRate:
        return {ticksPerSecond};
    case Supplied::Frame:
        return {static_cast<double>(inputs.frame)};
    case Supplied::Date:
        return all(inputs.lab.date == vec4(0) ? sandbox::today()
                                              : inputs.lab.date + vec4(0, 0, 0, inputs.time));
    case Supplied::ChannelResolution: {
        Numbers sizes;
        for (int i = 0; i < channelCount; ++i) {
            const dvec2 texels(channel(inputs, i, false)->description().size);
            sizes.insert(sizes.end(), {texels.x, texels.y, 1});
        }
        return sizes;
    }
    default:
        return {inputs.time};
    }
}

/// The last two numbers of the comment, if only "to", ".." or a comma stands between them.
std::optional<Range> rangeIn(std::string_view line) {
    std::string comment =
        plainPunctuation(std::string(line.substr(std::min(line.find("//"), line.size()))));
    for (const char* mark : {"..", ",", "[", "]", "(", ")", ":", ";", "//", " to "}) {
        comment = replaceAll(comment, mark, " ");
    }
    const std::vector<std::string_view> pieces = words(comment);
    for (size_t i = pieces.size(); i >= 2; --i) {
        const std::optional<double> low = parseNumber(pieces[i - 2]);
        const std::optional<double> high = parseNumber(pieces[i - 1]);
        if (low && high && *low < *high && *low >= -1e6 && *high <= 1e6) {
            return Range{*low, *high};
        }
    }
    return std::nullopt;
}

} // namespace

gpu::UniformValue Inputs::operator()(const gpu::UniformSlot& slot, const sandbox::Job::Batch& batch,
                                     ivec2 size) const {
    const std::optional<Supplied> supplied = suppliedTo(slot);
    if (isSampler(slot)) {
        const gpu::Texture* own = supplied == Supplied::SceneDepth     ? sceneDepth
                                  : supplied == Supplied::ModelTexture ? batch.texture
                                                                       : nullptr;
        const auto assigned = samplers.find(slot.name);
        const int index =
            channelInName(slot.name).value_or(assigned != samplers.end() ? assigned->second : 0);
        return own != nullptr ? own : channel(*this, index, slot.base == Base::SamplerCube);
    }
    if (!supplied) {
        return slot.columns > 1 ? transposed(valueOf(slot, lab.knobs), slot.columns)
                                : valueOf(slot, lab.knobs);
    }
    return slot.columns > 1
               ? columnsOf(matrixFor(*supplied, camera, lab.worldFromModel(time)), slot.columns)
               : numbersFor(*supplied, *this, size);
}

std::vector<OwnUniform> ownUniforms(const sandbox::UserProgram& program) {
    std::vector<OwnUniform> uniforms;
    for (const gpu::UniformSlot& slot : program.uniforms()) {
        if (suppliedTo(slot) || slot.name == "iChannelTime") {
            continue;
        }
        OwnUniform& uniform = uniforms.emplace_back(OwnUniform{slot});
        for (const glsl::Part part :
             {glsl::Part::Fragment, glsl::Part::Geometry, glsl::Part::Vertex}) {
            const glsl::Shader* shader = program.recipe().stage(part);
            if (const glsl::Global* global = shader != nullptr
                                                 ? shader->outline.global(split(slot.name, ".[")[0])
                                                 : nullptr) {
                uniform.origin = shader->outline[global->nameAt].origin;
            }
        }
    }
    std::ranges::sort(uniforms, {}, [](const OwnUniform& uniform) {
        return std::tuple(uniform.origin.part, uniform.origin.line, uniform.slot.name);
    });
    return uniforms;
}

Samplers assignChannels(const std::vector<OwnUniform>& uniforms) {
    Samplers samplers;
    std::set<int> taken;
    for (const OwnUniform& uniform : uniforms) {
        if (const std::optional<int> index = channelInName(uniform.slot.name);
            index && isSampler(uniform.slot)) {
            samplers[uniform.slot.name] = *index;
            taken.insert(*index);
        }
    }
    int next = 0;
    for (const OwnUniform& uniform : uniforms) {
        if (isSampler(uniform.slot) && !samplers.contains(uniform.slot.name)) {
            while (taken.contains(next)) {
                ++next;
            }
            samplers[uniform.slot.name] = next++ % channelCount;
        }
    }
    return samplers;
}

Knob knobFor(const gpu::UniformSlot& slot, std::string_view line, const KnobValues& given) {
    Knob knob{.name = slot.name, .value = valueOf(slot, given)};
    const Numbers initial = valueOf(slot, {});
    if (isSampler(slot)) {
        knob.kind = Knob::Kind::Texture;
    } else if (slot.columns > 1) {
        knob.kind = Knob::Kind::Matrix;
    } else if (slot.base == Base::Float) {
        knob.kind = isColor(slot) ? Knob::Kind::Color : Knob::Kind::Number;
    } else {
        knob.kind =
            slot.base == Base::Bool && slot.rows == 1 ? Knob::Kind::Flag : Knob::Kind::Whole;
    }
    if (slot.count > 1 && !isSampler(slot)) {
        knob.kind = Knob::Kind::List;
    }
    const double reach =
        std::max(2 * std::abs(initial.front()), knob.kind == Knob::Kind::Whole ? 10.0 : 1.0);
    const Range range = rangeIn(line).value_or(Range{initial.front() < 0 ? -reach : 0, reach});
    knob.min = range.min;
    knob.max = range.max;
    return knob;
}

} // namespace pinhole::shaders
