// The plug-in that holds all use of Qt Multimedia. That brings two dozen libraries with it, which
// the program would otherwise load at every start.
#include "audio/output.h"

#include <QAudioSink>
#include <QMediaDevices>
#include <array>
#include <vector>

namespace pinhole::audio {
namespace {

using Encoded = std::array<int16_t, 2>;

constexpr int bufferMicroseconds = 50'000;

class Speaker final : public Output {
public:
    Speaker(const QAudioDevice& device, const QAudioFormat& format) : sink_(device, format) {
        sink_.setBufferSize(format.bytesForDuration(bufferMicroseconds));
        stream_ = sink_.start();
    }

    [[nodiscard]] bool works() const {
        return stream_ != nullptr && sink_.state() != QAudio::StoppedState;
    }

    [[nodiscard]] size_t room() const override {
        // A stream that has lost its server reports −1.
        return works() ? std::max<qsizetype>(sink_.bytesFree(), 0) / sizeof(Encoded) : 0;
    }

    void write(std::span<const Sample> samples) override {
        encoded_.clear();
        for (const Sample sample : samples) {
            const Sample scaled = glm::round(sample * 32767.0F);
            encoded_.push_back({static_cast<int16_t>(scaled.x), static_cast<int16_t>(scaled.y)});
        }
        stream_->write(reinterpret_cast<const char*>(encoded_.data()),
                       static_cast<qint64>(std::span(encoded_).size_bytes()));
    }

private:
    QAudioSink sink_;
    QIODevice* stream_ = nullptr; ///< the sink's own
    std::vector<Encoded> encoded_;
};

} // namespace
} // namespace pinhole::audio

void pinholeOpenSpeaker(std::unique_ptr<pinhole::audio::Output>& output) {
    const QAudioDevice device = QMediaDevices::defaultAudioOutput();
    if (device.isNull()) {
        return;
    }
    QAudioFormat format;
    format.setSampleRate(pinhole::audio::sampleRate);
    format.setChannelConfig(QAudioFormat::ChannelConfigStereo);
    format.setSampleFormat(QAudioFormat::Int16);
    if (auto speaker = std::make_unique<pinhole::audio::Speaker>(device, format);
        speaker->works()) {
        output = std::move(speaker);
    }
}
