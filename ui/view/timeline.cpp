#include "ui/view/timeline.h"

#include "render/typeface.h"
#include "ui/look/icons.h"
#include "ui/look/layouts.h"
#include "ui/look/theme.h"

#include <QAbstractSlider>
#include <QKeyEvent>
#include <QPainter>
#include <QShortcut>
#include <QToolButton>

namespace pinhole {
namespace {

constexpr int unitsPerMark = 100;
constexpr int millisecondsPerMark = 1400;
constexpr int longestPlay = 20'000;
constexpr double trackY = 13;
constexpr double snapPixels = 7;
constexpr double nameGap = 2; // pixels

} // namespace

/// A slider whose whole numbers have names. It clicks into them, and the arrow keys go by them.
class MarkedSlider : public QAbstractSlider {
public:
    std::function<void(int direction)> step;

    MarkedSlider() {
        setOrientation(Qt::Horizontal);
        setFocusPolicy(Qt::StrongFocus);
        enlarge(1);
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    }

    void enlarge(double factor) {
        enlargement_ = factor;
        setFixedHeight(qRound(46 * factor));
    }

    /// Between two stages the nearer is the present one. Between two marks of a scale neither is.
    void setMarks(const QStringList& marks, bool ofScale) {
        ofScale_ = ofScale;
        if (std::exchange(marks_, marks) != marks) {
            setRange(0, static_cast<int>(marks.size() - 1) * unitsPerMark);
            update();
        }
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const Palette& palette = currentPalette();
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.scale(enlargement_, enlargement_);
        const QPointF knob(xOf(value()), trackY);
        painter.setPen(QPen(toQt(palette.border), 4, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(knob, QPointF(xOf(maximum()), trackY));
        painter.setPen(QPen(toQt(palette.accent), 4, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(QPointF(xOf(0), trackY), knob);
        painter.setPen(Qt::NoPen);
        for (int at = 0; at <= maximum() && xOf(unitsPerMark) - xOf(0) > 10; at += unitsPerMark) {
            painter.setBrush(toQt(at <= value() ? palette.accent : palette.border));
            painter.drawEllipse(QPointF(xOf(at), trackY), 4.5, 4.5);
        }
        painter.setPen(QPen(toQt(hasFocus() ? palette[Ink::Text] : palette.panel), 2));
        painter.setBrush(toQt(palette.accent));
        painter.drawEllipse(knob, 9, 9);
        drawNames(painter);
    }

    void mousePressEvent(QMouseEvent* event) override {
        setSliderDown(true);
        // A click on a name goes to its mark.
        const QPointF at = event->position() / enlargement_;
        moveTo(at.x(), at.y() > 2 * trackY ? length() : snapPixels);
    }
    void mouseMoveEvent(QMouseEvent* event) override {
        moveTo(event->position().x() / enlargement_, snapPixels);
    }
    void mouseReleaseEvent(QMouseEvent* /*event*/) override { setSliderDown(false); }

    void keyPressEvent(QKeyEvent* event) override {
        if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right) {
            step(event->key() == Qt::Key_Left ? -1 : 1);
        } else {
            QAbstractSlider::keyPressEvent(event);
        }
    }

private:
    [[nodiscard]] double length() const { return width() / enlargement_; }

    [[nodiscard]] double xOf(double units) const {
        constexpr double margin = 34;
        return margin + (length() - 2 * margin) * units / std::max(maximum(), 1);
    }

    void moveTo(double x, double snapWithin) {
        const double units = (x - xOf(0)) / (xOf(1) - xOf(0));
        const double mark = snap(units, unitsPerMark);
        setValue(qRound(std::abs(xOf(mark) - x) < snapWithin ? mark : units));
    }

    [[nodiscard]] QFont nameFont(bool present) const {
        QFont font = interfaceFont(marks_.size() > 9 && length() < 900 ? 12 : 13);
        font.setWeight(present ? QFont::Bold : QFont::Normal);
        return font;
    }

    [[nodiscard]] QRectF nameBox(int mark, bool present) const {
        const double room = QFontMetricsF(nameFont(present)).horizontalAdvance(marks_[mark]) + 2;
        return {std::max(0.0, std::min(xOf(mark * unitsPerMark) - room / 2, length() - room)), 24,
                room, 20};
    }

    [[nodiscard]] bool namesFit() const {
        for (int mark = 1; mark < marks_.size(); ++mark) {
            if (nameBox(mark - 1, false).right() + nameGap > nameBox(mark, false).left()) {
                return false;
            }
        }
        return true;
    }

    /// All of them if they fit, and otherwise only the nearest.
    void drawNames(QPainter& painter) const {
        const int nearest = (value() + unitsPerMark / 2) / unitsPerMark;
        const int present = ofScale_ && value() != nearest * unitsPerMark ? -1 : nearest;
        const bool all = namesFit();
        for (int mark = 0; mark < marks_.size(); ++mark) {
            if (all || mark == nearest) {
                painter.setFont(nameFont(mark == present));
                painter.setPen(mark == present ? toQt(currentPalette().accent) : toQt(Ink::Muted));
                painter.drawText(nameBox(mark, mark == present), Qt::AlignCenter, marks_[mark]);
            }
        }
    }

    QStringList marks_;
    bool ofScale_ = false;
    double enlargement_ = 1;
};

Timeline::Timeline(Workspace& workspace, QWidget* parent)
    : QWidget(parent), workspace_(workspace), slider_(new MarkedSlider),
      play_(makeIconButton(Symbol::Play, tr("Play through"))) {
    QToolButton* previous = makeIconButton(Symbol::Previous, tr("Previous stage"));
    QToolButton* next = makeIconButton(Symbol::Next, tr("Next stage"));
    auto* layout = makeLayout<QHBoxLayout>(this, {8, 2, 4, 0}, 0);
    for (QWidget* widget : std::initializer_list<QWidget*>{previous, play_, next, slider_}) {
        layout->addWidget(widget);
    }
    slider_->step = [this](int direction) { step(direction); };
    connect(previous, &QToolButton::clicked, this, [this] { step(-1); });
    connect(next, &QToolButton::clicked, this, [this] { step(1); });
    // The arrows belong to whatever has the focus. These keys work wherever nothing is typed.
    // While presenting, the full stop is the clicker's.
    for (const auto& [key, direction] : {std::pair(Qt::Key_BracketLeft, -1),
                                         {Qt::Key_BracketRight, 1},
                                         {Qt::Key_Comma, -1},
                                         {Qt::Key_Period, 1}}) {
        connect(new QShortcut(key, this), &QShortcut::activated, this,
                [this, by = direction] { step(by); });
    }
    previous->setToolTip(tr("Previous stage ([ or comma)"));
    next->setToolTip(tr("Next stage (] or full stop)"));
    connect(play_, &QToolButton::clicked, this, &Timeline::togglePlaying);
    connect(slider_, &QAbstractSlider::sliderPressed, &workspace, &Workspace::beginGesture);
    connect(slider_, &QAbstractSlider::sliderReleased, &workspace, &Workspace::endGesture);

    const auto moveTo = [this](double position, Workspace::Undo undo) {
        const Value value = workspace_.schema().settingNamed(key_).clamped(
            first_ + snap(position, 1.0 / unitsPerMark));
        played_ = playing_.state() == QAbstractAnimation::Running && !slider_->isSliderDown()
                      ? std::optional(std::get<double>(value))
                      : std::nullopt;
        workspace_.set(key_, value, undo);
    };
    connect(slider_, &QAbstractSlider::valueChanged, this, [=](int units) {
        moveTo(static_cast<double>(units) / unitsPerMark, Workspace::Undo::Step);
    });
    connect(&playing_, &QVariantAnimation::valueChanged, this,
            [this, moveTo](const QVariant& position) {
                if (playing_.state() == QAbstractAnimation::Running) {
                    moveTo(position.toDouble(),
                           played_ ? Workspace::Undo::Merge : Workspace::Undo::Step);
                }
            });
    connect(&playing_, &QAbstractAnimation::stateChanged, this,
            [this](QAbstractAnimation::State state) {
                played_.reset();
                play_->setIcon(
                    icon(state == QAbstractAnimation::Running ? Symbol::Pause : Symbol::Play));
            });
    connect(&workspace, &Workspace::changed, this, &Timeline::refresh);
    refresh();
}

double Timeline::position() const {
    return std::clamp<double>(std::get<double>(workspace_.session().value(key_)) - first_, 0,
                              lastMark_);
}

void Timeline::refresh() {
    const Session& shown = workspace_.shown();
    for (const Property& setting : shown.schema().settings()) {
        const std::vector<std::string> marks = setting.field.timeline
                                                   ? shown.simulation().marks(setting.field.key)
                                                   : std::vector<std::string>();
        if (marks.size() < 2) {
            continue;
        }
        if (key_ != setting.field.key ||
            (played_ &&
             std::abs(*played_ - std::get<double>(workspace_.session().value(key_))) > 1e-3)) {
            playing_.stop();
        }
        key_ = setting.field.key;
        first_ = setting.field.range.min;
        lastMark_ = static_cast<int>(marks.size()) - 1;
        QStringList names;
        std::ranges::transform(marks, std::back_inserter(names), translated);
        const QSignalBlocker quiet(slider_);
        slider_->setAccessibleName(translated(setting.field.label));
        slider_->setMarks(names, !setting.field.unit.empty());
        slider_->setValue(qRound(
            std::min<double>(std::get<double>(setting.get()) - first_, lastMark_) * unitsPerMark));
        show();
        return;
    }
    playing_.stop();
    hide();
}

void Timeline::enlarge(double factor) {
    slider_->enlarge(factor);
    for (QToolButton* button : findChildren<QToolButton*>()) {
        button->hide();
    }
}

void Timeline::step(int direction) {
    if (isHidden()) {
        return;
    }
    playing_.stop();
    const double mark = direction > 0 ? std::floor(position()) + 1 : std::ceil(position()) - 1;
    workspace_.glide([&](Session& session) {
        session.set(key_, first_ + std::clamp<double>(mark, 0, lastMark_));
    });
}

void Timeline::togglePlaying() {
    if (playing_.state() == QAbstractAnimation::Running) {
        playing_.stop();
        return;
    }
    const double start = position() < lastMark_ ? position() : 0;
    playing_.setStartValue(start);
    playing_.setEndValue(static_cast<double>(lastMark_));
    playing_.setDuration(
        qRound((lastMark_ - start) * std::min(millisecondsPerMark, longestPlay / lastMark_)));
    playing_.start();
}

} // namespace pinhole
