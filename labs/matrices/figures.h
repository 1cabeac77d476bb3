#pragma once
// The lab's three pictures, and the parts that they share.

#include "geometry/shapes.h"
#include "labs/matrices/matrices.h"
#include "render/diagram.h"

namespace pinhole::matrices {

/// `outline` holds the places on the model that show their normals.
void drawScene(const Matrices& lab, std::span<const SurfacePoint> outline, View& view);
void drawHierarchy(const Matrices& lab, View& view);
void drawCells(const Matrices& lab, View& view);

/// Square brackets on either side of `area`.
void drawBrackets(Overlay& overlay, Rect area, Stroke stroke);

/// Makes `style` smaller if `text` would be wider than `width`.
TextStyle fitted(const Overlay& overlay, const std::string& text, TextStyle style, float width);

struct MatrixPanel {
    std::string title;
    dmat4 matrix{1};
    bool rowVectors = false;
    int markedColumn = -1;
};

/// A matrix in the view's top right corner, each column named and coloured as in the picture.
void drawMatrixPanel(Diagram& diagram, const View& view, const MatrixPanel& panel);

/// A point on the same line of sight but much nearer. What is drawn there looks the same, and
/// nothing in the scene hides it.
vec3 inFront(const Camera& camera, vec3 position);

/// A pale copy of a model, faded into `haze`. It hides nothing but other ghosts.
void drawGhost(View& view, gpu::Pass& pass, const Model& model, const dmat4& worldFromModel,
               Color haze);

/// Stands a model on the origin.
dmat4 standing(const Model& model, double scale);

} // namespace pinhole::matrices
