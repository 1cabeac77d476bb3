#pragma once

#include <memory>
#include <string>

namespace pinhole::gpu {

/// An OpenGL 3.3 core context that has no window.
class Context {
public:
    virtual ~Context() = default;
    virtual void makeCurrent() = 0;
};

/// Through EGL, with no display. Throws Error.
std::unique_ptr<Context> createHeadlessContext();

/// Through Qt, sharing its textures with every QOpenGLWidget. Throws Error.
std::unique_ptr<Context> createSharedContext();

/// Must be called before the QApplication is made, if there is to be a shared context.
void prepareSharedContexts(bool vsync);

/// The message for a machine without OpenGL 3.3: what was `found`, and what to do.
std::string noOpenGlMessage(const std::string& found);

} // namespace pinhole::gpu
