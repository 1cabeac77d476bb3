#include "audio/output.h"

#include <QLibrary>

namespace pinhole::audio {

std::unique_ptr<Output> openSpeaker(const std::string& programFolder) {
    std::unique_ptr<Output> output;
    for (const char* place : {"/", "/" PINHOLE_PLUGINS_FROM_PROGRAM "/"}) {
        const QString file = QString::fromStdString(programFolder + place + "pinhole_speaker");
        if (const QFunctionPointer open = QLibrary::resolve(file, "pinholeOpenSpeaker")) {
            reinterpret_cast<decltype(&pinholeOpenSpeaker)>(open)(output);
            break;
        }
    }
    return output;
}

} // namespace pinhole::audio
