#include "ui/workspace.h"

#include "core/error.h"
#include "inspect/patches.h"
#include "render/typeface.h"
#include "ui/labs.h"
#include "ui/look/theme.h"

#include <QScopeGuard>

namespace pinhole {
namespace {

constexpr float glideMilliseconds = 450;
constexpr int frameInterval = 8;    // at the least; the display's refresh sets the real pace
constexpr int settleInterval = 220; // of stillness, before the picture is drawn at its best
constexpr int bestSamples = 4;
constexpr size_t keptFrameTimes = 240;

/// The view whose camera all of these commands steer, or empty.
std::string steeredView(const Schema& schema, const std::vector<Command>& commands) {
    for (const ViewSlot& view : schema.views()) {
        if (view.orbit != nullptr && std::ranges::all_of(commands, [&](const Command& command) {
                return command.key.starts_with(view.orbitKey + ".");
            })) {
            return view.field.key;
        }
    }
    return "";
}

/// A refusal begins with the key that scripts use. In the window, the control's name is known.
QString withLabel(const QString& message, const Schema& schema) {
    const qsizetype colon = message.indexOf(": ");
    const Property* setting = colon > 0 ? schema.find(message.first(colon).toStdString()) : nullptr;
    return setting != nullptr ? translated(setting->field.label) + message.sliced(colon) : message;
}

Meter meterOf(const Findings& findings) {
    return [values = findings.values](const Simulation&, const Schema&) { return values; };
}

} // namespace

Workspace::Workspace(Entry entry, Session session, gpu::Device& device)
    : entry_(std::move(entry)), session_(std::move(session)), device_(device),
      patches_(std::make_unique<inspect::Patches>()), stage_(device, entry_.renderer) {
    frameTimer_.setTimerType(Qt::PreciseTimer);
    frameTimer_.setInterval(frameInterval);
    connect(&frameTimer_, &QTimer::timeout, this, &Workspace::nextFrame);

    settleTimer_.setSingleShot(true);
    settleTimer_.setInterval(settleInterval);
    connect(&settleTimer_, &QTimer::timeout, this, [this] {
        if (frameTimer_.isActive() || gesture_) {
            settleTimer_.start();
            return;
        }
        for (const auto& [view, picture] : pictures_) {
            if (!picture.options.atRest && (device_.info().software || schema().measures())) {
                redraw(view);
            }
        }
    });
    announce();
}

Workspace::~Workspace() {
    device_.makeCurrent();
}

bool Workspace::apply(std::vector<Command> commands, Undo undo) {
    if (commands.empty()) {
        return true;
    }
    const std::vector<Command> asked = commands;
    const bool onlyViewing = std::ranges::all_of(asked, [&](const Command& command) {
        const Property* setting = schema().find(command.key);
        return command.verb == Command::Verb::Set && setting != nullptr && setting->field.viewing;
    });
    if (std::ranges::any_of(asked, [&](const Command& command) {
            const Property* setting = schema().find(command.key);
            return setting != nullptr && setting->shape.type == Type::File;
        })) {
        emit aboutToJump();
    }
    try {
        session_.apply(std::move(commands), gesture_ && undo == Undo::Step ? *gesture_ : undo);
    } catch (const Error& error) {
        emit refused(withLabel(error.what(), schema()));
        announce(); // so that controls show what still stands
        return false;
    }
    if (gesture_ && !onlyViewing) {
        gesture_ = Undo::Merge;
    }
    if (gesture_ && undo == Undo::Step &&
        std::ranges::count(asked, Command::Verb::Set, &Command::verb) > 0) {
        adjusting_ = true;
    }
    const std::string view = steeredView(schema(), asked);
    if (!view.empty() && !transition_) {
        redrawMoving(view);
        return true;
    }
    // Hovering must not cut a glide short.
    if (!onlyViewing || !view.empty()) {
        stopGliding();
    }
    announce();
    for (const Command& command : asked) {
        if (command.verb == Command::Verb::Set &&
            schema().settingNamed(command.key).shape.type == Type::File) {
            emit fileChosen(command.key);
        }
    }
    return true;
}

void Workspace::endGesture() {
    gesture_.reset();
    if (std::exchange(adjusting_, false)) {
        emit adjusted();
    }
}

void Workspace::glide(const std::function<void(Session&)>& change) {
    // A step can take away the control that is held, which then never reports its release.
    gesture_.reset();
    adjusting_ = false;
    emit aboutToJump();
    emit aboutToGlide();
    const std::vector<Assignment> before = settingsOf(shown());
    stopGliding();
    try {
        change(session_);
    } catch (const Error& error) {
        emit refused(error.what());
    }
    const Meter lastSeen = meterOf(findings_);
    keep({.knobs = findings_.knobs}); // a task must not be judged by the picture before
    if (motion_ && !transition_.emplace(before, session_).empty()) {
        transition_->setMeter(lastSeen);
        gliding_ = &transition_->at(0);
        glideTime_.start();
    } else {
        transition_.reset();
    }
    announce();
}

void Workspace::keep(Findings findings) {
    session_.setMeter(meterOf(findings));
    if (findings != findings_) {
        findings_ = std::move(findings);
        QMetaObject::invokeMethod(this, &Workspace::found,
                                  Qt::QueuedConnection); // not while painting
    }
}

void Workspace::stopGliding() {
    gliding_ = nullptr;
    transition_.reset();
}

void Workspace::replace(Session session) {
    stopGliding();
    session_ = std::move(session);
    keep({});
    timeWasBent_ = clock_.speed < 1;
    announce();
}

void Workspace::setPaused(bool paused) {
    clock_.paused = paused;
    announce();
}

void Workspace::setSpeed(double speed) {
    clock_.speed = speed;
    timeWasBent_ = timeWasBent_ || speed < 1;
    emit clockChanged();
}

void Workspace::seek(Tick tick) {
    if (tick < session_.tick()) {
        emit aboutToJump();
    }
    stopGliding();
    timeWasBent_ = true;
    session_.seek(tick);
    session_.advance(std::max<Tick>(tick - session_.tick(), 0));
    setPaused(true);
}

void Workspace::announce() {
    const bool needsFrames = transition_ || (!clock_.paused && session_.simulation().moving());
    if (!needsFrames) {
        frameTimer_.stop();
    } else if (!frameTimer_.isActive()) {
        frameTime_.start();
        frameTimer_.start();
    }
    emit aboutToShow();
    redrawMoving();
    emit changed();
    emit clockChanged();
}

void Workspace::nextFrame() {
    const double seconds = static_cast<double>(frameTime_.nsecsElapsed()) * 1e-9;
    frameTime_.start();
    frameMilliseconds_ = glm::mix(frameMilliseconds_, static_cast<float>(seconds * 1000), 0.1F);
    if (!transition_) {
        session_.advance(clock_.advance(seconds));
        emit advanced();
    } else if (const float fraction = static_cast<float>(glideTime_.elapsed()) / glideMilliseconds;
               fraction < 1) {
        gliding_ = &transition_->at(fraction);
    } else {
        stopGliding();
    }
    announce();
}

std::vector<std::string> Workspace::front() const {
    return front_.empty() ? session_.simulation().front() : front_;
}

void Workspace::setFront(std::vector<std::string> keys) {
    front_ = std::move(keys);
    emit changed();
}

void Workspace::setHighlight(const std::string& key) {
    if (std::exchange(highlight_, key) != key) {
        redraw();
        emit highlightChanged();
    }
}

void Workspace::setBehindMenu(bool behind) {
    if (std::exchange(behindMenu_, behind) != behind) {
        redraw();
    }
}

void Workspace::setSelected(const std::string& key) {
    if (std::exchange(selected_, key) != key) {
        redraw();
    }
}

void Workspace::redraw(const std::string& view) {
    for (auto& [key, picture] : pictures_) {
        picture.current = picture.current && !view.empty() && key != view;
    }
    emit pictureOutdated(view);
}

void Workspace::redrawMoving(const std::string& view) {
    settleTimer_.start();
    redraw(view);
}

const gpu::Handover* Workspace::picture(const std::string& view, ivec2 pixels, float scale) {
    Picture& picture = pictures_[view];
    const Theme theme = currentPalette().theme;
    if (!picture.current || picture.options.pixels != pixels || picture.options.theme != theme) {
        if (picture.options.pixels != pixels) {
            settleTimer_.start();
        }
        picture.current = true;
        const bool atRest = !settleTimer_.isActive() && !frameTimer_.isActive();
        picture.options = {.pixels = pixels,
                           .scale = scale,
                           .samples = device_.info().software && !atRest ? 1 : bestSamples,
                           .theme = theme,
                           .blend = frameTimer_.isActive() && !transition_ ? clock_.blend() : 1,
                           .highlight = highlight_,
                           .interactive = true,
                           .selected = selected_,
                           .atRest = atRest,
                           .frameMilliseconds = frameMilliseconds_,
                           .keyNames = keyNames_,
                           .behindMenu = behindMenu_};
        try {
            QElapsedTimer drawing;
            drawing.start();
            picture.handover.emplace(stage_.draw(
                shown().simulation(), shown().schema().viewNamed(view), picture.options));
            if (view == mainView(session_).field.key) {
                if (gliding_ == nullptr) {
                    keep(stage_.findings());
                } else {
                    transition_->setMeter(meterOf(stage_.findings()));
                }
                noteFrame(atRest);
            }
            if (settleTimer_.isActive()) {
                settleTimer_.start(); // a slow picture is no pause, after which to draw it again
            }
            emit drew(drawing.elapsed());
        } catch (const Error& error) {
            picture.handover.reset();
            emit refused(error.what());
        }
    }
    return picture.handover ? &*picture.handover : nullptr;
}

void Workspace::noteFrame(bool atRest) {
    // Between two moves of the mouse there may be a pause, which is no frame's doing.
    if (!atRest && sincePicture_.isValid() &&
        (frameTimer_.isActive() || sincePicture_.elapsed() < settleInterval)) {
        frameTimes_.push_back(static_cast<float>(sincePicture_.nsecsElapsed()) * 1e-6F);
        if (frameTimes_.size() > keptFrameTimes) {
            frameTimes_.pop_front();
        }
    }
    if (atRest || clock_.paused) {
        sincePicture_.invalidate();
    } else {
        sincePicture_.start();
    }
}

std::unique_ptr<inspect::Capture> Workspace::capture(const std::string& view) {
    ViewOptions options = pictures_[view].options;
    options.samples = bestSamples;
    options.theme = currentPalette().theme;
    options.blend = 1;
    options.highlight.clear();
    options.atRest = true;
    options.behindMenu = false; // a paused game's display can be explained too
    redraw(view);               // its texture is about to be drawn over
    const auto restoreHooks = qScopeGuard([this] { stage_.setHooks(patches_->hooks()); });
    device_.makeCurrent();
    return std::make_unique<inspect::Capture>(device_, view, [&](gpu::Hooks hooks) {
        stage_.setHooks(patches_->hooks(std::move(hooks)));
        const gpu::Texture& drawn =
            stage_.draw(session_.simulation(), schema().viewNamed(view), options);
        Image picture(options.pixels);
        std::ranges::transform(drawn.readSheet(0, 0), picture.pixels.begin(), toPixel);
        return picture;
    });
}

void Workspace::shadersChanged() {
    stage_.setHooks(patches_->hooks());
    redraw();
    emit patchesChanged();
}

void Workspace::restoreShaders() {
    device_.makeCurrent();
    patches_->restoreAll();
    shadersChanged();
}

Image Workspace::exportPicture(const std::string& view, ivec2 pixels) {
    return stage_.picture(session_.simulation(), schema().viewNamed(view), pixels,
                          currentPalette().theme);
}

} // namespace pinhole
