// X11 repeats a held key as a release and a press at one instant. Qt tells that from a real release
// by looking whether the press is already in its queue. When it is quick it looks too soon, and a
// held key then works a menu, or lets go of a charged shot, many times a second.
#include "platform/key_repeat.h"

#include <QAbstractNativeEventFilter>
#include <QCoreApplication>

#include <chrono>
#include <cstdint>
#include <thread>

namespace pinhole::platform {
namespace {

constexpr uint8_t keyRelease = 3; // the first byte of the event, in the X protocol

/// Enough unless every core is busy with other programs. Any longer would show in a game's frames.
constexpr std::chrono::milliseconds waitForThePress(2);

class PatientRelease final : public QObject, public QAbstractNativeEventFilter {
public:
    using QObject::QObject;

    bool nativeEventFilter(const QByteArray& type, void* message, qintptr* /*result*/) override {
        if (type == "xcb_generic_event_t" && *static_cast<const uint8_t*>(message) == keyRelease) {
            std::this_thread::sleep_for(waitForThePress);
        }
        return false;
    }
};

} // namespace

void mendKeyRepeat() {
    QCoreApplication* application = QCoreApplication::instance();
    application->installNativeEventFilter(new PatientRelease(application));
}

} // namespace pinhole::platform
