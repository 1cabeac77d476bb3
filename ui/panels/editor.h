#pragma once

#include "ui/workspace.h"

#include <QWidget>

namespace pinhole {

/// The control for one setting. It asks the workspace for changes, and is told the value to show.
struct Editor {
    QWidget* widget = nullptr;
    std::function<void(const Value&)> show;
    bool wide = false; ///< it has its own label, or needs the whole row
};

/// As a control spells it: "Dual quaternion" for `dual_quaternion`.
QString choiceText(const std::string& choice);

Editor makeEditor(Workspace& workspace, const Property& setting);

/// For a value that is not a setting: it is read and changed through functions in `setting`, which
/// must outlast the schema.
Editor makeEditorThrough(Workspace& workspace, const Property& setting);

/// One row for each uniform of the user's shaders.
Editor makeKnobEditor(Workspace& workspace);

/// A list that runs an action with the chosen word.
QWidget* makeActionList(Workspace& workspace, const Field& action);

/// One row for each card of a list, to edit, reorder, add and remove.
Editor makeCardEditor(Workspace& workspace, const Field& field);

} // namespace pinhole
