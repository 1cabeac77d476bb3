#include "gpu/device.h"

#include "core/text.h"
#include "gpu/shader_source.h"

#include <epoxy/gl.h>

#include <algorithm>

namespace pinhole::gpu {
namespace {

/// GL cannot list its objects, but drivers hand out small numbers as names.
constexpr GLuint highestName = 1 << 16;

int limit(GLenum name) {
    GLint value = 0;
    glGetIntegerv(name, &value);
    return value;
}

} // namespace

std::string noOpenGlMessage(const std::string& found) {
    return concat("Pinhole needs OpenGL 3.3, but found ", found, ".\n",
                  "Update your graphics driver. In a virtual machine, turn on 3D acceleration. On "
                  "Linux, the processor can do the drawing: install libgl1-mesa-dri and libegl1, "
                  "and run Pinhole with LIBGL_ALWAYS_SOFTWARE=1.");
}

Device::Device(std::unique_ptr<Context> context) : context_(std::move(context)) {
    makeCurrent();
    info_.renderer = reinterpret_cast<const char*>(glGetString(GL_RENDERER));
    info_.version = 10 * limit(GL_MAJOR_VERSION) + limit(GL_MINOR_VERSION);
    for (const char* name : {"llvmpipe", "softpipe", "swiftshader", "software", "basic render"}) {
        info_.software = info_.software || lower(info_.renderer).find(name) != std::string::npos;
    }
    info_.maxSize = std::min(limit(GL_MAX_TEXTURE_SIZE), limit(GL_MAX_RENDERBUFFER_SIZE));
    info_.maxSamples = limit(GL_MAX_SAMPLES);
    if (epoxy_has_gl_extension("GL_EXT_texture_filter_anisotropic")) {
        glGetFloatv(GL_MAX_TEXTURE_MAX_ANISOTROPY_EXT, &info_.maxAnisotropy);
    }
    info_.countsRuns = epoxy_has_gl_extension("GL_ARB_pipeline_statistics_query");
    info_.computes = info_.version >= 43;
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    glPixelStorei(GL_PACK_ALIGNMENT, 1);
    glEnable(GL_TEXTURE_CUBE_MAP_SEAMLESS);
    glEnable(GL_PROGRAM_POINT_SIZE);
}

Device::~Device() {
    makeCurrent();
}

const Program& Device::program(const std::string& vertex, const std::string& fragment,
                               const std::string& defines) {
    const std::string label =
        concat(vertex, " + ", fragment, defines.empty() ? "" : " with ", defines);
    auto found = programs_.find(label);
    if (found == programs_.end()) {
        Program program({.label = label,
                         .vertex = shaderSource(vertex, defines),
                         .fragment = shaderSource(fragment, defines)});
        found = programs_.emplace(label, Compiled{std::move(program)}).first;
    }
    found->second.idle = false;
    return found->second.program;
}

const Program& Device::computeProgram(const std::string& name) {
    auto found = programs_.find(name);
    if (found == programs_.end()) {
        Program program({.label = name, .compute = shaderSource(name, "")});
        found = programs_.emplace(name, Compiled{std::move(program)}).first;
    }
    found->second.idle = false;
    return found->second.program;
}

bool Device::owns(const Program& program) const {
    const auto found = programs_.find(program.description().label);
    return found != programs_.end() && &found->second.program == &program;
}

void Device::dropIdlePrograms() {
    makeCurrent();
    glUseProgram(0); // the one in use would only be marked for deletion
    std::erase_if(programs_, [](const auto& entry) { return entry.second.idle; });
    for (auto& [label, compiled] : programs_) {
        compiled.idle = true;
    }
}

void Device::finish() {
    glFinish();
}

std::vector<std::string> Device::takeErrors() {
    std::vector<std::string> errors;
    // A lost context reports its error for ever.
    for (GLenum error = glGetError(); error != GL_NO_ERROR && errors.size() < 16;
         error = glGetError()) {
        errors.push_back(error == GL_OUT_OF_MEMORY ? "out of graphics memory"
                                                   : concat("GL error ", error));
    }
    return errors;
}

int Device::countObjects() const {
    int count = 0;
    for (GLuint name = 1; name <= highestName; ++name) {
        count += glIsBuffer(name) + glIsVertexArray(name) + glIsTexture(name) +
                 glIsRenderbuffer(name) + glIsQuery(name) + glIsFramebuffer(name);
    }
    return count;
}

int Device::countPrograms() const {
    int count = 0;
    for (GLuint name = 1; name <= highestName; ++name) {
        count += glIsProgram(name);
    }
    return count;
}

} // namespace pinhole::gpu
