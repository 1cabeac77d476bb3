#include "audio/mixer.h"
#include "tests/support/test.h"

#include <complex>
#include <numbers>

using namespace pinhole;
using namespace pinhole::audio;
using namespace pinhole::test;
using enum Sound::Timbre;

namespace {

using Samples = std::vector<Sample>;

Samples mixOf(const std::vector<Sound>& sounds, size_t blockSize = 512) {
    Mixer mixer;
    for (const Sound& sound : sounds) {
        mixer.add(sound);
    }
    Samples all(mixer.samplesLeft());
    for (size_t start = 0; start < all.size(); start += blockSize) {
        mixer.fill(std::span(all).subspan(start, std::min(blockSize, all.size() - start)));
    }
    return all;
}

double turnsIn(std::span<const Sample> samples) {
    int crossings = 0;
    for (size_t i = 1; i < samples.size(); ++i) {
        crossings += (samples[i - 1].x < 0) != (samples[i].x < 0) ? 1 : 0;
    }
    return crossings / 2.0;
}

/// The size of one term of the left channel's Fourier transform.
double strengthAt(const Samples& samples, double hertz) {
    const auto step = std::polar(1.0, 2 * std::numbers::pi * hertz / sampleRate);
    std::complex<double> sum;
    for (const Sample sample : samples) {
        sum = sum * step + static_cast<double>(sample.x);
    }
    return std::abs(sum);
}

dvec2 powerOf(const Samples& samples) {
    dvec2 sum(0);
    for (const Sample sample : samples) {
        sum += dvec2(sample * sample);
    }
    return sum / static_cast<double>(samples.size());
}

float any(double low, double high) {
    return static_cast<float>(anyNumber(low, high));
}

Sound anySound() {
    return {.timbre = *rc::gen::element(Pure, Reedy, Noise),
            .pitch = any(-100, 30000),
            .glide = any(0, 8),
            .seconds = any(0, 0.02),
            .loudness = any(0, 2),
            .pan = any(-2, 2),
            .delay = any(0, 0.005)};
}

} // namespace

class SynthesisTest : public QObject {
    Q_OBJECT

private slots:
    void aToneHasItsPitch() {
        for (const Sound::Timbre timbre : {Pure, Reedy}) {
            for (const float pitch : {55.0F, 440.0F, 3001.0F}) {
                COMPARE_NEAR(turnsIn(mixOf({{.timbre = timbre, .pitch = pitch, .seconds = 1}})),
                             pitch, 1);
            }
        }
    }

    void aGlideIsEvenInOctaves() {
        for (const float glide : {0.25F, 3.0F}) {
            const Samples samples = mixOf({{.pitch = 800, .glide = glide, .seconds = 1}});
            for (const double t : {0.25, 0.5, 1.0}) {
                // The integral of f gᵗ
                COMPARE_NEAR(turnsIn(std::span(samples).first(static_cast<size_t>(t * sampleRate))),
                             800 * (std::pow(glide, t) - 1) / std::log(glide), 1);
            }
        }
    }

    void aDelayOnlyMovesTheSound() {
        Samples expected = mixOf({{.timbre = Noise, .seconds = 0.25F}});
        QCOMPARE(std::ssize(expected), sampleRate / 4);
        expected.insert(expected.begin(), sampleRate / 2, Sample(0));
        QVERIFY(mixOf({{.timbre = Noise, .seconds = 0.25F, .delay = 0.5F}}) == expected);
    }

    void neitherEndClicks() {
        for (const Sound::Timbre timbre : {Pure, Reedy, Noise}) {
            const Samples samples = mixOf({{.timbre = timbre, .pitch = 5000, .loudness = 1}});
            for (size_t i = 0; i < 4; ++i) {
                QVERIFY(glm::length(samples[i]) < 1e-3F);
                QVERIFY(glm::length(samples[samples.size() - 1 - i]) < 1e-3F);
            }
        }
    }

    void panningKeepsThePower() {
        for (const float pan : {-1.0F, -0.4F, 0.0F, 0.7F, 1.0F}) {
            const dvec2 power = powerOf(mixOf({{.seconds = 1, .loudness = 0.8F, .pan = pan}}));
            // A sine's mean square is 1/2, and that of (1 − t)² is 1/5.
            COMPARE_NEAR(power.x + power.y, 0.8 * 0.8 / 10, 1e-3);
            COMPARE_NEAR((power.y - power.x) / (power.x + power.y), std::sin(pan * pi / 2), 1e-5);
        }
    }

    void aReedHasHarmonicsAndNoAliases() {
        constexpr int pitch = 4700;
        const Samples samples = mixOf({{.timbre = Reedy, .pitch = pitch, .seconds = 0.5F}});
        const double fundamental = strengthAt(samples, pitch);
        for (const int k : {2, 3}) {
            COMPARE_NEAR(strengthAt(samples, k * pitch) / fundamental, 1.0 / k, 1e-3);
        }
        for (int k = sampleRate / 2 / pitch + 1; k <= 16; ++k) {
            QVERIFY(strengthAt(samples, std::abs(sampleRate - k * pitch)) < 1e-4 * fundamental);
        }
    }

    void noiseLiesRoundItsPitchAndIsEvenlyLoud() {
        for (const float pitch : {150.0F, 800.0F, 4000.0F}) {
            const Samples samples =
                mixOf({{.timbre = Noise, .pitch = pitch, .seconds = 4, .loudness = 1, .pan = -1}});
            const auto strengthNear = [&](double hertz) {
                double sum = 0;
                for (int i = -6; i <= 6; ++i) {
                    sum += strengthAt(samples, hertz + 2 * i);
                }
                return sum;
            };
            QVERIFY(strengthNear(pitch) > 3 * strengthNear(pitch / 5));
            QVERIFY(strengthNear(pitch) > 3 * strengthNear(pitch * 5));
            COMPARE_NEAR(std::sqrt(5 * powerOf(samples).x), 0.35, 0.04);
        }
    }

    void quietSoundsSimplyAdd() {
        const Sound a{.pitch = 300, .loudness = 0.4F};
        const Sound b{.timbre = Reedy, .pitch = 710, .loudness = 0.4F, .pan = 0.5F};
        Samples sum = mixOf({a});
        std::ranges::transform(sum, mixOf({b}), sum.begin(), std::plus());
        QVERIFY(mixOf({a, b}) == sum);
    }

    void loudSoundsAreTurnedDownNotClipped() {
        const Samples samples = mixOf(std::vector(20, Sound{.pitch = 400, .seconds = 0.5F}));
        // A clipped sine is nearly a square wave, whose third harmonic is 1/3.
        QVERIFY(strengthAt(samples, 1200) < 0.02 * strengthAt(samples, 400));
    }

    void anyMixStaysInRangeWhateverTheBlockSize() {
        QVERIFY(rc::check([] {
            std::vector<Sound> sounds(static_cast<size_t>(anyNumber(1, 50)));
            std::ranges::generate(sounds, anySound);
            const Samples samples = mixOf(sounds);
            RC_ASSERT(std::ranges::all_of(samples, [](Sample sample) {
                return std::abs(sample.x) <= 1 && std::abs(sample.y) <= 1;
            }));
            const bool same = mixOf(sounds, static_cast<size_t>(anyNumber(1, 300))) == samples;
            RC_ASSERT(same);
        }));
    }

    void theVoicesAreBoundedAndComeFree() {
        Mixer mixer;
        for (size_t i = 0; i < Mixer::maxVoices; ++i) {
            mixer.add({.seconds = 0.01F});
        }
        mixer.add({.seconds = 1});
        QCOMPARE(mixer.samplesLeft(), sampleRate / 100);
        Samples block(sampleRate / 100);
        mixer.fill(block);
        mixer.add({.seconds = 1});
        QCOMPARE(mixer.samplesLeft(), sampleRate);
    }

    void aNanIsSilent() {
        for (float Sound::* member : {&Sound::pitch, &Sound::glide, &Sound::seconds,
                                      &Sound::loudness, &Sound::pan, &Sound::delay}) {
            Sound broken;
            broken.*member = std::nanf("");
            QVERIFY(mixOf({Sound{}, broken}) == mixOf({Sound{}}));
        }
    }
};

PINHOLE_TEST(SynthesisTest, Needs::Nothing)
#include "synthesis_test.moc"
