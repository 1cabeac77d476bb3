#include "gpu/program.h"

#include "core/error.h"
#include "core/text.h"
#include "gpu/texture.h"

#include <epoxy/gl.h>

#include <algorithm>
#include <array>

namespace pinhole::gpu {
namespace {

using Log = std::array<char, 4096>;

Object compile(Object::Kind stage, const std::string& source, const std::string& label) {
    Object shader(stage);
    const char* text = source.c_str();
    glShaderSource(shader.name(), 1, &text, nullptr);
    glCompileShader(shader.name());
    GLint compiled = GL_FALSE;
    glGetShaderiv(shader.name(), GL_COMPILE_STATUS, &compiled);
    if (compiled == GL_FALSE) {
        Log log{};
        glGetShaderInfoLog(shader.name(), log.size(), nullptr, log.data());
        throw Error({label}, concat(stage == Object::Kind::VertexShader ? "vertex" : "fragment",
                                    " shader: ", log.data()));
    }
    return shader;
}

struct Setter {
    GLint location;
    GLint& nextUnit;

    void operator()(bool value) const { glUniform1i(location, value ? 1 : 0); }
    void operator()(int value) const { glUniform1i(location, value); }
    void operator()(float value) const { glUniform1f(location, value); }
    void operator()(vec2 value) const { glUniform2fv(location, 1, &value.x); }
    void operator()(vec3 value) const { glUniform3fv(location, 1, &value.x); }
    void operator()(vec4 value) const { glUniform4fv(location, 1, &value.x); }
    void operator()(const mat3& value) const {
        glUniformMatrix3fv(location, 1, GL_FALSE, &value[0].x);
    }
    void operator()(const mat4& value) const {
        glUniformMatrix4fv(location, 1, GL_FALSE, &value[0].x);
    }
    void operator()(const Texture* texture) const {
        glActiveTexture(GL_TEXTURE0 + nextUnit);
        glBindTexture(GL_TEXTURE_2D, texture->name());
        glUniform1i(location, nextUnit++);
    }
};

} // namespace

Program::Program(ProgramDescription description) : description_(std::move(description)) {
    const GLuint program = program_.name();
    const Object vertex =
        compile(Object::Kind::VertexShader, description_.vertex, description_.label);
    const Object fragment =
        compile(Object::Kind::FragmentShader, description_.fragment, description_.label);
    glAttachShader(program, vertex.name());
    glAttachShader(program, fragment.name());
    glLinkProgram(program);

    Log text{};
    GLint linked = GL_FALSE;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (linked == GL_FALSE) {
        glGetProgramInfoLog(program, text.size(), nullptr, text.data());
        throw Error({description_.label}, text.data());
    }

    GLint count = 0;
    glGetProgramiv(program, GL_ACTIVE_UNIFORMS, &count);
    for (GLint i = 0; i < count; ++i) {
        glGetActiveUniformName(program, i, text.size(), nullptr, text.data());
        slots_.push_back({text.data(), glGetUniformLocation(program, text.data())});
    }
}

void Program::use(std::span<const Uniform> uniforms) const {
    glUseProgram(program_.name());
    GLint nextUnit = 0;
    for (const Slot& slot : slots_) {
        const auto given = std::ranges::find(uniforms, slot.name, &Uniform::name);
        if (given == uniforms.end()) {
            throw std::logic_error(concat(description_.label, " was not given ", slot.name));
        }
        std::visit(Setter{slot.location, nextUnit}, given->value);
    }
    if (uniforms.size() == slots_.size()) {
        return;
    }
    // The compiler drops uniforms that have no effect, so only the source can tell a misspelling.
    for (const Uniform& uniform : uniforms) {
        if (std::ranges::find(slots_, uniform.name, &Slot::name) == slots_.end() &&
            description_.vertex.find(uniform.name) == std::string::npos &&
            description_.fragment.find(uniform.name) == std::string::npos) {
            throw std::logic_error(concat(description_.label, " has no uniform ", uniform.name));
        }
    }
}

} // namespace pinhole::gpu
