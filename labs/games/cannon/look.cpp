#include "labs/games/cannon/look.h"

namespace pinhole::cannon {

Look lookOf(Daylight daylight) {
    Look look{.sky = {.zenith = rgb(0x2F86E0), .discPlace = {-6, 12}},
              .lighting = {.towardSun = glm::normalize(vec3(-0.42F, 1, 0.5F)),
                           .sun = {0.72F, 0.68F, 0.58F},
                           .sky = {0.46F, 0.5F, 0.58F},
                           .ground = {0.3F, 0.32F, 0.24F},
                           .fog = rgb(0xB4D6EE)}};
    switch (daylight) {
    case Daylight::Noon:
        break;
    case Daylight::Morning:
        look.sky = {.horizon = rgb(0xFFEBCB),
                    .zenith = rgb(0x4FA3EE),
                    .cloud = rgb(0xFFF8F2),
                    .discPlace = {-13, 7.5F}};
        look.lighting.sun = {0.8F, 0.7F, 0.54F};
        look.lighting.fog = rgb(0xC3D5E4);
        look.leaves[1] = rgb(0xF7B9CB); // in blossom
        break;
    case Daylight::Autumn:
        look.sky = {.horizon = rgb(0xF6EBD5), .zenith = rgb(0x5596C9), .discPlace = {-16, 11}};
        look.lighting.fog = rgb(0xC9CFD6);
        look.grass = rgb(0x9BAB48);
        look.leaves = {rgb(0xDE7F2C), rgb(0xEBB63C), rgb(0xC2502F)};
        break;
    case Daylight::Sunset:
        look.sky = {.horizon = rgb(0xFFB866),
                    .zenith = rgb(0x6454AE),
                    .cloud = rgb(0xFFC2B0),
                    .disc = rgb(0xFFE9A8),
                    .discPlace = {11, 5}};
        look.lighting = {.towardSun = glm::normalize(vec3(0.8F, 0.8F, 0.45F)),
                         .sun = {0.95F, 0.52F, 0.28F},
                         .sky = {0.34F, 0.3F, 0.44F},
                         .ground = {0.26F, 0.2F, 0.18F},
                         .fog = rgb(0xC88C94)};
        look.shadow = rgb(0x24143A, 0.36F);
        break;
    case Daylight::Night:
        look.sky = {.horizon = rgb(0x44599A),
                    .zenith = rgb(0x080D2C),
                    .cloud = rgb(0x5E6C9E, 0.6F),
                    .disc = rgb(0xEEF2FF),
                    .discPlace = {13, 9},
                    .stars = 1};
        look.lighting = {.towardSun = glm::normalize(vec3(0.4F, 1, 0.6F)),
                         .sun = {0.36F, 0.42F, 0.62F},
                         .sky = {0.12F, 0.15F, 0.3F},
                         .ground = {0.07F, 0.09F, 0.15F},
                         .fog = rgb(0x2C3C72)};
        look.grass = rgb(0x4C8C52);
        look.shadow = rgb(0x040820, 0.42F);
        break;
    }
    return look;
}

} // namespace pinhole::cannon
