#pragma once

#include "course/lesson.h"

#include <QString>

namespace pinhole {

/// How the first of the task's conditions that fails stands now. Empty if none does.
QString unmetText(const Task& task, const Schema& schema);

} // namespace pinhole
