#pragma once
// Putting a session into a lesson's states, and proving that a lesson works.

#include "course/lesson.h"
#include "session/state_file.h"

namespace pinhole {

/// Runs the script. A file that it names must lie in the lesson's own folder.
/// Throws Error with the lesson's file and line.
void runScript(const Lesson& lesson, const Script& script, Session& session);

/// The lab's defaults, then `carried` (the user's own model), then the step's `set` blocks. So it
/// does not depend on the way that the step was reached.
Session stepState(const Lesson& lesson, const Step& step, bool revealed, const Session& lab,
                  const std::vector<Assignment>& carried = {});

bool isDone(const Task& task, const Schema& schema);

/// The path of a file that the lesson names. Throws Error if it lies outside the lesson's folder.
std::string lessonFile(const Lesson& lesson, const std::string& name);

/// Every mistake, as "FILE:LINE: cause". It runs each step, typesets each formula, follows each
/// link, and sees that each task fails before its solution and passes after it.
std::vector<std::string> checkLesson(const Lesson& lesson, const SessionOpener& open);

} // namespace pinhole
