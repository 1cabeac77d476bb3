#include "gpu/program.h"

#include "core/text.h"
#include "gpu/uniforms.h"

#include <epoxy/gl.h>

#include <algorithm>
#include <array>

namespace pinhole::gpu {
namespace {

using Log = std::array<char, 16384>;
using Step = CompileError::Step;

constexpr auto stepNames = std::to_array<std::string_view>(
    {"vertex shader", "geometry shader", "fragment shader", "linking", "compute shader"});

Object compile(Step step, const std::string& source, const std::string& label) {
    Object shader(step == Step::Vertex     ? Object::Kind::VertexShader
                  : step == Step::Geometry ? Object::Kind::GeometryShader
                  : step == Step::Fragment ? Object::Kind::FragmentShader
                                           : Object::Kind::ComputeShader);
    const char* text = source.c_str();
    glShaderSource(shader.name(), 1, &text, nullptr);
    glCompileShader(shader.name());
    GLint compiled = GL_FALSE;
    glGetShaderiv(shader.name(), GL_COMPILE_STATUS, &compiled);
    if (compiled == GL_FALSE) {
        Log log{};
        glGetShaderInfoLog(shader.name(), log.size(), nullptr, log.data());
        throw CompileError(label, step, log.data());
    }
    return shader;
}

} // namespace

CompileError::CompileError(const std::string& label, Step failed, std::string driverLog)
    : Error({label}, concat(stepNames.at(static_cast<size_t>(failed)), ": ", driverLog)),
      step(failed), log(std::move(driverLog)) {}

Program::Program(ProgramDescription description) : description_(std::move(description)) {
    const GLuint program = program_.name();
    const auto& [label, vertex, fragment, geometry, compute, outputs, lenient] = description_;
    std::vector<Object> shaders;
    if (compute.empty()) {
        shaders.push_back(compile(Step::Vertex, vertex, label));
        if (!geometry.empty()) {
            shaders.push_back(compile(Step::Geometry, geometry, label));
        }
        shaders.push_back(compile(Step::Fragment, fragment, label));
    } else {
        shaders.push_back(compile(Step::Compute, compute, label));
    }
    for (const Object& shader : shaders) {
        glAttachShader(program, shader.name());
    }
    if (!outputs.empty()) {
        std::vector<const char*> names(outputs.size());
        std::ranges::transform(outputs, names.begin(), &std::string::c_str);
        glTransformFeedbackVaryings(program, static_cast<GLsizei>(names.size()), names.data(),
                                    GL_INTERLEAVED_ATTRIBS);
    }
    glLinkProgram(program);
    for (const Object& shader : shaders) {
        glDetachShader(program, shader.name()); // or it would live as long as the program
    }

    GLint linked = GL_FALSE;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (linked == GL_FALSE) {
        Log log{};
        glGetProgramInfoLog(program, log.size(), nullptr, log.data());
        throw CompileError(label, Step::Link, log.data());
    }
    slots_ = reflectUniforms(program);
}

std::vector<Port> Program::inputs() const {
    return reflectInputs(program_.name());
}

std::vector<Port> Program::feedback() const {
    return reflectFeedback(program_.name());
}

void Program::use(std::span<const Uniform> uniforms) const {
    glUseProgram(program_.name());
    int nextUnit = 0;
    for (const UniformSlot& slot : slots_) {
        const auto given = std::ranges::find(uniforms, slot.name, &Uniform::name);
        if (given != uniforms.end()) {
            setUniform(slot, given->value, nextUnit);
        } else if (!description_.lenient) {
            throw std::logic_error(concat(description_.label, " was not given ", slot.name));
        }
    }
    if (description_.lenient || uniforms.size() == slots_.size()) {
        return;
    }
    // The compiler drops uniforms that have no effect, so only the source can tell a misspelling.
    for (const Uniform& uniform : uniforms) {
        if (std::ranges::find(slots_, uniform.name, &UniformSlot::name) == slots_.end() &&
            description_.vertex.find(uniform.name) == std::string::npos &&
            description_.geometry.find(uniform.name) == std::string::npos &&
            description_.compute.find(uniform.name) == std::string::npos &&
            description_.fragment.find(uniform.name) == std::string::npos) {
            throw std::logic_error(concat(description_.label, " has no uniform ", uniform.name));
        }
    }
}

} // namespace pinhole::gpu
