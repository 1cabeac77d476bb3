#include "gpu/context.h"

#include "core/error.h"
#include "core/text.h"

#include <epoxy/egl.h>

#include <array>
#include <vector>

namespace pinhole::gpu {
namespace {

/// Mesa offers a surfaceless platform. NVIDIA's driver lists its devices instead.
std::vector<EGLDisplay> candidateDisplays() {
    std::vector<EGLDisplay> displays;
    if (!epoxy_has_egl()) {
        return displays;
    }
    if (epoxy_has_egl_extension(EGL_NO_DISPLAY, "EGL_MESA_platform_surfaceless")) {
        displays.push_back(
            eglGetPlatformDisplayEXT(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr));
    }
    if (epoxy_has_egl_extension(EGL_NO_DISPLAY, "EGL_EXT_platform_device")) {
        std::array<EGLDeviceEXT, 8> devices{};
        EGLint count = 0;
        eglQueryDevicesEXT(devices.size(), devices.data(), &count);
        for (EGLint i = 0; i < count; ++i) {
            displays.push_back(
                eglGetPlatformDisplayEXT(EGL_PLATFORM_DEVICE_EXT, devices.at(i), nullptr));
        }
    }
    return displays;
}

class HeadlessContext final : public Context {
public:
    HeadlessContext() {
        std::string found = "no EGL driver that works without a display";
        for (EGLDisplay display : candidateDisplays()) {
            if (eglInitialize(display, nullptr, nullptr) == EGL_FALSE ||
                eglBindAPI(EGL_OPENGL_API) == EGL_FALSE) {
                continue;
            }
            display_ = display;
            constexpr std::array<EGLint, 7> core33{EGL_CONTEXT_MAJOR_VERSION,
                                                   3,
                                                   EGL_CONTEXT_MINOR_VERSION,
                                                   3,
                                                   EGL_CONTEXT_OPENGL_PROFILE_MASK,
                                                   EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
                                                   EGL_NONE};
            context_ = eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, core33.data());
            if (context_ != EGL_NO_CONTEXT) {
                return;
            }
            // Any context at all can say which version there is.
            context_ = eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, nullptr);
            if (context_ != EGL_NO_CONTEXT) {
                makeCurrent();
                found = concat("OpenGL ", reinterpret_cast<const char*>(glGetString(GL_VERSION)),
                               " on ", reinterpret_cast<const char*>(glGetString(GL_RENDERER)));
                destroy();
            }
        }
        throw Error(noOpenGlMessage(found));
    }

    HeadlessContext(const HeadlessContext&) = delete;
    HeadlessContext& operator=(const HeadlessContext&) = delete;
    ~HeadlessContext() override { destroy(); }

    void makeCurrent() override {
        eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, context_);
    }

private:
    void destroy() {
        eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
        eglDestroyContext(display_, context_);
    }

    EGLDisplay display_ = EGL_NO_DISPLAY;
    EGLContext context_ = EGL_NO_CONTEXT;
};

} // namespace

std::unique_ptr<Context> createHeadlessContext() {
    return std::make_unique<HeadlessContext>();
}

} // namespace pinhole::gpu
