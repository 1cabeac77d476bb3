#include "render/typeface.h"

#include <QCoreApplication>

namespace pinhole {
namespace {

QFont fontOf(const QStringList& families, QFont::StyleHint fallback, int pixels) {
    QFont font(families);
    font.setStyleHint(fallback);
    font.setPixelSize(pixels);
    return font;
}

} // namespace

QFont interfaceFont(int pixels) {
    return fontOf({"Inter", "DejaVu Sans"}, QFont::SansSerif, pixels);
}

QFont formulaFont(int pixels) {
    return fontOf({"STIX", "STIXGeneral", "DejaVu Serif"}, QFont::Serif, pixels);
}

QFont codeFont(int pixels) {
    return fontOf({"DejaVu Sans Mono", "Menlo", "Consolas"}, QFont::Monospace, pixels);
}

QString translated(const std::string& text) {
    return QCoreApplication::translate("Labs", text.c_str());
}

} // namespace pinhole
