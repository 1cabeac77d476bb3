#include "ui/view/view_widget.h"

#include "render/typeface.h"
#include "ui/look/keyboard_aids.h"
#include "ui/view/crosshair.h"

#include <QApplication>
#include <QMouseEvent>

namespace pinhole {
namespace {

constexpr float degreesPerPixel = 0.35F;
constexpr float zoomPerNotch = 0.88F;
constexpr float pixelsPerNotch = 30; // of a wheel that reports none
constexpr float clingPixels = 7;
constexpr int wheelPause = 300; // milliseconds
constexpr float clickSlack = 3; // pixels that a click may wander

vec2 toVec(QPointF point) {
    return {point.x(), point.y()};
}

} // namespace

ViewWidget::ViewWidget(Workspace& workspace, const Field& view, QWidget* parent)
    : QOpenGLWidget(parent), workspace_(workspace), key_(view.key),
      crosshair_(new Crosshair(*this)) {
    setObjectName(QString::fromStdString(key_));
    setAccessibleName(translated(view.label));
    setAccessibleDescription(translated(view.help));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(80, 80);
    setUpdateBehavior(QOpenGLWidget::PartialUpdate); // every pixel is replaced, so skip Qt's clear
    wheelTimer_.setSingleShot(true);
    wheelTimer_.setInterval(wheelPause);
    connect(&wheelTimer_, &QTimer::timeout, this, [this] {
        if (!drag_) {
            workspace_.endGesture();
        }
    });
    connect(&workspace, &Workspace::aboutToGlide, this, [this] {
        hold(std::nullopt);
        if (cursor_ && drag_) { // the glide has ended its gesture, but the crosshair stays
            release(*cursor_);
            placeCursor(*cursor_);
        }
    });
    connect(&workspace, &Workspace::changed, this, [this] {
        nudged_.reset();
        if (hasFocusRing(*this)) {
            nameKeys();
        }
    });
    connect(&workspace, &Workspace::pictureOutdated, this, [this](const std::string& outdated) {
        if (outdated.empty() || outdated == key_) {
            update();
        }
    });
}

void ViewWidget::setEnlargement(float factor) {
    if (std::exchange(enlargement_, factor) != factor) {
        workspace_.redraw(key_);
    }
}

vec2 ViewWidget::positionOf(const QSinglePointEvent& event) const {
    return toVec(event.position()) / enlargement_;
}

/// As Qt sizes the widget's buffer, which at scale 1.5 is not how it sizes the viewport.
ivec2 ViewWidget::bufferSize() const {
    const QSize buffer = size() * devicePixelRatioF();
    return {buffer.width(), buffer.height()};
}

const gpu::Handover* ViewWidget::draw() {
    return workspace_.picture(key_, bufferSize(),
                              static_cast<float>(devicePixelRatioF()) * enlargement_);
}

void ViewWidget::paintGL() {
    emit aboutToPaint();
    const gpu::Handover* picture = draw();
    makeCurrent();
    if (picture != nullptr) {
        picture->present(defaultFramebufferObject(), bufferSize());
    }
}

Camera ViewWidget::camera() const {
    return slot().camera(logicalSize().x / logicalSize().y);
}

std::vector<Handle> ViewWidget::handles() const {
    return slot().camera ? workspace_.session().simulation().handles(key_) : std::vector<Handle>();
}

std::vector<Grip> ViewWidget::grips() const {
    if (!slot().camera) {
        return {};
    }
    return gripsOf(handles(), workspace_.selected(), camera(), logicalSize());
}

void ViewWidget::point(Pointer::Event event, vec2 position, vec2 motion) {
    std::vector<Assignment> changes =
        workspace_.session().simulation().pointAt({.event = event,
                                                   .view = key_,
                                                   .position = position,
                                                   .size = logicalSize(),
                                                   .motion = motion});
    for (Assignment& change : changes) {
        change.value = workspace_.schema().settingNamed(change.key).clamped(change.value);
    }
    applyIfNew(changes);
}

bool ViewWidget::applyIfNew(const std::vector<Assignment>& changes) {
    return std::ranges::any_of(changes,
                               [&](const Assignment& change) {
                                   return workspace_.session().value(change.key) != change.value;
                               }) &&
           workspace_.apply(commandsFor(changes));
}

void ViewWidget::hover(vec2 position) {
    const std::optional<Grip> grip = gripAt(grips(), position);
    workspace_.setHighlight(grip ? grip->handle.key : "");
    setCursor(grip ? Qt::OpenHandCursor : Qt::ArrowCursor);
    point(grip ? Pointer::Event::Leave : Pointer::Event::Hover, position);
}

void ViewWidget::steer(const std::vector<Assignment>& changes) {
    std::vector<Command> commands;
    for (const auto& [part, value] : changes) {
        const Property& setting =
            workspace_.schema().settingNamed(concat(slot().orbitKey, ".", part));
        commands.push_back(Command::set(setting.field.key, setting.clamped(value)));
    }
    workspace_.apply(std::move(commands));
}

void ViewWidget::orbit(vec2 pixels) {
    const OrbitCamera& now = *slot().orbit;
    steer({{"yaw", toValue(std::remainder(now.yaw - degreesPerPixel * pixels.x, 360.0F))},
           {"pitch", toValue(now.pitch + degreesPerPixel * pixels.y)}});
}

void ViewWidget::pan(vec2 pixels) {
    const Camera now = camera();
    const vec3 target = slot().orbit->target;
    steer({{"target", toValue(target + (now.up() * pixels.y - now.right() * pixels.x) *
                                           now.pixelSizeAt(target, logicalSize()))}});
}

void ViewWidget::zoom(float notches, vec2 position) {
    if (slot().orbit != nullptr) {
        steer({{"distance", toValue(slot().orbit->distance *
                                    std::pow(zoomPerNotch, std::clamp(notches, -20.0F, 20.0F)))}});
    } else {
        if (!wheelTimer_.isActive() && !drag_) {
            workspace_.beginGesture();
        }
        wheelTimer_.start();
        point(Pointer::Event::Wheel, position, {0, notches});
    }
}

/// Depth cannot be seen in a drag. So a free handle clings to another handle, or to one of its own
/// axes, when the mouse passes over it.
std::optional<vec3> ViewWidget::dragTarget(vec2 position) const {
    const Grip& grip = *drag_->grip;
    const Camera now = camera();
    const vec2 wanted = grip.center + position - drag_->start;
    const auto isUnderMouse = [&](vec3 point) {
        const std::optional<vec2> seen = now.project(point, logicalSize());
        return seen && glm::distance(*seen, wanted) < clingPixels;
    };
    if (grip.handle.motion == Handle::Motion::Free) {
        for (const Grip& other : drag_->others) {
            if (other.handle.key != grip.handle.key &&
                other.handle.motion == Handle::Motion::Free &&
                isUnderMouse(other.handle.position)) {
                return other.handle.position;
            }
        }
        for (const vec3 axis : {yAxis, xAxis, zAxis}) {
            const Handle along{.position = grip.handle.position,
                               .motion = Handle::Motion::AlongLine,
                               .axis = axis};
            const std::optional<vec3> point =
                dragged(along, grip.center, wanted, now, logicalSize());
            if (point && std::abs(glm::dot(axis, now.forward())) < 0.75F && isUnderMouse(*point)) {
                return point;
            }
        }
    }
    return dragged(grip.handle, drag_->start, position, now, logicalSize());
}

void ViewWidget::mousePressEvent(QMouseEvent* event) {
    letGo();
    // A second button, in the middle of a drag, does nothing.
    if (!drag_ || !event->buttons().testFlag(drag_->button) || event->button() == drag_->button) {
        press(event->button(), positionOf(*event));
    }
}

void ViewWidget::mouseMoveEvent(QMouseEvent* event) {
    letCursorGo();
    moveTo(positionOf(*event), event->modifiers().testFlag(Qt::ShiftModifier));
}

void ViewWidget::mouseReleaseEvent(QMouseEvent* event) {
    if (drag_ && event->button() == drag_->button) {
        release(positionOf(*event));
    }
}

void ViewWidget::press(Qt::MouseButton button, vec2 position) {
    drag_ = {.button = button, .start = position, .last = position};
    if (button == Qt::LeftButton) {
        drag_->others = grips();
        drag_->grip = gripAt(drag_->others, position);
    }
    if (drag_->grip) {
        setCursor(Qt::ClosedHandCursor);
    }
    workspace_.beginGesture();
    if (!drag_->grip && slot().orbit == nullptr) {
        point(Pointer::Event::Press, position);
    }
}

void ViewWidget::moveTo(vec2 position, bool shifted) {
    if (!drag_) {
        hover(position);
        return;
    }
    drag_->moved = drag_->moved || glm::distance(position, drag_->start) > clickSlack;
    if (!drag_->moved) {
        return;
    }
    const vec2 motion = position - std::exchange(drag_->last, position);
    if (drag_->grip) {
        const Handle& handle = drag_->grip->handle;
        if (const std::optional<vec3> target = dragTarget(position)) {
            workspace_.apply(commandsFor(moveHandle(workspace_.schema(), handle, *target)));
        }
    } else if (slot().orbit == nullptr) {
        point(Pointer::Event::Drag, position, motion);
    } else if (drag_->button != Qt::LeftButton || shifted) {
        pan(motion);
    } else {
        orbit(motion);
    }
}

void ViewWidget::release(vec2 position) {
    const Drag drag = *std::exchange(drag_, std::nullopt);
    if (drag.grip) {
        workspace_.setSelected(drag.grip->handle.key);
    } else if (!drag.moved && drag.button == Qt::LeftButton) {
        workspace_.setSelected("");
        point(Pointer::Event::Click, drag.start);
    }
    if (!drag.grip && slot().orbit == nullptr) {
        point(Pointer::Event::Release, position);
    }
    workspace_.endGesture();
    hover(position);
}

void ViewWidget::wheelEvent(QWheelEvent* event) {
    constexpr float anglePerNotch = 120;
    const vec2 notches = toVec(event->angleDelta()) / anglePerNotch;
    const vec2 pixels =
        event->pixelDelta().isNull() ? notches * pixelsPerNotch : toVec(event->pixelDelta());
    // Two fingers on a trackpad zoom up and down, turn sideways, and pan with Shift.
    if (slot().orbit != nullptr && event->modifiers().testFlag(Qt::ShiftModifier)) {
        pan(pixels);
    } else if (slot().orbit != nullptr && std::abs(notches.x) > std::abs(notches.y)) {
        orbit({pixels.x, 0});
    } else {
        zoom(notches.y, positionOf(*event));
    }
}

bool ViewWidget::event(QEvent* event) {
    if (const auto* gesture = dynamic_cast<QNativeGestureEvent*>(event);
        gesture != nullptr && gesture->gestureType() == Qt::ZoomNativeGesture) {
        const float spread = std::max(1 + static_cast<float>(gesture->value()), 0.1F);
        zoom(-std::log(spread) / std::log(zoomPerNotch), positionOf(*gesture));
        return true;
    }
    return QOpenGLWidget::event(event);
}

void ViewWidget::leaveEvent(QEvent* /*event*/) {
    if (!drag_ && !cursor_) {
        leave();
    }
}

void ViewWidget::leave() {
    workspace_.setHighlight("");
    point(Pointer::Event::Leave, vec2(0));
}

} // namespace pinhole
