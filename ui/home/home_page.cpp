#include "ui/home/home_page.h"

#include "assets/qt_image.h"
#include "course/homework.h"
#include "course/lesson_text.h"
#include "render/stage.h"
#include "render/typeface.h"
#include "ui/look/icons.h"
#include "ui/look/layouts.h"
#include "ui/look/theme.h"

#include <QFileInfo>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSettings>
#include <QShowEvent>

namespace pinhole {
namespace {

constexpr int cardSpacing = 18;
constexpr int pageMargin = 24;
constexpr int mostColumns = 5;
constexpr int mostCourseColumns = 4;
constexpr const char* courseKey = "home/course";

/// Nothing if it has a mistake, which opening it will then name.
std::optional<Lesson> lessonOf(const CourseItem& item) {
    try {
        Lesson lesson = item.kind == CourseItem::Kind::Entry
                            ? Labs::lessonOf(entryNamed(item.target))
                            : readLesson(item.target);
        std::ignore = entryNamed(lesson.lab);
        return lesson;
    } catch (const Error&) {
        return std::nullopt;
    }
}

QLabel* wrapped(QLabel* label) {
    label->setWordWrap(true);
    return label;
}

} // namespace

Course readCourse(const std::string& path) {
    std::vector<std::string> ids;
    std::ranges::transform(catalog(), std::back_inserter(ids), &Entry::id);
    return readCourse(path, ids);
}

HomePage::HomePage(Labs& labs, gpu::Device& device, const RecordBook& records)
    : labs_(labs), device_(device), records_(records), column_(new QWidget),
      title_(wrapped(makeLabel("", "title"))), subtitle_(wrapped(makeLabel("", "muted"))),
      switch_(makeButton("", "quiet")), search_(new QLineEdit),
      nothing_(makeLabel(tr("Nothing matches that search."), "muted")),
      list_(makeLayout<QVBoxLayout>(nullptr, {}, 2 * cardSpacing)) {
    auto* logo = new QLabel;
    logo->setPixmap(icon(Symbol::Logo).pixmap(QSize(52, 52), devicePixelRatioF()));
    auto* name = makeLayout<QVBoxLayout>(nullptr, {}, 0);
    name->addWidget(title_);
    name->addWidget(subtitle_);
    switch_->setObjectName("switchHome");
    search_->setObjectName("search");
    search_->setPlaceholderText(tr("Search labs, games and lessons"));
    search_->setAccessibleName(search_->placeholderText());
    search_->setClearButtonEnabled(true);
    search_->setAcceptDrops(false); // a dropped file is for the window
    search_->setMaximumWidth(340);
    auto* header = makeLayout<QHBoxLayout>(nullptr, {}, 14);
    header->addWidget(logo);
    header->addLayout(name, 2);
    header->addWidget(switch_);
    header->addWidget(search_, 1);

    QLabel* tip = makeLabel(tr("Drop a model of your own anywhere on this window: OBJ, FBX, X, "
                               "glTF, Collada, PLY, STL, 3DS, MD2 or MD3."),
                            "muted");
    tip->setWordWrap(true);

    auto* stack = makeLayout<QVBoxLayout>(column_, {}, 26);
    stack->addLayout(header);
    stack->addLayout(list_);
    stack->addWidget(nothing_);
    stack->addWidget(tip);
    stack->addStretch();
    auto* page = new QWidget;
    makeLayout<QHBoxLayout>(page, {0, 2 * pageMargin, 0, pageMargin}, 0)
        ->addWidget(column_, 0, Qt::AlignHCenter);
    setWidget(page);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    page->setBackgroundRole(QPalette::Base);
    setFocusPolicy(Qt::NoFocus);
    orderTabs(stack, nullptr);

    connect(switch_, &QPushButton::clicked, this,
            [this] { tryCourse(course_.empty() ? lastCourse_ : ""); });
    connect(search_, &QLineEdit::textChanged, this, &HomePage::arrange);
    connect(search_, &QLineEdit::textChanged, this, [this] { ensureVisible(0, 0); });
    connect(search_, &QLineEdit::returnPressed, this, [this] {
        const auto named =
            std::ranges::find_if(shown_, [this](const EntryCard* card) { return isNamed(*card); });
        if (!shown_.empty()) {
            (named != shown_.end() ? *named : shown_.front())->click();
        }
    });
    // One picture at a time, once the page is up, so that the window never waits for them.
    pictureTimer_.setInterval(30);
    connect(&pictureTimer_, &QTimer::timeout, this, &HomePage::drawNextPicture);

    // An editor may save by several writes and a rename.
    reloadTimer_.setSingleShot(true);
    reloadTimer_.setInterval(150);
    for (const auto signal :
         {&QFileSystemWatcher::fileChanged, &QFileSystemWatcher::directoryChanged}) {
        connect(&courseFiles_, signal, &reloadTimer_, qOverload<>(&QTimer::start));
    }
    connect(&reloadTimer_, &QTimer::timeout, this, [this] {
        if (QFile file(qt(course_)); !course_.empty() && file.open(QIODevice::ReadOnly)) {
            courseFiles_.addPath(qt(course_));
            if (file.read(maxLessonBytes).toStdString() != courseBytes_) {
                tryCourse(course_);
            }
        }
    });

    fill(std::nullopt);
    if (const QString last = QSettings().value(courseKey).toString(); QFileInfo::exists(last)) {
        // Queued, so that the window is there to hear of a mistake.
        QTimer::singleShot(0, this, [this, last] {
            if (course_.empty()) {
                tryCourse(last.toStdString());
            }
        });
    }
}

void HomePage::openCourse(const std::string& path) {
    const std::string whole = path.empty() || path == shippedCourse
                                  ? path
                                  : QFileInfo(qt(path)).absoluteFilePath().toStdString();
    const std::string bytes = whole.empty() ? "" : readCourseFile(whole, maxLessonBytes);
    fill(whole.empty() ? std::nullopt : std::optional(readCourse(whole)));
    course_ = whole;
    courseBytes_ = bytes;
    lastCourse_ = whole.empty() ? lastCourse_ : whole;
    switch_->setText(!whole.empty()                 ? tr("All labs and games")
                     : lastCourse_ == shippedCourse ? tr("Twelve-week course")
                                                    : tr("Back to the course"));
    QSettings().setValue(courseKey, qt(whole));
    if (const QStringList old = courseFiles_.files() + courseFiles_.directories(); !old.isEmpty()) {
        courseFiles_.removePaths(old);
    }
    if (!whole.empty() && whole != shippedCourse) {
        courseFiles_.addPaths({qt(whole), qt(folderOf(whole))});
    }
    if (isVisible()) {
        refresh();
    }
}

void HomePage::tryCourse(const std::string& path) {
    try {
        openCourse(path);
    } catch (const Error& error) {
        emit failed(error.what());
    }
}

HomePage::Section& HomePage::addSection() {
    auto* widget = new QWidget;
    auto* grid = makeLayout<QGridLayout>(widget, {}, cardSpacing);
    grid->setAlignment(Qt::AlignLeft);
    list_->addWidget(widget);
    return sections_.emplace_back(Section{.widget = widget, .grid = grid});
}

void HomePage::addCard(Section& section, EntryCard* card) {
    card->setParent(section.widget);
    connect(card, &QAbstractButton::clicked, this, [this, card] { opened_ = card; });
    section.cards.push_back(card);
    cards_.push_back(card);
}

void HomePage::fill(const std::optional<Course>& course) {
    for (const Section& section : std::exchange(sections_, {})) {
        delete section.widget;
    }
    cards_.clear();
    shown_.clear();
    opened_ = nullptr;
    searchText_.clear();
    title_->setText(course ? qt(course->title) : tr("Pinhole"));
    subtitle_->setText(course ? qt(trim(course->text))
                              : tr("Real-time 3D graphics that you can grab, break and explain."));
    if (!course) {
        switch_->setText(tr("Twelve-week course"));
        Section& section = addSection();
        for (const Entry& entry : catalog()) {
            auto* card =
                new EntryCard({.target = entry.id}, &entry, static_cast<int>(cards_.size()) + 1);
            addCard(section, card);
            connect(card, &QAbstractButton::clicked, this,
                    [this, &entry] { emit chosen(entry.id); });
        }
        return;
    }
    for (const CoursePart& part : course->parts) {
        Section& section = addSection();
        section.heading = new QWidget(section.widget);
        section.heading->setFixedWidth(EntryCard::pictureSize.width());
        section.words = qt(part.title);
        auto* lines = makeLayout<QVBoxLayout>(section.heading, {0, 6, 12, 0}, 6);
        // "Week 3: Shaders" has its number on a line of its own.
        const qsizetype colon = section.words.indexOf(": ");
        if (colon > 0) {
            lines->addWidget(wrapped(makeLabel(section.words.left(colon).toUpper(), "caption")));
        }
        lines->addWidget(wrapped(makeLabel(section.words.mid(colon + 1).trimmed(), "heading")));
        lines->addWidget(wrapped(makeLabel(qt(trim(part.text)), "muted")));
        lines->addStretch();
        for (const CourseItem& item : part.items) {
            const std::optional<Lesson> lesson = lessonOf(item);
            auto* card = new EntryCard(item, lesson ? &entryNamed(lesson->lab) : nullptr, 0);
            addCard(section, card);
            connect(card, &QAbstractButton::clicked, this, [this, item] { emit itemChosen(item); });
        }
    }
}

void HomePage::showEvent(QShowEvent* event) {
    if (!event->spontaneous()) {
        search_->clear();
    }
    refresh();
}

void HomePage::refresh() {
    for (EntryCard* card : cards_) {
        refresh(*card);
    }
    arrange();
    // Not the search, whose blinking cursor would keep the window drawing.
    EntryCard* card = shown_.empty()                            ? nullptr
                      : std::ranges::count(shown_, opened_) > 0 ? opened_
                                                                : shown_.front();
    if (card != nullptr) {
        card->setFocus();
    }
    if (card != nullptr && card == opened_) {
        // Once the cards have their places.
        QTimer::singleShot(0, card, [this, card] { ensureWidgetVisible(card); });
    }
    pictureTimer_.start();
}

void HomePage::refresh(EntryCard& card) {
    const CourseItem& item = card.item();
    const std::optional<Lesson> lesson = lessonOf(item);
    QString& text = searchText_[&card] = card.words();
    if (!lesson) {
        card.setProgress(tr("Has a mistake"));
        return;
    }
    const Entry& entry = entryNamed(lesson->lab);
    const bool own = item.kind != CourseItem::Kind::Entry;
    text += qt(concat(" ", own ? "" : entry.keywords, " ", entry.id));
    int done = 0;
    for (const Step& step : lesson->steps) {
        text += " " + qt(step.title);
        done += records_.isFinished(item.target, step.id) ? 1 : 0;
    }
    if (!lesson->assignment.empty()) {
        const auto tasks = std::ranges::count(lesson->blocks, "task", &RawBlock::kind);
        card.setProgress(tasks == 1 ? tr("1 task") : tr("%1 tasks").arg(tasks));
    } else if (own || entry.kind == Entry::Kind::Lab) {
        card.setProgress(tr("%1 of %2 steps"), done, static_cast<int>(lesson->steps.size()));
    } else {
        Schema schema;
        const std::unique_ptr<Simulation> game = entry.simulation();
        game->declare(schema);
        const Property* levels = schema.find("level"); // an open-ended game has none
        const int total = levels != nullptr ? static_cast<int>(levels->field.range.max) : 0;
        int won = 0;
        for (int level = 1; level <= total; ++level) {
            won += records_.level(entry.id, level).won ? 1 : 0;
        }
        card.setProgress(total > 0 ? tr("%1 of %2 levels") : tr("Open-ended"), won, total);
    }
}

void HomePage::resizeEvent(QResizeEvent* event) {
    QScrollArea::resizeEvent(event);
    arrange();
}

void HomePage::arrange() {
    const int pitch = EntryCard::pictureSize.width() + cardSpacing;
    const int columns = std::clamp((width() - 2 * pageMargin + cardSpacing) / pitch, 1,
                                   course_.empty() ? mostColumns : mostCourseColumns);
    column_->setFixedWidth(columns * pitch - cardSpacing);
    shown_.clear();
    for (const Section& section : sections_) {
        // A heading stands left of its cards, or above them if that would leave them too little.
        const int firstColumn = section.heading != nullptr && columns > 2 ? 1 : 0;
        const int firstRow = section.heading != nullptr ? 1 - firstColumn : 0;
        const int across = columns - firstColumn;
        if (section.heading != nullptr) {
            section.grid->removeWidget(section.heading);
            section.grid->addWidget(section.heading, 0, 0);
        }
        const std::vector<EntryCard*> matches = matchesIn(section);
        for (EntryCard* card : section.cards) {
            section.grid->removeWidget(card);
            card->setVisible(std::ranges::count(matches, card) > 0);
        }
        for (int i = 0; i < std::ssize(matches); ++i) {
            section.grid->addWidget(matches[i], firstRow + i / across, firstColumn + i % across,
                                    Qt::AlignTop);
            setTabOrder(shown_.empty() ? static_cast<QWidget*>(search_) : shown_.back(),
                        matches[i]);
            shown_.push_back(matches[i]);
        }
        section.widget->setVisible(!matches.empty() || search_->text().trimmed().isEmpty());
    }
    nothing_->setVisible(shown_.empty());
}

void HomePage::forgetPictures() {
    for (EntryCard* card : cards_) {
        card->setPicture({});
    }
    pictureTimer_.start();
}

/// A lab shows its own choice, a lesson its first step, and an assignment what is to be made.
Session HomePage::thumbnailOf(const EntryCard& card) {
    const Entry& entry = *card.entry();
    Session session = labs_.open(entry.id);
    if (card.item().kind != CourseItem::Kind::Entry) {
        try {
            const Lesson lesson = readLesson(card.item().target);
            if (lesson.assignment.empty()) {
                return stepState(lesson, lesson.steps.front(), false, session);
            }
            const Homework homework = readHomework(card.item().target);
            const size_t step = homework.tasks.empty() ? 0 : homework.tasks.back().step;
            Session solved =
                stepState(homework.lesson, homework.lesson.steps[step], false, session);
            runScript(homework.lesson, homework.starter, solved);
            runScript(homework.lesson, homework.solution, solved);
            return solved;
        } catch (const Error&) { // NOLINT(bugprone-empty-catch): opening it names the mistake
        }
    }
    session.apply(commandsFor(entry.thumbnail));
    session.advance(entry.thumbnailTicks);
    return session;
}

void HomePage::drawNextPicture() {
    const auto card = std::ranges::find_if(cards_, [](const EntryCard* candidate) {
        return candidate->entry() != nullptr && candidate->picture().isNull();
    });
    if (card == cards_.end() || !isVisible()) {
        pictureTimer_.stop();
        return;
    }
    try {
        const Session session = thumbnailOf(**card);
        // Drawn large and scaled down, so that it looks like the lab and not like a cramped one.
        const QSize size = EntryCard::pictureSize * devicePixelRatioF();
        const Image picture =
            Stage(device_, entryNamed(session.id()).renderer)
                .picture(session.simulation(), mainView(session),
                         2 * ivec2(size.width(), size.height()), currentPalette().theme);
        (*card)->setPicture(
            toQImage(picture).scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    } catch (const Error& error) {
        pictureTimer_.stop();
        emit failed(error.what());
    }
}

} // namespace pinhole
