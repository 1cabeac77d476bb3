#pragma once
// The words of GLSL, and those that Pinhole supplies, for completion and help.

#include <QStringList>

namespace pinhole {

struct Term {
    QString name;
    QString form; ///< how it is called or declared
    QString help;
};

/// Null if it is not a built-in.
const Term* termNamed(const QString& name);

/// Built-ins, keywords and types.
QStringList knownWords();

} // namespace pinhole
