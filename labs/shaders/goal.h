#pragma once

#include "labs/shaders/chain.h"

namespace pinhole::shaders {

/// Of the pixels that either picture has drawn on, how many differ by more than drivers do.
struct Difference {
    int differing = 0;
    int drawn = 0;

    void add(const Image& a, const Image& b, Pixel empty);
};

/// The percentage that differs over two fixed views and times, so that it depends neither on the
/// window nor on the user's camera. Nothing if neither draws anything. Throws Stopped.
std::optional<double> differenceFromGoal(const Workbench& lab, const Programs& own,
                                         const Programs& goal, View& view);

} // namespace pinhole::shaders
