#include "ui/window/banner.h"

#include "ui/look/icons.h"
#include "ui/look/layouts.h"
#include "ui/look/theme.h"

#include <QEvent>
#include <QLabel>
#include <QMainWindow>
#include <QProgressBar>
#include <QPushButton>
#include <QStyle>
#include <QToolButton>

namespace pinhole {
namespace {

constexpr int widest = 640;
constexpr int underToolbar = 76;
constexpr int noticeMilliseconds = 6000;
constexpr int warningMilliseconds = 15000;

} // namespace

Banner::Banner(QWidget* parent)
    : QFrame(parent), label_(makeLabel("")), bar_(new QProgressBar),
      cancel_(makeButton(tr("Cancel"))) {
    QToolButton* close = makeIconButton(Symbol::Close, tr("Close the message"));
    close_ = close;
    label_->setWordWrap(true);
    label_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label_->setFocusPolicy(Qt::NoFocus);
    bar_->setTextVisible(false);
    bar_->setFixedSize(160, 10);
    auto* layout = makeLayout<QHBoxLayout>(this, {14, 8, 8, 8}, 10);
    layout->addWidget(label_, 1);
    layout->addWidget(bar_);
    layout->addWidget(cancel_);
    layout->addWidget(close, 0, Qt::AlignTop);

    hideTimer_.setSingleShot(true);
    progressTimer_.setInterval(150);
    doneTimer_.setSingleShot(true);
    connect(&doneTimer_, &QTimer::timeout, this, &Banner::finishJobs);
    connect(&hideTimer_, &QTimer::timeout, this, &QWidget::hide);
    connect(&progressTimer_, &QTimer::timeout, this, &Banner::showProgress);
    connect(close, &QToolButton::clicked, this, &QWidget::hide);
    connect(cancel_, &QPushButton::clicked, this, &Banner::cancel);
    parent->installEventFilter(this);
    hide();
}

Banner::~Banner() {
    cancel();
} // and each job's thread is joined, so a save is finished

QString Banner::text() const {
    return isHidden() ? QString() : label_->text();
}

void Banner::say(const QString& message, Tone tone) {
    bar_->hide();
    cancel_->hide();
    close_->show();
    display(message, tone == Tone::Error ? "error" : "notice");
    if (tone != Tone::Error) {
        hideTimer_.start(tone == Tone::Notice ? noticeMilliseconds : warningMilliseconds);
        place();
    }
}

void Banner::dismissNotice() {
    if (hideTimer_.isActive()) {
        hide();
    }
}

void Banner::display(const QString& message, const char* role) {
    hideTimer_.stop();
    showsFailure_ = false;
    label_->setText(message);
    setAccessibleName(message);
    setProperty("role", role);
    style()->unpolish(this);
    style()->polish(this);
    place();
    show();
    raise();
}

void Banner::place() {
    const int wanted =
        label_->fontMetrics().size(0, label_->text()).width() + (bar_->isHidden() ? 80 : 310);
    const int width = std::min({wanted, widest, parentWidget()->width() - 40});
    layout()->activate();
    // What goes by itself lies over the toolbar, where it hides nothing of the picture.
    const auto* window = qobject_cast<const QMainWindow*>(parentWidget());
    const bool passes =
        hideTimer_.isActive() && window != nullptr && window->centralWidget() != nullptr;
    const int top = passes ? window->centralWidget()->y() + 1 : underToolbar;
    setGeometry((parentWidget()->width() - width) / 2, top, width, heightForWidth(width));
}

bool Banner::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize) {
        place();
    }
    return false;
}

void Banner::run(const QString& title, bool cancellable, Work work) {
    if (cancellable) {
        cancel();
        setVisible(!isHidden() && !showsFailure_);
    }
    const auto job = jobs_.emplace(jobs_.end());
    job->title = title;
    job->cancellable = cancellable;
    job->thread = std::jthread([this, job, work = std::move(work)] {
        std::function<void()>& finish = job->finish;
        try {
            finish = work(job->progress);
        } catch (const std::bad_alloc&) {
            finish = [] {
                throw std::runtime_error(tr("There is not enough memory for that.").toStdString());
            };
        } catch (const std::exception& error) {
            finish = [message = std::string(error.what())] { throw std::runtime_error(message); };
        }
        job->done = true;
        QMetaObject::invokeMethod(&doneTimer_, "start", Qt::QueuedConnection);
    });
    progressTimer_.start();
}

void Banner::finishJobs() {
    const auto job = std::ranges::find_if(jobs_, [](const Job& each) { return each.done.load(); });
    if (job == jobs_.end()) {
        return;
    }
    doneTimer_.start(); // for any other that is done
    const std::function<void()> finish = job->cancelled ? nullptr : std::move(job->finish);
    const bool cancellable = job->cancellable;
    jobs_.erase(job);
    showProgress();
    try {
        if (finish) {
            finish();
        }
    } catch (const std::runtime_error& error) {
        say(error.what(), Tone::Error);
        showsFailure_ = cancellable;
    }
}

void Banner::cancel() {
    for (Job& job : jobs_) {
        if (job.cancellable) {
            job.cancelled = true;
            job.progress.cancel();
        }
    }
    if (!bar_->isHidden()) {
        hide();
    }
}

void Banner::showProgress() {
    const auto job = std::ranges::find(jobs_, false, &Job::cancelled);
    if (job == jobs_.end()) {
        progressTimer_.stop();
        if (!bar_->isHidden()) {
            hide();
        }
        return;
    }
    // With a maximum of 0 the bar only shows that something is going on.
    bar_->setMaximum(job->progress.fraction() > 0 ? 100 : 0);
    bar_->setValue(qRound(100 * job->progress.fraction()));
    bar_->show();
    cancel_->setVisible(job->cancellable);
    close_->hide();
    display(job->title, "notice");
}

} // namespace pinhole
