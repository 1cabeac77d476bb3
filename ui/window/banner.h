#pragma once

#include "core/progress.h"

#include <QFrame>
#include <QTimer>

#include <atomic>
#include <list>
#include <thread>

class QLabel;
class QProgressBar;
class QPushButton;

namespace pinhole {

/// The one place where the window speaks: errors, warnings, and slow work under way.
/// It floats over the top of its parent and never takes the keys.
class Banner : public QFrame {
    Q_OBJECT

public:
    enum class Tone {
        Notice,  ///< goes by itself
        Warning, ///< stays a good while
        Error,   ///< stays until it is closed, or the next message comes
    };

    /// Runs on another thread, and returns what is then to be done on this one.
    using Work = std::function<std::function<void()>(Progress&)>;

    explicit Banner(QWidget* parent);
    ~Banner() override;

    void say(const QString& message, Tone tone);

    /// Takes a message away now, if it would have gone by itself.
    void dismissNotice();

    /// Shows progress if it takes a while. An Error becomes a message. Work that can be cancelled
    /// is also cancelled by the next such work.
    void run(const QString& title, bool cancellable, Work work);

    [[nodiscard]] bool busy() const { return !jobs_.empty(); }
    [[nodiscard]] QString text() const;

    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Job {
        QString title;
        bool cancellable = false;
        bool cancelled = false;
        Progress progress;
        std::function<void()> finish; ///< the thread's until `done`
        std::atomic<bool> done = false;
        std::jthread thread;
    };

    void display(const QString& message, const char* role);
    void place();
    void cancel();
    void finishJobs();
    void showProgress();

    QLabel* label_;
    QProgressBar* bar_;
    QPushButton* cancel_;
    QWidget* close_;
    QTimer hideTimer_;
    QTimer progressTimer_;
    QTimer doneTimer_; ///< a job's thread starts it
    std::list<Job> jobs_;
    bool showsFailure_ =
        false; ///< of work that can be cancelled, which the next such work outdates
};

} // namespace pinhole
