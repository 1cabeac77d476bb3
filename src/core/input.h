#pragma once

namespace pinhole {

/// A key by its place on the keyboard, named for what a US layout prints there. The numbers are
/// the PC scan codes as Linux gives them, and are stored in players' key bindings.
enum class Key {
    Digit1 = 2,
    Digit2,
    Digit3,
    Digit4,
    Digit5,
    Digit6,
    Digit7,
    Digit8,
    Digit9,
    Digit0,
    Q = 16,
    W,
    E,
    R,
    T,
    Y,
    U,
    I,
    O,
    P,
    Enter = 28,
    Control,
    A = 30,
    S,
    D,
    F,
    G,
    H,
    J,
    K,
    L,
    Shift = 42,
    Z = 44,
    X,
    C,
    V,
    B,
    N,
    M,
    Space = 57,
    Up = 103,
    Left = 105,
    Right = 106,
    Down = 108,
    MouseLeft = 272,
    MouseRight,
    MouseMiddle,

    // A notch of the wheel is a press and a release. It has no scan code.
    WheelUp = 1024,
    WheelDown,
};

/// One of a game's inputs. A player and a bot both drive it through press() and release().
struct Button {
    bool held = false;
    bool pressed = false; ///< since the last tick, so that even the shortest tap is seen once

    void press() {
        pressed = pressed || !held;
        held = true;
    }
    void release() { held = false; }

    [[nodiscard]] bool down() const { return held || pressed; }
};

} // namespace pinhole
