#pragma once

#include "ui/game/open_worlds.h"
#include "ui/labs.h"
#include "ui/window/banner.h"
#include "ui/window/lab_page.h"

class QStackedWidget;

namespace pinhole {

class HomePage;
class Presenter;

/// The home page or one open lab, and the files that come and go.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// Throws Error if there is no usable OpenGL.
    MainWindow();
    ~MainWindow() override;

    void showHome();

    /// Without settings, a lab that was open before comes back as it was left. Throws Error.
    void openLab(const std::string& id, const std::vector<Command>& settings = {});
    void openLab(const Entry& entry, Session session, Lesson lesson,
                 const std::optional<Bookmark>& bookmark = {});

    /// Shows a lab with these settings, while the open one waits for Back just as it is. The visit
    /// leaves no trace: that lab's own place, and the user's model, stay what they were.
    /// A remark is shown in place of the list of what was set.
    void visit(const std::string& id, const std::vector<Assignment>& settings,
               const QString& remark = {});

    /// A lesson, a saved state, or a file for a setting, read in the background. If it is bad,
    /// there is a message and all stays as it was.
    void openFile(const std::string& path, const std::vector<Command>& settings = {});

    /// Goes back to where the window was when it was last closed.
    void openLastPlace();

    void saveStateTo(const std::string& path);
    void exportPictureTo(const std::string& path, const std::string& view, ivec2 size);

    /// Null on the home page.
    [[nodiscard]] OpenLab* lab() const { return lab_.get(); }
    [[nodiscard]] Presenter& presenter() const { return *presenter_; }
    [[nodiscard]] Banner& banner() const { return *banner_; }
    [[nodiscard]] const Actions& commands() const { return actions_; }
    [[nodiscard]] Labs& labs() { return labs_; }
    [[nodiscard]] const gpu::Device& device() const { return device_; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void changeEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    struct Place {
        Session session;
        Lesson lesson;
        Bookmark bookmark;
    };

    void connectActions();
    void closeLab();
    void showLab(const Entry& entry, Session session, Lesson lesson);
    void endVisit();
    void discardLab();

    /// In the game that plays it. Throws Error.
    void openWorld(const std::string& path, std::vector<Command> settings = {});

    /// Whether all work is saved, or the user has given up on it.
    bool mayQuit();

    /// Opens what a Pinhole that crashed had in this lab, or with an empty id in any.
    bool recover(const std::string& id);
    void setTheme(Theme theme);
    void carryGivenFiles();
    void setUserModel(const std::optional<FileValue>& model);
    [[nodiscard]] bool isPreset(const FileValue& file);
    /// Returns the setting that took it.
    const Field& useFile(const AssetKind& kind, const FileValue& file, std::string key);
    void warn(const std::vector<std::string>& warnings);
    void browse(const std::string& key); ///< for that file setting or, if empty, for anything
    void exportFiles(const std::string& key);
    void deliver(const Delivery& delivery);
    [[nodiscard]] std::string askSavePath(const QString& title, const QString& filter,
                                          const QString& suffix);

    // Each reads its file on another thread, and returns what is then to be done.
    std::function<void()> readAssetFile(const AssetKind& kind, const std::string& path,
                                        const std::string& key, Progress& progress);
    std::function<void()> readLessonFile(const std::string& path);
    std::function<void()> readStateFile(const std::string& path,
                                        const std::vector<Command>& settings = {});

    Labs labs_{Labs::Measuring::Never};
    gpu::Device device_;
    RecordBook records_;
    OpenWorlds worlds_;
    Actions actions_;
    QStackedWidget* pages_;
    HomePage* home_;
    std::unique_ptr<OpenLab> lab_;
    std::vector<std::unique_ptr<OpenLab>> waiting_; ///< for the visits to end, the latest last
    std::map<std::string, Place> places_;           ///< where each lab was left
    std::string previousLab_;
    std::optional<FileValue> userModel_;   ///< follows the user from lab to lab
    std::unique_ptr<Presenter> presenter_; ///< gives the views back before their lab goes
    std::unique_ptr<Banner> banner_;       ///< last, so that its threads end first
};

} // namespace pinhole
