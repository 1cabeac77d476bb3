#include "ui/lesson/lesson_panel.h"

#include "ui/homework/desk.h"
#include "ui/lesson/step_page.h"
#include "ui/look/layouts.h"
#include "ui/look/theme.h"

#include <QMouseEvent>
#include <QPainter>
#include <QPushButton>
#include <QScrollBar>

namespace pinhole {
namespace {

constexpr int widthForCounter = 260; ///< below which Back and Next need all of the footer

/// One segment for each step. A click goes there.
class ProgressBar final : public QWidget {
public:
    explicit ProgressBar(LessonPlayer& player) : player_(player) {
        setFixedHeight(18);
        setCursor(Qt::PointingHandCursor);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const Palette& palette = currentPalette();
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        const std::vector<Step>& steps = player_.lesson().steps;
        for (int i = 0; i < std::ssize(steps); ++i) {
            const bool present = i == player_.index();
            const double thickness = present ? 9 : 5;
            painter.setBrush(toQt(present                        ? palette.accent
                                  : player_.isFinished(steps[i]) ? palette[Ink::Good]
                                                                 : palette.border));
            painter.drawRoundedRect(
                QRectF(margin + i * pitch(), (height() - thickness) / 2, 0.85 * pitch(), thickness),
                2.5, 2.5);
        }
    }

    void mousePressEvent(QMouseEvent* event) override {
        const auto last = static_cast<int>(player_.lesson().steps.size()) - 1;
        player_.goTo(
            std::clamp(static_cast<int>((event->position().x() - margin) / pitch()), 0, last));
    }

private:
    static constexpr double margin = 14;

    [[nodiscard]] double pitch() const {
        return (width() - 2 * margin) / static_cast<double>(player_.lesson().steps.size());
    }

    LessonPlayer& player_;
};

/// Lies over the top of a scrolled page, so that a line fades out there and is not sliced.
class TopFade final : public QWidget {
public:
    explicit TopFade(QScrollArea& area) : QWidget(area.viewport()) {
        setAttribute(Qt::WA_TransparentForMouseEvents);
        setGeometry(0, 0, 16384, 34); // wider than any page
        hide();
        connect(area.verticalScrollBar(), &QScrollBar::valueChanged, this, [this](int scrolled) {
            setVisible(scrolled > 0);
            raise();
        });
    }

protected:
    void paintEvent(QPaintEvent* event) override {
        QLinearGradient fade(0, 0, 0, height());
        fade.setColorAt(0.15, toQt(currentPalette().panel));
        fade.setColorAt(1, toQt(withAlpha(currentPalette().panel, 0)));
        QPainter(this).fillRect(event->rect(), fade);
    }
};

} // namespace

LessonPanel::LessonPanel(LessonPlayer& player, Workspace& workspace)
    : player_(player), workspace_(workspace), scroll_(new QScrollArea),
      progress_(new ProgressBar(player)), back_(makeButton(tr("Back"))),
      contents_(makeButton("", "quiet")), next_(makeButton(tr("Next"), "primary")) {
    scroll_->setWidgetResizable(true);
    scroll_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroll_->setFocusPolicy(Qt::TabFocus);
    scroll_->setAccessibleName(tr("Lesson"));
    new TopFade(*scroll_);
    back_->setToolTip(tr("Page Up"));
    next_->setObjectName("next");
    contents_->setAccessibleName(tr("Back to the overview"));
    contents_->setToolTip(contents_->accessibleName());

    auto* footer = makeLayout<QHBoxLayout>(nullptr, {14, 4, 14, 10}, 6);
    footer->addWidget(back_);
    footer->addWidget(contents_, 1, Qt::AlignCenter);
    footer->addWidget(next_);
    auto* layout = makeLayout<QVBoxLayout>(this, {}, 2);
    layout->addWidget(progress_);
    layout->addWidget(scroll_, 1);
    layout->addLayout(footer);
    setMinimumWidth(220); // so that it fits a screen 1024 wide, with the code editor too

    QScrollBar* bar = scroll_->verticalScrollBar();
    connect(bar, &QScrollBar::rangeChanged, this, [this, bar] {
        if (followsEnd_) {
            bar->setValue(bar->maximum());
        }
    });
    connect(bar, &QScrollBar::actionTriggered, this, [this] { followsEnd_ = false; });
    connect(back_, &QPushButton::clicked, &player, &LessonPlayer::previous);
    connect(next_, &QPushButton::clicked, &player, [&player] {
        if (player.atEnd()) {
            player.goTo(LessonPlayer::overview);
        } else if (player.step() == nullptr) {
            player.goTo(player.stepToContinue());
        } else {
            player.next();
        }
    });
    connect(contents_, &QPushButton::clicked, this,
            [this] { player_.goTo(LessonPlayer::overview); });
    connect(&player, &LessonPlayer::moved, this, &LessonPanel::rebuild);
    connect(&player, &LessonPlayer::progressed, progress_, qOverload<>(&QWidget::update));
    rebuild();
}

/// A large panel, as on a projector, gets larger type.
int LessonPanel::fittingPixels() const {
    return std::clamp(std::min(width() / 21, height() / 39), prosePixels, 24);
}

void LessonPanel::resizeEvent(QResizeEvent* /*event*/) {
    contents_->setVisible(player_.step() != nullptr && width() >= widthForCounter);
    if (fittingPixels() != pixels_) {
        rebuild();
    }
}

void LessonPanel::rebuild() {
    const Step* step = player_.step();
    pixels_ = fittingPixels();
    followsEnd_ = step != nullptr && step->prediction && !player_.asking();
    auto* page = new StepPage(player_, workspace_, pixels_);
    connect(page, &StepPage::grew, this, [this] { followsEnd_ = true; });
    const bool hadFocus = scroll_->isAncestorOf(window()->focusWidget()) && !scroll_->hasFocus();
    replaceContents(*scroll_, page);

    back_->setVisible(step != nullptr);
    contents_->setVisible(step != nullptr && width() >= widthForCounter);
    contents_->setText(
        step != nullptr ? tr("%1 of %2").arg(player_.index() + 1).arg(player_.lesson().steps.size())
                        : QString());
    const bool isGame = workspace_.entry().kind == Entry::Kind::Game;
    next_->setEnabled(!player_.atEnd() || (isGame && step != nullptr));
    const int continued = step == nullptr ? player_.stepToContinue() : 0;
    next_->setToolTip(continued > 0 ? tr("Page Down starts from step 1") : tr("Page Down"));
    next_->setText(continued > 0      ? tr("Continue at step %1").arg(continued + 1)
                   : step == nullptr  ? tr("Start the lesson")
                   : player_.asking() ? tr("Reveal")
                   : player_.atEnd()  ? (isGame ? tr("Play the game") : tr("The end"))
                                      : tr("Next"));
    if (player_.desk() != nullptr && (step == nullptr || player_.atEnd())) {
        next_->setEnabled(!player_.desk()->needsName());
        next_->setText(step == nullptr ? tr("Start") : tr("Finish"));
    }
    next_->setAccessibleName(next_->text());
    // Next comes first, since it is where the focus falls when a task's button goes.
    setTabOrder(orderTabs(page->layout(), scroll_), next_);
    setTabOrder(next_, back_);
    setTabOrder(back_, contents_);
    if (hadFocus) {
        (next_->isEnabled() ? static_cast<QWidget*>(next_) : scroll_)->setFocus(Qt::TabFocusReason);
    }
    progress_->update();
}

} // namespace pinhole
