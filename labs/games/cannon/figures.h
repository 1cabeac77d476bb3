#pragma once
// The things that move: the cannon, its balls and the bunnies.

#include "labs/games/cannon/look.h"
#include "labs/games/cannon/scene.h"

namespace pinhole::cannon {

class Figures {
public:
    Figures();

    /// Makes the stand-ins for a model that is new. Call it before drawing.
    void prepare(const Model& model, bool detailed);

    [[nodiscard]] const gpu::Mesh& meshOf(Form form) const {
        return forms_.at(static_cast<size_t>(form));
    }

    /// The simpler mesh that is drawn in place of a heavy model, or null.
    [[nodiscard]] const gpu::Mesh* standIn() const { return standIn_ ? &*standIn_ : nullptr; }

    void draw(const Scene& scene, LitPainter& painter) const;
    void drawShadows(const Scene& scene, LitPainter& painter, Color color) const;

private:
    std::vector<gpu::Mesh> forms_;
    gpu::Mesh balloon_;
    gpu::Mesh pebble_; ///< a sphere that is good enough for a shadow

    std::optional<std::pair<uint64_t, bool>> preparedFor_;
    std::optional<gpu::Mesh> standIn_;
    std::optional<gpu::Mesh> silhouette_; ///< casts the shadow
};

} // namespace pinhole::cannon
