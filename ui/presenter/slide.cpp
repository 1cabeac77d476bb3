#include "ui/presenter/slide.h"

#include "ui/code/code_panel.h"
#include "ui/look/theme.h"
#include "ui/panels/numbers_panel.h"
#include "ui/presenter/caption.h"
#include "ui/presenter/code_copy.h"
#include "ui/view/timeline.h"
#include "ui/window/lab_page.h"

#include <QPainter>

#include <array>
#include <limits>

namespace pinhole {
namespace {

// Parts of the screen.
constexpr double usualBand = 0.35;
constexpr double tallestBand = 0.46;
constexpr std::array captionShares{0.56, 0.46, 0.63, 0.69}; ///< the usual one first
constexpr double codeShare = 0.55;

// On a screen of 1280×720.
constexpr double sceneEnlargement = 1.4;
constexpr double numbersEnlargement = 1.15;
constexpr double margin = 24;
constexpr double codeType = 18;

// What weighs in sharing the band, in pixels of type.
constexpr double comfortableType = 20;
constexpr double costOfLostParagraph = 100;
constexpr double costOfLostNumber = 3;
constexpr double leastNumbersType = 17; ///< before they are enlarged
constexpr double costOfSmallNumbers = 3;
constexpr double costOfBandHeight = 1.0 / 30; ///< for each pixel beyond the usual
constexpr double worthAJump = 1;
constexpr double ampleMerit = 2 * comfortableType + 0.5;

/// The labs' figures are laid out for at least this many of their pixels from top to bottom.
constexpr double leastSceneHeight = 310;

} // namespace

Slide::Slide(OpenLab& lab, QWidget* parent)
    : QWidget(parent), lab_(lab), timeline_(new Timeline(lab.workspace, this)),
      caption_(new Caption(lab.player, lab.workspace, this)),
      numbers_(new NumbersPanel(lab.workspace)) {
    setObjectName("slide");
    numbers_->setParent(this);
    numbers_->setFocusPolicy(Qt::NoFocus);
    if (auto* panel = lab.page.findChild<CodePanel*>()) {
        code_ = new CodeCopy(*panel, this);
    }
    connect(&lab.player, &LessonPlayer::moved, this, &Slide::compose);
    connect(&lab.player, &LessonPlayer::progressed, this, &Slide::compose, Qt::QueuedConnection);
    connect(&lab.workspace, &Workspace::drew, this, &Slide::reviseBand, Qt::QueuedConnection);
    // The timeline comes and goes with the lab's topic.
    connect(&lab.workspace, &Workspace::changed, this, [this, hidden = true]() mutable {
        if (std::exchange(hidden, timeline_->isHidden()) != timeline_->isHidden()) {
            placeScene();
        }
    });
}

void Slide::setShowsText(bool shown) {
    showsText_ = shown;
    compose();
}

double Slide::unit() const {
    return std::max(std::min(width() / 1280.0, height() / 720.0), 0.5);
}

void Slide::fillBand(double captionShare) {
    const int side = qRound(margin * unit());
    const int above = side / 2;
    const int right = std::min(qRound(captionShare * width()), width() - side);
    const QSize room(right - side, qRound(usualBand * height()) - side);
    const Caption::Fit fit = caption_->compose(room, qRound(tallestBand * height()) - side, unit());
    bandHeight_ = std::min(std::max(fit.height, room.height()) + side, height() * 2 / 3);
    const int top = height() - bandHeight_ + above;
    caption_->setGeometry(side, top, room.width(), height() - top);
    numbers_->setGeometry(right + above, top, width() - right - 2 * above, height() - top);
    numbers_->enlarge(numbersEnlargement * unit());
}

/// In pixels of type, on a screen of 1280×720. Beyond a comfortable size, more is worth little.
double Slide::meritOfBand() const {
    const auto worth = [](double type) {
        return std::min(type, comfortableType + (type - comfortableType) / 8);
    };
    const NumbersPanel::Legibility numbers = numbers_->legibility();
    return worth(caption_->typeSize() / unit()) + worth(numbers.smallestType * numbersEnlargement) -
           costOfLostParagraph * static_cast<double>(caption_->fit().leftOut.size()) -
           costOfLostNumber * numbers.leftOut -
           (numbers.smallestType < leastNumbersType ? costOfSmallNumbers : 0) -
           costOfBandHeight * (bandHeight_ - usualBand * height()) / unit();
}

void Slide::shareBand() {
    double best = captionShares.front();
    double most = std::numeric_limits<double>::lowest();
    for (const double share : captionShares) {
        fillBand(share);
        const double merit = meritOfBand();
        if (merit >= ampleMerit) {
            return;
        }
        best = merit > most ? share : best;
        most = std::max(most, merit);
    }
    fillBand(best);
}

void Slide::reviseBand() {
    const bool gliding = &lab_.workspace.shown() != &lab_.workspace.session();
    if (!awaitsFindings_ || gliding || numbers_->isHidden()) {
        return;
    }
    if (meritOfBand() < meritAsShared_ - worthAJump) {
        compose();
    }
    awaitsFindings_ = false;
}

void Slide::compose() {
    const bool isPlayed =
        lab_.workspace.entry().kind == Entry::Kind::Game && lab_.player.step() == nullptr;
    const bool hasBand = showsText_ && !isPlayed;
    const bool hasNumbers = hasBand && numbers_->hasItems();
    bandHeight_ = 0;
    caption_->setVisible(hasBand);
    numbers_->setVisible(hasNumbers);
    if (hasNumbers) {
        shareBand();
        meritAsShared_ = meritOfBand();
        awaitsFindings_ = true;
    } else if (hasBand) {
        fillBand(1);
    }
    placeScene();
    update();
    emit composed(hasBand ? caption_->fit().leftOut : std::vector<Prose>());
}

void Slide::placeScene() {
    QRect scene(0, 0, width(), height() - bandHeight_ - (bandHeight_ > 0 ? 1 : 0));
    if (code_ != nullptr) {
        code_->setVisible(showsText_);
        if (showsText_) {
            const int left = qRound((1 - codeShare) * width());
            code_->setGeometry(left + 1, 0, width() - left - 1, scene.height());
            code_->setSize(qRound(codeType * unit()));
            scene.setWidth(left);
        }
    }
    timeline_->enlarge(sceneEnlargement * unit());
    if (!timeline_->isHidden()) {
        const int tall = timeline_->sizeHint().height();
        scene.setHeight(scene.height() - tall);
        const int side = qRound(margin * unit()) / 2;
        timeline_->setGeometry(side, scene.height(), scene.width() - 2 * side, tall);
    }
    ViewStrip& views = lab_.page.views();
    if (views.parentWidget() != this) {
        return;
    }
    views.setGeometry(scene);
    for (ViewWidget* view : views.views()) {
        view->setEnlargement(static_cast<float>(
            std::min(sceneEnlargement * unit(), std::max(scene.height() / leastSceneHeight, 1.0))));
    }
}

bool Slide::event(QEvent* event) {
    if (event->type() == QEvent::Resize || event->type() == QEvent::Show) {
        compose();
    }
    return QWidget::event(event);
}

void Slide::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const int top = height() - bandHeight_;
    painter.fillRect(rect(), toQt(currentPalette().panel));
    painter.setPen(toQt(currentPalette().border));
    painter.drawLine(0, top - 1, width(), top - 1);
    if (code_ != nullptr && code_->isVisible()) {
        painter.drawLine(code_->x() - 1, 0, code_->x() - 1, top - 1);
    }
}

} // namespace pinhole
