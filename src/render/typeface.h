#pragma once
// The type that scenes and widgets share. Qt falls back on the system's where a family is missing.

#include <QFont>
#include <QString>

#include <string>

namespace pinhole {

QFont interfaceFont(int pixels);
QFont formulaFont(int pixels);
QFont codeFont(int pixels);

/// Labs have no Qt and so no tr(). Their words are looked up here, on their way to the screen.
QString translated(const std::string& text);

} // namespace pinhole
