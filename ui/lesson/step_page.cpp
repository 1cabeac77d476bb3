#include "ui/lesson/step_page.h"

#include "labs/catalog.h"
#include "render/typeface.h"
#include "ui/homework/cards.h"
#include "ui/homework/desk.h"
#include "ui/lesson/unmet_text.h"
#include "ui/look/icons.h"
#include "ui/look/layouts.h"
#include "ui/look/theme.h"
#include "ui/text/prose_view.h"

#include <QLabel>
#include <QPainter>
#include <QPushButton>

namespace pinhole {
namespace {

/// One answer to a prediction. Once revealed, it shows a tick or a cross in place of its letter.
class AnswerButton final : public QAbstractButton {
public:
    enum class Verdict { Open, Right, Wrong, Passed };

    AnswerButton(QChar letter, Verdict verdict) : letter_(letter), verdict_(verdict) {
        setFocusPolicy(verdict == Verdict::Open ? Qt::TabFocus : Qt::NoFocus);
        setCursor(verdict == Verdict::Open ? Qt::PointingHandCursor : Qt::ArrowCursor);
        setAttribute(Qt::WA_Hover);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const Palette& palette = currentPalette();
        const bool judged = verdict_ == Verdict::Right || verdict_ == Verdict::Wrong;
        const bool eager = verdict_ == Verdict::Open && (underMouse() || hasFocus());
        const Color edge = judged  ? palette[verdict_ == Verdict::Right ? Ink::Good : Ink::Bad]
                           : eager ? palette.accent
                                   : palette.border;
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(toQt(edge), judged || eager ? 2 : 1));
        painter.setBrush(toQt(palette.panel));
        painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 7, 7);
        QFont font = interfaceFont(prosePixels);
        font.setBold(true);
        painter.setFont(font);
        painter.setPen(toQt(judged ? edge : palette[Ink::Muted]));
        painter.drawText(QRect(2, 6, 28, 22), Qt::AlignCenter,
                         judged ? QString(verdict_ == Verdict::Right ? "✓" : "✗")
                                : QString(letter_));
    }

private:
    QChar letter_;
    Verdict verdict_;
};

} // namespace

StepPage::StepPage(LessonPlayer& player, Workspace& workspace, int pixels)
    : player_(player), workspace_(workspace), pixels_(pixels),
      column_(makeLayout<QVBoxLayout>(this, {14, 4, 12, 8}, 9)) {
    if (const Step* step = player.step()) {
        addHeading(qt(step->title));
        if (player.desk() == nullptr) {
            addFilesSetAside();
        }
        addProse(column_, step->prose);
        if (step->prediction) {
            addPrediction(*step->prediction);
        }
        if (step->task && !player.asking()) {
            addTask(*step->task);
        }
        if (const HomeworkDesk* desk = player.desk();
            desk != nullptr && desk->homework().taskAt(player.index()) != nullptr &&
            !player.asking()) {
            auto* card = new TaskCard(player, workspace, pixels);
            connect(card, &TaskCard::grew, this, &StepPage::grew);
            column_->addWidget(card);
        }
        addNotes(step->notes);
    } else {
        addOverview();
    }
    column_->addStretch(1);
}

void StepPage::addHeading(const QString& text) {
    QLabel* heading = makeLabel(text, "heading");
    heading->setWordWrap(true);
    column_->addWidget(heading);
}

QWidget* StepPage::addProse(QVBoxLayout* layout, const Prose& prose, int smallerBy) {
    if (prose.empty()) {
        return nullptr;
    }
    auto* view = new ProseView(prose, player_.lesson(), workspace_, pixels_ - smallerBy);
    layout->addWidget(view);
    return view;
}

QVBoxLayout* StepPage::addCard() {
    auto* card = new QFrame;
    card->setProperty("role", "card");
    column_->addWidget(card);
    return makeLayout<QVBoxLayout>(card, {10, 8, 10, 9}, 5);
}

void StepPage::addOverview() {
    const Entry& entry = workspace_.entry();
    const Lesson& lesson = player_.lesson();
    addHeading(lesson.title.empty() ? translated(entry.title) : qt(lesson.title));
    if (player_.desk() != nullptr) {
        column_->addWidget(new HomeworkOverview(player_));
        return;
    }
    QLabel* summary = makeLabel(translated(entry.summary));
    summary->setWordWrap(true);
    column_->addWidget(summary);

    auto* list = makeLayout<QVBoxLayout>(nullptr, {}, 0);
    const auto addLink = [&](const QString& text, const std::function<void()>& follow) {
        QPushButton* link = makeButton(text, "quiet");
        link->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        connect(link, &QPushButton::clicked, this, follow);
        list->addWidget(link);
    };
    for (int i = 0; i < std::ssize(lesson.steps); ++i) {
        const Step& step = lesson.steps[i];
        addLink(QString("%1  %2%3")
                    .arg(i + 1, 2, 10, QChar(0x2007))
                    .arg(qt(step.title), player_.isFinished(step) ? "  ✓" : ""),
                [this, i] { player_.goTo(i); });
    }
    list->addSpacing(10);
    for (const std::string& id : entry.related) {
        const Entry& other = entryNamed(id);
        addLink(
            (other.kind == Entry::Kind::Game ? tr("See it in a game: %1") : tr("Related lab: %1"))
                .arg(translated(other.title)),
            [this, id] { emit workspace_.labRequested(id); });
    }
    column_->addLayout(list);
}

void StepPage::addFilesSetAside() {
    QLabel* remark = makeLabel("", "muted");
    remark->setObjectName("setAside");
    remark->setWordWrap(true);
    column_->addWidget(remark);
    const auto refresh = [this, remark] {
        QStringList names;
        for (const std::string& key : player_.setAside()) {
            names.append(translated(workspace_.schema().settingNamed(key).field.label).toLower());
        }
        remark->setText(tr("This step brings its own %1. Your choice is kept for the others.")
                            .arg(names.join(tr(" and "))));
        remark->setVisible(!names.isEmpty());
    };
    // Queued, since the player hears of a newly chosen file only after the change.
    connect(&workspace_, &Workspace::fileChosen, remark, refresh, Qt::QueuedConnection);
    refresh();
}

void StepPage::addPrediction(const Prediction& prediction) {
    QVBoxLayout* card = addCard();
    card->addWidget(makeLabel(tr("PREDICT"), "caption"));
    addProse(card, prediction.question);
    for (size_t i = 0; i < prediction.answers.size(); ++i) {
        using Verdict = AnswerButton::Verdict;
        const Prediction::Answer& answer = prediction.answers[i];
        const Verdict verdict = player_.asking()              ? Verdict::Open
                                : answer.right                ? Verdict::Right
                                : player_.chosenAnswer() == i ? Verdict::Wrong
                                                              : Verdict::Passed;
        auto* button = new AnswerButton(QChar(static_cast<char16_t>('A' + i)), verdict);
        auto* inside = makeLayout<QVBoxLayout>(button, {30, 6, 8, 6}, 2);
        addProse(inside, answer.text, 1);
        if (verdict == Verdict::Right || verdict == Verdict::Wrong) {
            addProse(inside, answer.feedback, 2);
        }
        QStringList spoken;
        for (ProseView* view : button->findChildren<ProseView*>()) {
            view->setAttribute(Qt::WA_TransparentForMouseEvents);
            spoken.append(view->spoken());
        }
        button->setAccessibleName(spoken.join(". "));
        if (verdict == Verdict::Open) {
            connect(button, &QAbstractButton::clicked, this, [this, i] { player_.answer(i); });
        }
        card->addWidget(button);
    }
    if (!player_.asking()) {
        addProse(column_, prediction.explanation);
    }
}

void StepPage::addTask(const Task& task) {
    QVBoxLayout* card = addCard();
    QLabel* open = makeLabel(tr("TRY IT"), "caption");
    QLabel* done = makeLabel(tr("✓ DONE"), "good");
    card->addWidget(open);
    card->addWidget(done);
    addProse(card, task.prompt);
    QLabel* unmet = makeLabel("", "muted");
    unmet->setObjectName("unmet");
    unmet->setWordWrap(true);
    card->addWidget(unmet);
    const auto showUnmet = [this, &task, unmet] {
        // Only once the student has tried something, and never with the answer in it.
        const Session& session = workspace_.session();
        const bool tried = unmet->parentWidget()->isVisible() && !player_.taskDone() &&
                           (session.canUndo() || (session.canRedo() && player_.touched()));
        unmet->setText(player_.offersLeftWork() ? tr("Undo brings back what you had done here.")
                       : tried                  ? unmetText(task, workspace_.schema())
                                                : QString());
        unmet->setVisible(!unmet->text().isEmpty());
    };
    connect(&workspace_, &Workspace::changed, unmet, showUnmet);
    connect(&workspace_, &Workspace::found, unmet, showUnmet);
    showUnmet();
    auto* hints = makeLayout<QVBoxLayout>(nullptr, {}, 5);
    card->addLayout(hints);
    QPushButton* help = makeButton("", "quiet");
    help->setObjectName("help");
    card->addWidget(help, 0, Qt::AlignLeft);

    // The hints come one at a time, and the solution only after the last.
    const auto given = std::make_shared<size_t>(0);
    const auto refresh = [this, &task, open, done, help, given] {
        open->setVisible(!player_.taskDone());
        done->setVisible(player_.taskDone());
        help->setVisible(!player_.taskDone());
        help->setText(*given < task.hints.size()
                          ? tr("Hint %1 of %2").arg(*given + 1).arg(task.hints.size())
                          : tr("Show a solution"));
        help->setAccessibleName(help->text());
    };
    connect(help, &QPushButton::clicked, this, [this, &task, hints, given, refresh] {
        if (*given < task.hints.size()) {
            hints->addWidget(makeLabel(tr("HINT %1").arg(*given + 1), "caption"));
            addProse(hints, task.hints[(*given)++], 1);
            emit grew();
        } else {
            player_.showSolution();
        }
        refresh();
    });
    connect(&player_, &LessonPlayer::progressed, this, refresh);
    refresh();
}

void StepPage::addNotes(const Prose& notes) {
    if (notes.empty()) {
        return;
    }
    QPushButton* toggle = makeButton(tr("Lecturer's notes"), "quiet");
    toggle->setIcon(icon(Symbol::Down));
    column_->addWidget(toggle, 0, Qt::AlignLeft);
    QWidget* text = addProse(column_, notes, 2);
    text->hide();
    connect(toggle, &QPushButton::clicked, this, [this, toggle, text] {
        text->setVisible(text->isHidden());
        toggle->setIcon(icon(text->isHidden() ? Symbol::Down : Symbol::Up));
        emit grew();
    });
}

} // namespace pinhole
