#include "ui/game/keyboard.h"

#include "platform/system.h"

#include <QKeyEvent>

#include <array>

namespace pinhole {
namespace {

struct KeyRow {
    int first; ///< the scan code of the first letter
    std::string_view letters;
};

constexpr auto rows = std::to_array<KeyRow>(
    {{2, "1234567890-="}, {16, "QWERTYUIOP[]"}, {30, "ASDFGHJKL;'`"}, {43, "\\ZXCVBNM,./"}});

struct NamedKey {
    int code;
    Qt::Key key;
    const char* name;
};

constexpr auto namedKeys = std::to_array<NamedKey>({{14, Qt::Key_Backspace, "Backspace"},
                                                    {15, Qt::Key_Tab, "Tab"},
                                                    {28, Qt::Key_Return, "Enter"},
                                                    {29, Qt::Key_Control, "Ctrl"},
                                                    {42, Qt::Key_Shift, "Shift"},
                                                    {57, Qt::Key_Space, "Space"},
                                                    {103, Qt::Key_Up, "↑"},
                                                    {105, Qt::Key_Left, "←"},
                                                    {106, Qt::Key_Right, "→"},
                                                    {108, Qt::Key_Down, "↓"}});

/// The keypad, from its first scan code on.
constexpr KeyRow keypad{71, "789-456+1230."};

/// These are found by their place alone.
constexpr auto otherNames = std::to_array<std::pair<int, const char*>>({{55, "Keypad *"},
                                                                        {56, "Alt"},
                                                                        {58, "Caps Lock"},
                                                                        {69, "Num Lock"},
                                                                        {70, "Scroll Lock"},
                                                                        {86, "Left \\"},
                                                                        {96, "Keypad Enter"},
                                                                        {98, "Keypad /"},
                                                                        {99, "Print"},
                                                                        {100, "Right Alt"},
                                                                        {102, "Home"},
                                                                        {107, "End"},
                                                                        {110, "Insert"},
                                                                        {111, "Delete"},
                                                                        {119, "Pause"},
                                                                        {127, "Menu"}});

std::optional<QChar> letterIn(const KeyRow& row, int code) {
    return code >= row.first && code - row.first < std::ssize(row.letters)
               ? std::optional(QChar(row.letters[code - row.first]))
               : std::nullopt;
}

} // namespace

bool isReserved(const QKeyEvent& event) {
    const int key = event.key();
    return (key >= Qt::Key_F1 && key <= Qt::Key_F35) || key == Qt::Key_PageUp ||
           key == Qt::Key_PageDown || key == Qt::Key_Alt || key == Qt::Key_Meta ||
           key == Qt::Key_Super_L || key == Qt::Key_Super_R;
}

std::optional<Key> physicalKey(const QKeyEvent& event) {
    // No layout moves these, and left and right Shift should count as one.
    const auto* named = std::ranges::find(namedKeys, event.key(), &NamedKey::key);
    if (named != namedKeys.end()) {
        return static_cast<Key>(named->code);
    }
    if (const std::optional<int> code = platform::keyPlace(event.nativeScanCode())) {
        return static_cast<Key>(*code);
    }
    // An on-screen keyboard sends no scan code.
    for (const KeyRow& row : rows) {
        if (const size_t at = event.key() < 128 ? row.letters.find(static_cast<char>(event.key()))
                                                : std::string_view::npos;
            at != std::string_view::npos) {
            return static_cast<Key>(row.first + static_cast<int>(at));
        }
    }
    return std::nullopt;
}

std::optional<Key> mouseKey(Qt::MouseButton button) {
    switch (button) {
    case Qt::LeftButton:
        return Key::MouseLeft;
    case Qt::RightButton:
        return Key::MouseRight;
    case Qt::MiddleButton:
        return Key::MouseMiddle;
    default:
        return std::nullopt;
    }
}

QString keyName(Key key) {
    switch (key) {
    case Key::MouseLeft:
        return QObject::tr("Left click");
    case Key::MouseRight:
        return QObject::tr("Right click");
    case Key::MouseMiddle:
        return QObject::tr("Middle click");
    case Key::WheelUp:
        return QObject::tr("Wheel ↑");
    case Key::WheelDown:
        return QObject::tr("Wheel ↓");
    default:
        break;
    }
    const auto code = static_cast<int>(key);
    for (const KeyRow& row : rows) {
        if (const std::optional<QChar> letter = letterIn(row, code)) {
            return *letter;
        }
    }
    if (const std::optional<QChar> letter = letterIn(keypad, code)) {
        return QObject::tr("Keypad %1").arg(*letter);
    }
    for (const auto& [place, name] : otherNames) {
        if (place == code) {
            return name;
        }
    }
    const auto* named = std::ranges::find(namedKeys, code, &NamedKey::code);
    return named != namedKeys.end() ? QString(named->name) : QObject::tr("Key %1").arg(code);
}

} // namespace pinhole
