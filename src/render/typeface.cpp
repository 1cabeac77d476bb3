#include "render/typeface.h"

#include "core/families.h"

#include <QCoreApplication>

#include <span>

namespace pinhole {
namespace {

QFont fontOf(std::span<const char* const> families, QFont::StyleHint fallback, int pixels) {
    QFont font(QStringList(families.begin(), families.end()));
    font.setStyleHint(fallback);
    font.setPixelSize(pixels);
    return font;
}

} // namespace

QFont interfaceFont(int pixels) {
    return fontOf(sansFamilies, QFont::SansSerif, pixels);
}

QFont formulaFont(int pixels) {
    return fontOf(serifFamilies, QFont::Serif, pixels);
}

QFont codeFont(int pixels) {
    return fontOf(monoFamilies, QFont::Monospace, pixels);
}

QString translated(const std::string& text) {
    return QCoreApplication::translate("Labs", text.c_str());
}

} // namespace pinhole
