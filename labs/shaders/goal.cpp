#include "labs/shaders/goal.h"

namespace pinhole::shaders {
namespace {

constexpr int tolerance = 6; // of 255
constexpr ivec2 size(128, 96);
constexpr Color background = rgb(0x6B7A8F);

bool differ(Pixel a, Pixel b) {
    return glm::any(
        glm::greaterThan(glm::abs(glm::ivec3(a) - glm::ivec3(b)), glm::ivec3(tolerance)));
}

} // namespace

void Difference::add(const Image& a, const Image& b, Pixel empty) {
    for (size_t i = 0; i < a.pixels.size(); ++i) {
        if (differ(a.pixels[i], empty) || differ(b.pixels[i], empty)) {
            ++drawn;
            differing += differ(a.pixels[i], b.pixels[i]) ? 1 : 0;
        }
    }
}

std::optional<double> differenceFromGoal(const Workbench& lab, const Programs& own,
                                         const Programs& goal, View& view) {
    Difference difference;
    for (const auto& [yaw, frame] : {std::pair(10.0F, 0), {-75.0F, 47}}) {
        const Shot shot{.size = size,
                        .camera = OrbitCamera{.yaw = yaw, .distance = 3.6F}.camera(
                            static_cast<float>(size.x) / size.y),
                        .background = background,
                        .frame = frame,
                        .seconds = view.interactive ? std::optional(1.0) : std::nullopt,
                        .mayShrink = false};
        const auto pictureOf = [&](const Programs& programs) {
            Chain chain;
            chain.run(lab, programs, shot, view);
            return chain.picture()->read();
        };
        const Image wanted = pictureOf(goal);
        difference.add(pictureOf(own), wanted, toPixel(background));
    }
    return difference.drawn > 0 ? std::optional(100.0 * difference.differing / difference.drawn)
                                : std::nullopt;
}

} // namespace pinhole::shaders
