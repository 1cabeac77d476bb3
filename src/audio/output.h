#pragma once

#include "audio/voice.h"

#include <functional>
#include <memory>
#include <span>
#include <string>

namespace pinhole::audio {

/// An open device. It stays on the thread that opened it, which needs an event loop.
class Output {
public:
    virtual ~Output() = default;

    /// How many samples it would take now.
    [[nodiscard]] virtual size_t room() const = 0;
    virtual void write(std::span<const Sample> samples) = 0;
};

/// Gives null if there is no device.
using OutputOpener = std::function<std::unique_ptr<Output>()>;

/// The default device, through the plug-in that is built from speaker/. `programFolder` is where
/// the program stands, as built or as installed. Null if the plug-in or the device is missing.
std::unique_ptr<Output> openSpeaker(const std::string& programFolder);

} // namespace pinhole::audio

/// All that the plug-in exports. It leaves `output` alone if there is no device.
extern "C" void pinholeOpenSpeaker(std::unique_ptr<pinhole::audio::Output>& output);
