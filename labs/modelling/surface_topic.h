#pragma once

#include "labs/modelling/tessellation.h"
#include "labs/modelling/topic.h"

namespace pinhole::modelling {

/// The patch's four inner control points stand out from the twelve round its edge.
Ink inkOfControl(size_t index);

/// A surface, its plane of (u, v), and the mesh that stands for it.
class SurfaceTopic final : public Topic {
public:
    enum class Normals { Exact, Flat, Averaged };

    Parametric surface;
    ivec2 cells{12, 8};
    vec2 probe{0.6F, 0.65F};
    Normals normals = Normals::Exact;
    bool showsNormals = false;
    bool welds = false;
    bool textured = false;
    int hovered = -1; ///< a triangle

    SharedMesh mesh;
    SurfaceFrame frame; ///< at the probe
    int vertexCount = 0;
    int triangleCount = 0;
    double area = 0;
    float gap = 0;
    float normalError = 0;

    void declare(Schema& schema) override;
    void validate() const;
    void refresh();
    [[nodiscard]] std::vector<Note> notes() const override;
    [[nodiscard]] std::vector<std::string> front() const override;
    [[nodiscard]] std::vector<Handle> handles(const Camera& camera) const override;
    [[nodiscard]] std::vector<Assignment> pointAt(const Pointer& pointer,
                                                  const Camera& camera) const override;
    [[nodiscard]] std::vector<std::string> marks(std::string_view key) const override;

private:
    [[nodiscard]] std::string formulaOfPoint() const;

    SharedMesh unwelded_; ///< whose texture coordinates are the surface's (u, v) everywhere
    MadeFrom<Parametric, ivec2, Normals, bool> made_;
};

} // namespace pinhole::modelling
