#pragma once
// Each opens over `parent`, returns at once, and deletes itself when closed.

#include "ui/workspace.h"

class QAction;
class QWidget;

namespace pinhole {

/// The lab's own files, its shaders and the shared code that it names, highlighted.
void showSource(const Entry& entry, QWidget* parent);

/// The mouse, and every one of `actions` that has a key.
void showShortcuts(const QList<QAction*>& actions, QWidget* parent);

/// Asks which view, and how large.
void askExport(const Session& session, QWidget* parent,
               const std::function<void(const std::string& view, ivec2 size)>& chosen);

} // namespace pinhole
