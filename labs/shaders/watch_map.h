#pragma once
// A watched value over the whole picture, as numbers and as colours.

#include "core/findings.h"
#include "render/overlay.h"

namespace pinhole::shaders {

class WatchMap {
public:
    /// As Chain::watch() reads them.
    WatchMap(std::vector<vec4> values, ivec2 size);

    /// A scalar on a ramp, a vector as red, green and blue. Clear where there is no value.
    [[nodiscard]] Image colors() const;

    /// `at` is in fractions of the picture, from the bottom left.
    void publish(vec2 at, Measurements& values) const;
    void drawLegend(const std::string& expression, vec2 at, const View& view,
                    Overlay& overlay) const;

private:
    [[nodiscard]] vec4 valueAt(vec2 at) const;
    [[nodiscard]] std::string textOf(vec4 value) const;

    std::vector<vec4> values_;
    ivec2 size_;
    int components_ = 0; ///< 0 if its line was reached nowhere
    std::optional<Range> range_;
    int nans_ = 0;
    int infinities_ = 0;
};

} // namespace pinhole::shaders
