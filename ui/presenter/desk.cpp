#include "ui/presenter/desk.h"

#include "ui/look/layouts.h"
#include "ui/look/theme.h"
#include "ui/presenter/mirror.h"
#include "ui/text/prose_view.h"
#include "ui/window/lab_page.h"

#include <QLabel>
#include <QTime>
#include <QToolBar>
#include <QToolButton>

namespace pinhole {
namespace {

constexpr int notesPixels = 18;
constexpr int narrowWidth = 720;   ///< below which the notes go under the picture
constexpr int clockInterval = 250; // milliseconds

} // namespace

QString elapsedText(qint64 seconds) {
    const auto padded = [](qint64 number) {
        return QString::number(number).rightJustified(2, '0');
    };
    const qint64 minutes = seconds / 60;
    return (minutes < 60 ? QString::number(minutes)
                         : QString::number(minutes / 60) + ":" + padded(minutes % 60)) +
           ":" + padded(seconds % 60);
}

Desk::Desk(OpenLab& lab, Projector& projector, QElapsedTimer& timer, const QList<QAction*>& tools)
    : lab_(lab), timer_(timer), mirror_(new Mirror(projector)), elapsed_(new QToolButton),
      clock_(makeLabel("", "muted")), notes_(new QScrollArea), next_(makeLabel("")),
      coming_(new QFrame), body_(makeLayout<QGridLayout>(nullptr, {10, 8, 10, 8}, 8)) {
    setObjectName("desk");
    auto* bar = new QToolBar;
    bar->setStyleSheet("QToolBar { spacing: 0; } QToolButton { padding: 4px 0; }");
    bar->addActions(tools);
    for (QAction* tool : tools) {
        bar->widgetForAction(tool)->setAccessibleName(tool->iconText());
    }

    elapsed_->setObjectName("timer");
    elapsed_->setToolTip(tr("Time since you began. Click to start again from 0:00."));
    elapsed_->setStyleSheet("QToolButton { font-size: 30px; font-weight: 700; padding: 0; }");
    elapsed_->setFocusPolicy(Qt::TabFocus);
    notes_->setObjectName("notes");
    notes_->setAccessibleName(tr("Notes"));
    notes_->setWidgetResizable(true);
    notes_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    notes_->setFocusPolicy(Qt::TabFocus);
    notes_->setMinimumSize(180, 40);
    next_->setObjectName("upNext");
    next_->setWordWrap(true);
    next_->setStyleSheet("font-size: 17px; font-weight: 600;");

    auto* times = makeLayout<QHBoxLayout>(nullptr, {}, 6);
    times->addWidget(elapsed_);
    times->addStretch();
    times->addWidget(clock_);
    coming_->setProperty("role", "card");
    auto* coming = makeLayout<QVBoxLayout>(coming_, {10, 6, 10, 8}, 2);
    coming->addWidget(makeLabel(tr("NEXT"), "caption"));
    coming->addWidget(next_);
    body_->addLayout(times, 0, 1);
    body_->setColumnStretch(0, 2);
    body_->setColumnStretch(1, 1);
    arrange(false);
    auto* whole = makeLayout<QVBoxLayout>(this, {}, 0);
    whole->addWidget(bar);
    whole->addLayout(body_, 1);

    auto* ticking = new QTimer(this);
    ticking->start(clockInterval);
    connect(ticking, &QTimer::timeout, this, &Desk::showTime);
    connect(elapsed_, &QToolButton::clicked, this, [this] {
        timer_.start();
        showTime();
    });
    connect(&lab.player, &LessonPlayer::moved, this, &Desk::refresh);
    showTime();
    refresh();
}

void Desk::arrange(bool narrow) {
    narrow_ = narrow;
    for (QWidget* widget : std::initializer_list<QWidget*>{mirror_, notes_, coming_}) {
        body_->removeWidget(widget);
    }
    body_->addWidget(mirror_, 0, 0, narrow ? 2 : 3, 1);
    if (narrow) {
        body_->addWidget(coming_, 1, 1, Qt::AlignTop);
        body_->addWidget(notes_, 2, 0, 1, 2);
    } else {
        body_->addWidget(notes_, 1, 1);
        body_->addWidget(coming_, 2, 1);
    }
    body_->setRowStretch(1, 1);
    body_->setRowStretch(2, narrow ? 1 : 0);
}

void Desk::resizeEvent(QResizeEvent* /*event*/) {
    if (const bool narrow = width() < narrowWidth; narrow != narrow_) {
        arrange(narrow);
    }
}

void Desk::showTime() {
    elapsed_->setText(elapsedText(timer_.elapsed() / 1000));
    clock_->setText(QTime::currentTime().toString("HH:mm"));
}

QString Desk::nextText() const {
    const LessonPlayer& player = lab_.player;
    if (player.asking()) {
        QStringList right;
        char16_t letter = 'A';
        for (const Prediction::Answer& answer : player.step()->prediction->answers) {
            if (const QChar its(letter++); answer.right) {
                right.append(its);
            }
        }
        return right.isEmpty() ? tr("The answer") : tr("The answer: %1").arg(right.join(", "));
    }
    if (player.atEnd()) {
        return tr("The lesson ends here");
    }
    const std::vector<Step>& steps = player.lesson().steps;
    const Step& step = steps[player.index() + 1];
    return (step.prediction ? tr("%1 of %2: %3 (a question)") : tr("%1 of %2: %3"))
        .arg(player.index() + 2)
        .arg(steps.size())
        .arg(qt(step.title));
}

void Desk::setLeftOut(const std::vector<Prose>& paragraphs) {
    if (!paragraphs.empty() || !leftOut_.empty()) {
        leftOut_ = paragraphs;
        refresh();
    }
}

void Desk::refresh() {
    auto* page = new QWidget;
    auto* column = makeLayout<QVBoxLayout>(page, {}, 8);
    const Step* step = lab_.player.step();
    const auto add = [&](const Prose& prose) {
        column->addWidget(new ProseView(prose, lab_.player.lesson(), lab_.workspace, notesPixels));
    };
    if (!leftOut_.empty()) {
        column->addWidget(makeLabel(tr("NO ROOM ON THE SCREEN"), "caption"));
        std::ranges::for_each(leftOut_, add);
    }
    if (step != nullptr && !step->notes.empty()) {
        column->addWidget(makeLabel(tr("NOTES"), "caption"));
        add(step->notes);
    }
    if (lab_.player.asking() && !step->prediction->explanation.empty()) {
        column->addWidget(makeLabel(tr("AFTER THE ANSWER"), "caption"));
        add(step->prediction->explanation);
    } else if (step != nullptr && step->task && !lab_.player.asking() &&
               !step->task->hints.empty()) {
        column->addWidget(makeLabel(tr("HINTS TO GIVE"), "caption"));
        std::ranges::for_each(step->task->hints, add);
    }
    if (column->isEmpty()) {
        column->addWidget(makeLabel(tr("No notes here."), "muted"));
    }
    column->addStretch();
    replaceContents(*notes_, page);
    next_->setText(nextText());
}

} // namespace pinhole
