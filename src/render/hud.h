#pragma once
// The parts of a game's head-up display, so that every game's looks and reads alike.

#include "render/overlay.h"

namespace pinhole {

/// Puts the player's key, in square brackets, for each "{button}" in the text. With no keys at all,
/// as in an exported picture, the button's own name stands there.
std::string withKeys(std::string_view text, const std::map<std::string, std::string>& keyNames);

/// Positions are in HUD units from the top left. The view is at least 900 by 380 of them, so one
/// layout serves a lesson's small view and a full screen.
class Hud {
public:
    // A game's scene ignores the theme, and so do these.
    static constexpr Color white = rgb(0xFFFFFF);
    static constexpr Color faint = rgb(0xC4CEDC);
    static constexpr Color gold = rgb(0xFFD25A);
    static constexpr Color alarm = rgb(0xFF8A70);
    static constexpr Color shade = rgb(0x141C2B, 0.8F);
    static constexpr float margin = 14;

    explicit Hud(View& view);

    [[nodiscard]] vec2 size() const { return view_.size() / zoom_; }

    /// Logical pixels to a HUD unit.
    [[nodiscard]] float zoom() const { return zoom_; }

    void panel(Rect area, float opacity = 1);
    void fill(Rect area, Color color) { overlay_.fill(zoomed(area), color); }
    Rect text(vec2 position, const std::string& text, TextStyle style);

    /// A panel with a small label over a large value. It needs a height of about 56.
    void counter(Rect area, const std::string& label, const std::string& value,
                 Color color = white);

    /// Filled from the left.
    void bar(Rect area, float fraction, Color color);

    struct KeyHint {
        std::vector<std::string> keys;
        std::string label;
    };

    /// The keys that the player has given these buttons.
    [[nodiscard]] std::vector<std::string> keysOf(std::vector<std::string> buttons) const;

    /// A panel of key caps, each group over what it does. There is none without a keyboard.
    void keyHints(vec2 bottomRight, std::span<const KeyHint> hints, float opacity);

    /// Stands in place of the key hints.
    void botNotice(vec2 bottomRight);

    /// One line on a panel of its own, to be read over any scene.
    void notice(vec2 center, const std::string& line, Color color, float opacity);

    /// An announcement across the upper middle.
    void banner(const std::string& title, const std::string& detail, float opacity);

    /// The "under the hood" panel: what this frame has cost so far, then the game's own rows.
    void statistics(vec2 topLeft, std::vector<std::pair<std::string, std::string>> rows);

    /// Where the panels and the text so far stand, in logical pixels.
    [[nodiscard]] const std::vector<Rect>& covered() const { return covered_; }

    /// Nothing shows behind a menu, whose sheet would cut through it.
    void draw(gpu::Pass& pass);

private:
    [[nodiscard]] Rect zoomed(Rect area) const { return {area.min * zoom_, area.max * zoom_}; }
    [[nodiscard]] float widthOf(const std::string& text, TextStyle style) const;

    View& view_;
    Overlay overlay_;
    float zoom_;
    std::vector<Rect> covered_;
};

/// Whole seconds, rounded up, as "1:05".
std::string clockText(double seconds);

} // namespace pinhole
