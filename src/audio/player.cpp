#include "audio/player.h"

#include "audio/mixer.h"

#include <QDeadlineTimer>
#include <QThread>
#include <QTimer>

#include <future>
#include <mutex>
#include <optional>
#include <utility>

namespace pinhole::audio {
namespace {

// In milliseconds
constexpr int feedInterval = 8;
constexpr int lingerTime = 2000; ///< from the end of the last sound until the output is closed
constexpr int retryTime = 5000;  ///< from finding no output until looking again

constexpr size_t largestBlock = sampleRate / 10;

constexpr const char* threadName = "sound";

/// Not a thread_local flag: for a program with only such a one, mold 1.10 may begin the protected
/// segment in a page that is not mapped, and the program then cannot start.
bool onSoundThread() {
    const QThread* thread = QThread::currentThread();
    return thread != nullptr && thread->objectName() == threadName;
}

/// Qt warns of a missing sound server in no category that could be turned off. Having none is no
/// fault, so what Qt says on the sound's thread is dropped.
void hushSoundThread() {
    static const QtMessageHandler usual = qInstallMessageHandler(
        [](QtMsgType type, const QMessageLogContext& context, const QString& message) {
            if ((!onSoundThread() || type == QtFatalMsg) && usual != nullptr) {
                usual(type, context, message);
            }
        });
}

} // namespace

class Player::Feeder {
public:
    explicit Feeder(OutputOpener open) : open_(std::move(open)) {
        timer_.setInterval(feedInterval);
        timer_.setTimerType(Qt::PreciseTimer);
        timer_.moveToThread(&thread_);
        bell_.setSingleShot(true);
        bell_.moveToThread(&thread_);
        QObject::connect(&bell_, &QTimer::timeout, &bell_, [this] { emptyInbox(); });
        QObject::connect(&thread_, &QThread::started, &timer_, hushSoundThread);
        QObject::connect(&timer_, &QTimer::timeout, &timer_, [this] { feed(); });
        thread_.setObjectName(threadName);
        thread_.start();
    }

    ~Feeder() {
        post(std::nullopt);
        closed_.get_future().wait();
        thread_.wait();
    }

    /// Nothing in place of a sound ends the thread. The threads meet only in the standard
    /// library, since TSan cannot see the locks inside Qt.
    void post(const std::optional<Sound>& sound) {
        const std::scoped_lock lock(inboxMutex_);
        inbox_.push_back(sound);
        QMetaObject::invokeMethod(&bell_, "start", Qt::QueuedConnection);
    }

private:
    std::vector<std::optional<Sound>> takeInbox() {
        const std::scoped_lock lock(inboxMutex_);
        return std::exchange(inbox_, {});
    }

    void emptyInbox() {
        for (const std::optional<Sound>& sound : takeInbox()) {
            if (sound) {
                add(*sound);
            } else {
                close();
                bell_.stop();
                thread_.quit();
                closed_.set_value();
            }
        }
    }

    void add(const Sound& sound) {
        if (!output_ && retry_.hasExpired()) {
            output_ = open_();
            retry_.setRemainingTime(output_ ? 0 : retryTime);
        }
        if (!output_) {
            return;
        }
        mixer_.add(sound);
        // By the clock, so that a device which has stopped taking samples is closed too.
        closing_.setRemainingTime(mixer_.samplesLeft() / (sampleRate / 1000) + lingerTime);
        if (!timer_.isActive()) {
            timer_.start();
        }
    }

    void feed() {
        if (closing_.hasExpired()) {
            close();
        } else if (const size_t room = output_->room(); room > 0) {
            block_.resize(std::min(room, largestBlock));
            mixer_.fill(block_);
            output_->write(block_);
        }
    }

    void close() {
        timer_.stop();
        output_.reset();
        mixer_ = {};
    }

    QThread thread_;
    std::mutex inboxMutex_;
    std::vector<std::optional<Sound>> inbox_;
    std::promise<void> closed_;

    // Only that thread uses these.
    QTimer bell_; ///< rings at once
    QTimer timer_;
    OutputOpener open_;
    std::unique_ptr<Output> output_;
    Mixer mixer_;
    std::vector<Sample> block_;
    QDeadlineTimer retry_;
    QDeadlineTimer closing_;
};

Player::Player(OutputOpener open) : open_(std::move(open)) {}

Player::~Player() = default;

void Player::play(const Sound& sound) {
    if (!feeder_) {
        feeder_ = std::make_unique<Feeder>(open_);
    }
    feeder_->post(sound);
}

} // namespace pinhole::audio
