#pragma once

#include "gpu/present.h"
#include "labs/entry.h"
#include "render/stage.h"
#include "session/clock.h"
#include "session/transition.h"

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>

#include <deque>

namespace pinhole {

namespace inspect {
class Capture;
class Patches;
} // namespace inspect

/// One open lab or game: its session, its clock and its pictures. Views and panels read it, ask it
/// for changes, and listen to it; they never talk to each other.
class Workspace : public QObject {
    Q_OBJECT

public:
    using Undo = Session::Undo;

    Workspace(Entry entry, Session session, gpu::Device& device);
    ~Workspace() override;

    [[nodiscard]] const Entry& entry() const { return entry_; }
    [[nodiscard]] const Session& session() const { return session_; }
    [[nodiscard]] const Schema& schema() const { return session_.schema(); }

    /// What is on the screen: the session or, for a moment after a glide begins, the way to it.
    [[nodiscard]] const Session& shown() const {
        return gliding_ != nullptr ? *gliding_ : session_;
    }

    /// A change that the lab refuses returns false and signals refused().
    bool apply(std::vector<Command> commands, Undo undo = Undo::Step);
    bool set(const std::string& key, const Value& value, Undo undo = Undo::Step) {
        return apply({Command::set(key, value)}, undo);
    }

    /// Whatever is applied between these two is undone as one step.
    void beginGesture() { gesture_ = Undo::Step; }
    void endGesture();

    /// Whether a gesture has changed a setting and goes on, so that the value is only passing.
    [[nodiscard]] bool adjusting() const { return adjusting_; }

    /// Makes the change at once, and eases the picture over to it.
    void glide(const std::function<void(Session&)>& change);
    void setMotion(bool on) { motion_ = on; }

    /// Starts over from `session`, with nothing to undo.
    void replace(Session session);

    [[nodiscard]] const Clock& clock() const { return clock_; }
    void setPaused(bool paused);
    void setSpeed(double speed);

    /// Pauses there. Beyond the latest tick, it runs on to reach it.
    void seek(Tick tick);

    /// Whether time was slowed, stepped or rewound since replace(). A score then does not count.
    [[nodiscard]] bool timeWasBent() const { return timeWasBent_; }

    /// The keys in front: the lesson's choice, if it has made one, or else the lab's.
    [[nodiscard]] std::vector<std::string> front() const;
    void setFront(std::vector<std::string> keys);

    [[nodiscard]] const std::string& highlight() const { return highlight_; }
    void setHighlight(const std::string& key);
    [[nodiscard]] const std::string& selected() const { return selected_; }
    void setSelected(const std::string& key);

    void setKeyNames(std::map<std::string, std::string> names) { keyNames_ = std::move(names); }
    [[nodiscard]] bool behindMenu() const { return behindMenu_; }
    void setBehindMenu(bool behind);

    /// Draws the view if it is out of date, which leaves the device's context current.
    /// Null if it could not be drawn.
    const gpu::Handover* picture(const std::string& view, ivec2 pixels, float scale);
    Image exportPicture(const std::string& view, ivec2 pixels);

    /// Draws a view as it last was on the screen, but at its best, and keeps all that went into it.
    /// Throws Error.
    std::unique_ptr<inspect::Capture> capture(const std::string& view);

    /// The shaders that the user has changed. Call shadersChanged() after changing them.
    [[nodiscard]] inspect::Patches& patches() const { return *patches_; }
    void shadersChanged();
    void restoreShaders();

    [[nodiscard]] gpu::Device& device() const { return device_; }

    /// In milliseconds, from one picture of the first view to the next while it moved.
    [[nodiscard]] const std::deque<float>& frameTimes() const { return frameTimes_; }

    /// What the renderer found as it last drew the first view. Measured read-outs come from here.
    [[nodiscard]] const Findings& findings() const { return findings_; }

    /// Marks one view, or all, as out of date.
    void redraw(const std::string& view = "");

    /// As redraw(), for one of a run of changes: a software renderer then skips anti-aliasing
    /// until they stop.
    void redrawMoving(const std::string& view = "");

signals:
    void aboutToShow(); ///< comes before changed(), and before anything is drawn
    void changed();
    void adjusted(); ///< a gesture that changed a setting has ended
    void aboutToGlide();
    void aboutToJump();             ///< back in time, or to another state or file
    void advanced();                ///< a frame's ticks have run, and it is yet to be drawn
    void drew(qint64 milliseconds); ///< a view
    void found();                   ///< the findings have changed
    void patchesChanged();
    void clockChanged();
    void highlightChanged();
    void pictureOutdated(const std::string& view); ///< empty for all of them
    void refused(const QString& message);
    void fileChosen(const std::string& key); ///< by the user, for that file setting

    // Requests that only the window can meet.
    void focusReturned(); ///< to the views
    void inspectorRequested();
    void browseRequested(const std::string& key);
    void exportRequested(const std::string& key);
    void labRequested(const std::string& id); ///< empty for the home page

    /// To look at another lab with these settings, while this one waits as it is.
    void visitRequested(const std::string& id, const std::vector<Assignment>& settings,
                        const QString& remark);

private:
    struct Picture {
        ViewOptions options;
        std::optional<gpu::Handover> handover;
        bool current = false;
    };

    void stopGliding();
    void keep(Findings findings);
    void noteFrame(bool atRest);
    void announce();
    void nextFrame();

    Entry entry_;
    Session session_;
    gpu::Device& device_;
    std::unique_ptr<inspect::Patches> patches_;
    Stage stage_;
    std::map<std::string, Picture> pictures_;
    Findings findings_;

    std::optional<Undo> gesture_;
    bool adjusting_ = false;
    std::optional<Transition> transition_;
    const Session* gliding_ = nullptr;
    QElapsedTimer glideTime_;
    bool motion_ = true;

    Clock clock_;
    bool timeWasBent_ = false;
    QTimer frameTimer_;
    QElapsedTimer frameTime_;
    float frameMilliseconds_ = 0;
    QTimer settleTimer_;
    QElapsedTimer sincePicture_;
    std::deque<float> frameTimes_;

    std::vector<std::string> front_;
    std::string highlight_;
    std::string selected_;
    std::map<std::string, std::string> keyNames_;
    bool behindMenu_ = false;
};

} // namespace pinhole
