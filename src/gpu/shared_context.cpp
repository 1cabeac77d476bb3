// Qt's GL headers and epoxy's cannot share a file, so this one uses only Qt's.
#include "gpu/context.h"

#include "core/error.h"
#include "core/text.h"

#include <QCoreApplication>
#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFunctions>

namespace pinhole::gpu {
namespace {

/// What the driver gives to a program that asks for nothing in particular.
std::string availableVersion() {
    QOpenGLContext context;
    context.setFormat(QSurfaceFormat());
    QOffscreenSurface surface;
    surface.setFormat(QSurfaceFormat());
    surface.create();
    if (!context.create() || !context.makeCurrent(&surface)) {
        return "no OpenGL driver";
    }
    const auto text = [&](GLenum name) {
        return reinterpret_cast<const char*>(context.functions()->glGetString(name));
    };
    return concat("OpenGL ", text(GL_VERSION), " on ", text(GL_RENDERER));
}

class SharedContext final : public Context {
public:
    SharedContext() {
        context_.setShareContext(QOpenGLContext::globalShareContext());
        const bool created = context_.create();
        surface_.create();
        // Asking for a version can succeed and give a lower one.
        if (!created || context_.isOpenGLES() || context_.format().version() < std::pair(3, 3) ||
            !context_.makeCurrent(&surface_)) {
            throw Error(noOpenGlMessage(availableVersion()));
        }
    }

    void makeCurrent() override {
        if (QOpenGLContext::currentContext() != &context_) {
            context_.makeCurrent(&surface_);
        }
    }

private:
    QOffscreenSurface surface_;
    QOpenGLContext context_;
};

} // namespace

std::unique_ptr<Context> createSharedContext() {
    return std::make_unique<SharedContext>();
}

void prepareSharedContexts(bool vsync) {
    QSurfaceFormat format;
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    format.setSwapInterval(vsync ? 1 : 0);
    // Widgets only present finished pictures.
    format.setDepthBufferSize(0);
    format.setStencilBufferSize(0);
    QSurfaceFormat::setDefaultFormat(format);
    QCoreApplication::setAttribute(Qt::AA_ShareOpenGLContexts);
}

} // namespace pinhole::gpu
