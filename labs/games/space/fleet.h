#pragma once

#include "labs/games/space/scene.h"

namespace pinhole::space {

/// As it is drawn: banked into its turn, and as large as its bounding sphere.
mat4 worldFromShip(const Scene& scene, const Ship& ship);

/// Draws the ships and their wrecks.
class Fleet {
public:
    Fleet();

    void draw(const Scene& scene, gpu::Pass& pass);

    /// Where a ship's flames start, in its model's space.
    [[nodiscard]] std::vector<vec3> outletsOf(const Scene& scene, const Ship& ship) const;

private:
    struct Skin {
        const gpu::Texture* texture;
        const gpu::Texture* glow;
        Color tint{1};
        vec4 uvTransform{1, 1, 0, 0};
    };

    /// What differs from one ship, or piece of one, to the next.
    struct Placing {
        std::string label;
        mat4 worldFromModel;
        vec3 flash; ///< light of its own, in linear space
        gpu::Cull cull;
    };

    static Placing placingOf(const Scene& scene, const Ship& ship);
    const gpu::Texture& liveryOf(ShipType type);
    void drawPlayer(const Scene& scene, gpu::Pass& pass);
    void drawWreck(const Scene& scene, gpu::Pass& pass, const Wreck& wreck);
    static void drawRun(const Scene& scene, gpu::Pass& pass, const Placing& placing,
                        const gpu::Mesh& mesh, gpu::Run run, const Skin& skin);

    struct Design {
        std::vector<gpu::Mesh> levels; ///< of subdivision, from 0
        std::vector<gpu::Mesh> pieces;
        std::vector<vec3> outlets;
    };

    std::map<ShipDesign, Design> designs_;
    std::map<ShipType, gpu::Texture> liveries_;
    gpu::Texture engines_;
    gpu::Texture white_;
    gpu::Texture black_;
};

} // namespace pinhole::space
