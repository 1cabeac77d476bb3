#pragma once

#include "core/value.h"

#include <QJsonValue>

namespace pinhole {

/// A vector is an array, a matrix an array of rows, a file its path, and undefined is null.
QJsonValue toJson(const Value& value);

/// The reverse, as far as JSON tells: a file comes back as a string. Throws Error.
Value fromJson(const QJsonValue& json);

} // namespace pinhole
