#include "ui/inspector/picture_pane.h"

#include "geometry/clipping.h"
#include "ui/inspector/image_view.h"
#include "ui/inspector/narration.h"
#include "ui/look/layouts.h"
#include "ui/look/theme.h"

#include <QCheckBox>
#include <QLabel>
#include <QSlider>

#include <numeric>

namespace pinhole {
namespace {

using namespace inspect;

/// The part that is in view, in the target's pixels.
std::vector<vec2> outlineOf(const Anatomy& anatomy, glm::ivec4 viewport) {
    ClipTriangle triangle;
    for (size_t i = 0; i < triangle.size(); ++i) {
        triangle.at(i) = anatomy.corners[std::min(i, anatomy.corners.size() - 1)].clip;
        triangle.at(i).z = 0; // so that one which the near or far plane clipped shows too
    }
    std::vector<vec2> polygon;
    for (const ClipVertex& corner : clipTriangle(triangle)) {
        const vec2 ndc = dvec2(corner.position) / std::max(corner.position.w, 1e-9);
        polygon.push_back(vec2(viewport) + (ndc + 1.0F) / 2.0F * vec2(viewport.z, viewport.w));
    }
    return polygon;
}

} // namespace

PicturePane::PicturePane(Inspection& inspection)
    : Pane(inspection), image_(new ImageView(tr("Captured picture"))),
      slider_(new QSlider(Qt::Horizontal)), caption_(makeLabel("")),
      pointer_(makeLabel("", "muted")), mark_(new QCheckBox(tr("Tint the chosen draw"))) {
    slider_->setAccessibleName(tr("Draws so far"));
    slider_->setToolTip(tr("Drag to watch the picture build, draw by draw"));
    mark_->setAccessibleName(mark_->text());
    caption_->setMinimumWidth(1); // it takes what it needs, and gives way in a narrow pane
    pointer_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    pointer_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    pointer_->setObjectName("pointer");
    caption_->setObjectName("moment");
    auto* column = makeLayout<QVBoxLayout>(this, {}, 2);
    column->addWidget(image_, 1);
    auto* texts = makeLayout<QHBoxLayout>(nullptr, {14, 3, 14, 0}, 12);
    texts->addWidget(caption_);
    texts->addWidget(pointer_, 1);
    column->addLayout(texts);
    auto* controls = makeLayout<QHBoxLayout>(nullptr, {14, 0, 14, 0}, 16);
    controls->addWidget(slider_, 1);
    controls->addWidget(mark_);
    column->addLayout(controls);
    setFocusProxy(image_);

    scrubTimer_.setSingleShot(true);
    connect(&scrubTimer_, &QTimer::timeout, this, &PicturePane::scrub);
    connect(slider_, &QSlider::valueChanged, &scrubTimer_, qOverload<>(&QTimer::start));
    connect(mark_, &QCheckBox::toggled, this, &Pane::outdate);
    connect(image_, &ImageView::pointedAt, this, &PicturePane::showPointer);
    connect(image_, &ImageView::chosen, &inspection, &Inspection::explain);
    connect(&inspection, &Inspection::captured, this, &PicturePane::listMoments);
    connect(&inspection, &Inspection::moved, this, &Pane::outdate);
    connect(&inspection, &Inspection::explained, this, &PicturePane::showExplanation);
    connect(&inspection, &Inspection::selectionChanged, this, [this] {
        if (mark_->isChecked()) {
            outdate();
        }
    });
    listMoments();
}

void PicturePane::setLook(Look look) {
    look_ = look;
    outdate();
}

void PicturePane::listMoments() {
    moments_.clear();
    const std::vector<CapturedPass>& passes = inspection().capture().passes();
    for (size_t pass = 0; pass < passes.size(); ++pass) {
        const bool empty = passes[pass].draws.empty();
        for (size_t draws = passes[pass].clear || empty ? 0 : 1; draws <= passes[pass].draws.size();
             ++draws) {
            moments_.push_back({pass, draws});
        }
    }
    const QSignalBlocker quiet(slider_);
    slider_->setMaximum(static_cast<int>(moments_.size()) - 1);
}

void PicturePane::scrub() {
    const Moment moment = moments_.at(slider_->value());
    if (moment.draws > 0) {
        inspection().select({moment.pass, moment.draws - 1});
    }
    inspection().goTo(moment);
}

void PicturePane::showMoment() {
    const Moment moment = inspection().moment();
    const CapturedPass& pass = inspection().capture().passes()[moment.pass];
    const QSignalBlocker quiet(slider_);
    if (!slider_->isSliderDown()) {
        slider_->setValue(
            static_cast<int>(std::ranges::lower_bound(moments_, moment) - moments_.begin()));
    }
    caption_->setText(
        !pass.computes.empty()
            ? tr("“%1” runs %2, and draws nothing").arg(qt(pass.name), qt(pass.computes))
        : moment.draws == 0
            ? tr("“%1”, before its first draw").arg(qt(pass.name))
            : tr("“%1”, after draw %2 of %3: %4")
                  .arg(qt(pass.name), countText(moment.draws), countText(pass.draws.size()),
                       qt(pass.draws[moment.draws - 1].label)));
}

void PicturePane::refresh() {
    showMoment();
    picture_ = {};
    const Moment moment = inspection().moment();
    if (inspection().capture().passes()[moment.pass].computes.empty()) {
        inspection().withGpu([&](Replay& replay) {
            picture_ = pictureAt(replay, moment, look_,
                                 mark_->isChecked() ? inspection().selected() : std::nullopt);
        });
    }
    image_->setImage(picture_.image);
    showPointer(std::nullopt);
}

void PicturePane::showPointer(std::optional<ivec2> pixel) {
    const bool overdraw = look_ == Look::Overdraw;
    const std::vector<float>& values = picture_.values;
    if (!pixel) {
        const double sum = std::accumulate(values.begin(), values.end(), 0.0);
        pointer_->setText(
            values.empty() ? tr("Click a pixel. Scroll to zoom.")
            : overdraw     ? tr("Lighter is more: %1 fragments a pixel, at most %2")
                             .arg(numberText(sum / static_cast<double>(values.size()), 2),
                                  numberText(picture_.range.y))
            : picture_.range.x > picture_.range.y
                ? tr("No depth has been written")
                : tr("Depths from %1 (dark) to %2")
                      .arg(numberText(picture_.range.x, 5), numberText(picture_.range.y, 5)));
        return;
    }
    const ivec2 size = picture_.image.size;
    const size_t index = static_cast<size_t>(pixel->y) * size.x + pixel->x;
    const QString place = QString("%1, %2").arg(pixel->x).arg(size.y - 1 - pixel->y);
    const bool ownColors = look_ == Look::Color && !mark_->isChecked();
    pointer_->setText(!values.empty() ? (overdraw ? tr("%1: %2 fragments") : tr("%1: depth %2"))
                                            .arg(place, numberText(values.at(index), 6))
                      : ownColors ? QString("%1: %2").arg(
                                        place, numbersText(ivec3(picture_.image.pixels.at(index))))
                                  : place);
}

void PicturePane::showExplanation() {
    const std::optional<Inspection::Explanation>& told = inspection().explanation();
    image_->setChosen(told ? std::optional(told->story.pixel) : std::nullopt);
    if (!told || !told->anatomy || told->anatomy->corners.empty()) {
        image_->setOutline({}, {});
        return;
    }
    std::vector<ImageView::Flag> flags;
    char letter = 'A';
    for (const Corner& corner : told->anatomy->corners) {
        if (corner.window) {
            flags.push_back(
                {vec2(*corner.window), QChar::fromLatin1(letter), cornerInks.at(letter - 'A')});
        }
        ++letter;
    }
    const CapturedDraw& draw =
        inspection().capture()[told->story.fragments[*told->fragment].cover.draw];
    image_->setOutline(outlineOf(*told->anatomy, draw.viewport), std::move(flags));
}

} // namespace pinhole
