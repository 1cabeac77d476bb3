#pragma once

#include "ui/lesson/lesson_player.h"

#include <QLockFile>

namespace pinhole {

/// Whether it holds a shader that the user edits: one whose key has no dot.
bool isShaderTab(const Property& setting);

/// Writes the shaders to disk whenever they change, which is before they are next compiled.
///
/// The whole state goes to a recovery file, which is removed when the lab closes properly. Edited
/// texts also go to a draft for their lesson step, which stays.
class Autosave : public QObject {
    Q_OBJECT

public:
    Autosave(Workspace& workspace, const LessonPlayer& player);
    ~Autosave() override;

    /// The recovery file that a Pinhole which is no longer running has left for this lab, or with
    /// an empty id for any. It is moved aside, so that it is found only once.
    static std::optional<std::string> claimOrphan(const std::string& id);

    /// Saves if anything has changed. The workspace's changes call it.
    void look();

    /// Whether the user has edited texts for this step that are not the ones on show.
    [[nodiscard]] bool hasOtherVersion() const;
    void restoreOtherVersion();

signals:
    void offerChanged();

private:
    [[nodiscard]] std::string draftPath() const;
    void readDraft();
    void write();

    Workspace& workspace_;
    const LessonPlayer& player_;
    std::string recoveryPath_;
    QLockFile lock_;
    std::optional<int> step_;
    std::string draftPath_;
    std::vector<Assignment> saved_;
    std::vector<Assignment> other_;
    bool warned_ = false;
};

} // namespace pinhole
