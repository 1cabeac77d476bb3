#pragma once

#include "glsl/outline.h"

namespace pinhole::glsl {

/// The text that goes to the driver, and where each of its lines came from. It holds no #line,
/// which drivers count in different ways.
struct Listing {
    std::vector<Remark> lines;

    void add(std::string_view text, Origin origin = {});
    [[nodiscard]] std::string text() const;
};

/// Changes to a shader's tokens, which keep their places until it is printed.
class Rewrite {
public:
    explicit Rewrite(const Outline& outline);

    // Text that is added later stands farther from the token.
    void before(size_t index, std::string_view text);
    void after(size_t index, std::string_view text);

    /// The tokens from `first` up to `end`.
    void replace(size_t first, size_t end, std::string_view text);
    void replace(size_t index, std::string_view text) { replace(index, index + 1, text); }
    void rename(std::string_view name, std::string_view newName);

    void print(Listing& listing) const;

private:
    struct Piece {
        std::string before;
        std::string text;
        std::string after;
    };

    const Outline& outline_;
    std::vector<Piece> pieces_;
};

} // namespace pinhole::glsl
