#pragma once

#include "ui/code/autosave.h"
#include "ui/code/bars.h"
#include "ui/code/code_editor.h"

#include <QFileSystemWatcher>

class QCheckBox;
class QStackedWidget;
class QTabBar;

namespace pinhole {

/// A tab for each of a lab's shaders. What is typed goes to the lab after a moment's pause. A lab
/// that has such settings also has `compile`, `watch`, `watch.stage`, `watch.line` and `update`.
class CodePanel : public QWidget {
    Q_OBJECT

public:
    CodePanel(Workspace& workspace, const LessonPlayer& player);

    /// Call once the lab's state and step are in place.
    void begin();

    /// Hands over at once what has been typed.
    void flush();

private:
    struct Tab {
        Field field;
        CodeEditor* editor;
        FileValue file; ///< as the lab last had it
    };

    void addTab(const Field& field);
    QWidget* makeFileRow();
    [[nodiscard]] Tab& current();
    [[nodiscard]] Tab* tabFor(std::string_view key);
    void select(const Tab& tab);

    void pace(qint64 milliseconds);
    void follow();
    void arrive();
    void showFile();
    void showFindings();
    void showOffer();
    void watch(const QString& expression, int line);
    void save();
    void reloadChangedFiles();
    void zoom(int steps);

    Workspace& workspace_;
    Autosave autosave_;
    std::vector<Tab> tabs_;
    QTabBar* bar_;
    QStackedWidget* editors_;
    QLabel* fileName_;
    QCheckBox* live_;
    QLabel* help_;
    FindBar* find_;
    NoticeBar* problem_;
    NoticeBar* offer_;
    WatchBar* watch_;

    QTimer typingTimer_;
    QTimer reloadTimer_;
    QFileSystemWatcher files_;
    std::map<std::string, uint64_t> onDisk_; ///< the fingerprint of each open file, when last read
    bool following_ = false;                 ///< the text is being changed by the lab, not the user
    bool compiling_ = false;                 ///< the next picture is the first of a new text
    int pause_;
    int typeSize_;
};

} // namespace pinhole
