#include "ui/cli/application.h"

#include "core/error.h"
#include "gpu/context.h"
#include "platform/key_repeat.h"
#include "platform/system.h"

#include <QApplication>
#include <QLoggingCategory>

#include <clocale>
#include <iostream>

namespace pinhole {
namespace {

/// Qt aborts when it finds no display, so the plain case is caught first.
void requireDisplay() {
    if (!platform::mayHaveDisplay()) {
        throw Error("there is no display to open a window on. 'pinhole run ID --png FILE' draws "
                    "without one");
    }
}

/// Qt also aborts on a display that does not answer, or that has no OpenGL at all.
void exitOnFatalMessage(QtMsgType type, const QMessageLogContext& /*context*/,
                        const QString& message) {
    const std::string text = message.toStdString();
    if (type != QtFatalMsg) {
        std::cerr << text << '\n';
        return;
    }
    const bool aboutGl =
        message.contains("GLX") || message.contains("EGL") || message.contains("OpenGL");
    std::cerr << "pinhole: "
              << (aboutGl ? gpu::noOpenGlMessage("none: " + text)
                          : "no window can be opened: " + text)
              << '\n';
    std::_Exit(1);
}

} // namespace

Application::Application(Needs needs) {
    QCoreApplication::setOrganizationName("pinhole");
    QCoreApplication::setApplicationName("pinhole");
    QCoreApplication::setApplicationVersion(PINHOLE_VERSION);
    // Qt's remarks on the locale and the runtime folder are of no use to someone reading stderr.
    if (needs == Needs::Nothing || needs == Needs::Fonts) {
        QLoggingCategory::setFilterRules("*.warning=false");
    }
    if (needs == Needs::Nothing) {
        application_ = std::make_unique<QCoreApplication>(argumentCount_, arguments_.data());
    } else if (needs == Needs::Fonts) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        qputenv("QT_QPA_OFFSCREEN_NO_GLX", "1");
        qunsetenv("QT_QPA_PLATFORMTHEME");
        application_ = std::make_unique<QGuiApplication>(argumentCount_, arguments_.data());
    } else {
        requireDisplay();
        QGuiApplication::setDesktopFileName("pinhole"); // by which Wayland finds the icon
        gpu::prepareSharedContexts(needs == Needs::Display);
        const QtMessageHandler usual = qInstallMessageHandler(exitOnFatalMessage);
        application_ = std::make_unique<QApplication>(argumentCount_, arguments_.data());
        qInstallMessageHandler(usual);
        platform::mendKeyRepeat();
    }
    // Qt adopts the user's locale, under which C's number parsing would want decimal commas.
    std::setlocale(LC_NUMERIC, "C");
}

} // namespace pinhole
