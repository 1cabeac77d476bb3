#include "labs/ffd/ffd.h"

#include "core/digits.h"
#include "core/error.h"
#include "geometry/jacobian.h"

#include <utility>

namespace pinhole::ffd {
namespace {

constexpr int mostPointsShownWhole = 5; // along an axis

// Relaxing starts gently and gathers pace, so that it ends soon however far the points have gone.
constexpr float firstRelaxStep = 0.004F;
constexpr float relaxGrowth = 1.06F;
constexpr float longestRelaxStep = 10'000;

} // namespace

ivec3 Slice::pointAt(ivec2 place) const {
    ivec3 point(layer);
    point[across] = place.x;
    point[up] = place.y;
    return point;
}

Camera Slice::camera(float aspect) const {
    const vec3 right = mat3(1)[across];
    const vec3 upward = mat3(1)[up];
    Camera flat = flatCamera({0, 0.08F}, {1.2F, 1.42F}, aspect);
    flat.viewFromWorld *= mat4(glm::transpose(mat3(right, upward, glm::cross(right, upward))));
    return flat;
}

Camera curveCamera(float aspect) {
    return flatCamera({0, -0.35F}, {3.9F, 2.3F}, aspect);
}

Camera gridCamera(float aspect) {
    return flatCamera({0, 0}, {1.4F, 1.17F}, aspect);
}

void Ffd::changed(std::string_view key) {
    if (key == "edits") {
        edits_ = located({"edits"}, [this] { return parseEdits(editsText); });
        relaxStep_ = 0;
    } else if (key == "resolution") {
        resolutionIsNew_ = true;
    } else if (key == "basis" && !resolutionIsNew_) {
        // A resolution left over from another basis gives way. One that comes with it is checked.
        resolution = std::min(resolution, maxResolution(basis));
    }
}

void Ffd::validate() const {
    if (resolution > maxResolution(basis)) {
        throw Error(concat("a ", titleOf(basis), " lattice has at most ", maxResolution(basis),
                           " points along an axis, and not ", resolution));
    }
    if (brush.direction == vec3(0)) {
        throw Error("brush.direction is zero, so it points nowhere");
    }
    if (curve.points.size() < 2 || curve.points.size() > maxBezierPoints) {
        throw Error(concat("curve.points takes 2 to ", maxBezierPoints, " points, but has ",
                           curve.points.size()));
    }
    for (const vec4 move : grid.moves) {
        if (glm::clamp(glm::round(vec2(move)), 0.0F, sheetPoints - 1.0F) != vec2(move)) {
            throw Error(concat("each of grid.moves starts with a column and a row, which are whole "
                               "numbers from 0 to ",
                               sheetPoints - 1));
        }
    }
}

void Ffd::addEdit(const Edit& edit) {
    std::string text = withEdit(editsText, edit);
    if (edits_.size() >= maxEdits || text.size() > maxTextLength) {
        throw Error("the list of edits is full; reset the lattice to go on");
    }
    editsText = std::move(text);
    edits_.push_back(edit);
    relaxStep_ = 0;
}

void Ffd::keepStroke() {
    if (const std::optional<Edit> held = heldBrush(); held && held->amount != 0) {
        addEdit(*held);
        brush.amount = 0;
        brush.angle = 0;
    }
}

void Ffd::relax() {
    keepStroke();
    relaxStep_ = firstRelaxStep;
}

void Ffd::reset() {
    if (topic == Topic::Grid) {
        grid.moves.clear();
        return;
    }
    if (heldBrush()) {
        brush.amount = 0;
        brush.angle = 0;
    }
    editsText.clear();
    changed("edits");
}

void Ffd::tick() {
    edits_.push_back({.kind = Edit::Kind::Relax, .amount = relaxStep_});
    editsText = withEdit(editsText, edits_.back());
    relaxStep_ = std::min(relaxStep_ * relaxGrowth, longestRelaxStep);
    followEdits();
    if (deformation_.isSettledAtRest()) {
        editsText.clear();
        changed("edits");
    }
}

Basis Ffd::basisInUse() const {
    return topic == Topic::Cell || method() != Method::Texture ? Basis::Trilinear : basis;
}

Method Ffd::method() const {
    return topic == Topic::Bones    ? Method::Bones
           : topic == Topic::Octree ? Method::Octree
                                    : Method::Texture;
}

std::optional<Edit> Ffd::heldBrush() const {
    if (tool != Tool::Brush) {
        return std::nullopt;
    }
    const bool twists = brush.kind == Brush::Kind::Twist;
    return Edit{.kind = twists ? Edit::Kind::Twist : Edit::Kind::Squeeze,
                .place = brush.center,
                .vector = brush.direction,
                .radius = brush.radius,
                .amount = twists ? brush.angle : brush.amount};
}

int Ffd::pickedOnCurve() const {
    return std::min(curve.point, static_cast<int>(curve.points.size()) - 1);
}

Slice Ffd::slice() const {
    Slice cut{.normal = static_cast<int>(sliceAxis),
              .across = sliceAxis == Axis::X ? 2 : 0,
              .up = sliceAxis == Axis::Y ? 2 : 1,
              .layer = nearestPoint(lattice(), vec3(slicePlace)).x};
    cut.points = {cut.pointAt(ivec2(0)), cut.pointAt(ivec2(resolution - 1)) + 1};
    return cut;
}

Region Ffd::shownPoints() const {
    return resolution <= mostPointsShownWhole ? lattice().points() : slice().points;
}

vec3 Ffd::deformedBy(Method which, size_t vertex) const {
    const vec3 rest = subject_.mesh.positions[vertex];
    return which == Method::Bones    ? bones_->skin(vertex, rest)
           : which == Method::Octree ? octree_->deform(rest)
                                     : lattice().deform(rest);
}

void Ffd::followEdits() {
    std::span<const Edit> settled = edits_;
    std::optional<Edit> trial = heldBrush();
    if (!trial && !settled.empty() && settled.back().kind == Edit::Kind::Move) {
        trial = settled.back();
        settled = settled.first(settled.size() - 1);
    } else if (trial && trial->amount == 0) {
        trial.reset();
    }
    deformation_.follow({resolution, basisInUse(), guard}, settled, trial);
}

void Ffd::refresh() {
    resolutionIsNew_ = false;
    followEdits();
    const uint64_t source = fingerprintOf(model->fingerprint, subdivides, longestEdge);
    if (std::exchange(subjectSource_, source) != source) {
        subject_ = subjectOf(*model, subdivides ? std::optional(longestEdge) : std::nullopt);
    }
    const uint64_t state = fingerprintOf(subject_.fingerprint, deformation_.fingerprint(), topic,
                                         normalRule, stitches, proxyFollows, ballPlace);
    if (std::exchange(studied_, state) != state) {
        study();
    }

    const Bent probed = bent(probe);
    results.lastResolution = maxResolution(basis);
    results.probePosition = probed.position;
    results.probeJacobian = glm::determinant(probed.jacobian);
    results.probePoints = static_cast<int>(pullsOn(lattice(), basisInUse(), probe).size());
    results.probeWeight = weightOf(weightsAt(lattice(), basisInUse(), probe), picked());
    results.pointDisplacement = lattice().displacement(picked());

    results.curvePosition = curveAt(curve.points, basis, curve.t);
    results.curveMiss.reset();
    if (topic == Topic::Curve) {
        const vec2 target = curve.points[pickedOnCurve()];
        const float nearest = nearestOnCurve(curve.points, basis, target);
        results.curveMiss = glm::distance(target, curveAt(curve.points, basis, nearest));
    }
    sheet_ = sheetOf(grid.moves);
    results.gridPosition = sheetAt(sheet_, basis, grid.probe);
    results.gridStill = stillShare(sheet_, basis);
}

void Ffd::study() {
    const Mesh& mesh = subject_.mesh;
    results = {.minJacobian = deformation_.tightest().determinant,
               .share = deformation_.share(),
               .triangles = static_cast<int>(mesh.indices.size() / 3)};
    collision_.reset();
    if (method() == Method::Texture) {
        bones_.reset();
        octree_.reset();
    } else {
        studyMethods();
    }
    if (topic == Topic::Cell) {
        const auto coefficients =
            bernsteinCoefficients(lattice().corners(deformation_.tightest().cell));
        results.cellBound = std::ranges::min(coefficients);
        results.cellCorners = coefficients[0];
        Region{.max = ivec3(2)}.forEach([&](ivec3 corner) {
            results.cellCorners = std::min(
                *results.cellCorners, coefficients[2 * (corner.x + 3 * corner.y + 9 * corner.z)]);
        });
    } else if (topic == Topic::Mesh) {
        results.edgeError = edgeError(mesh, lattice(), basis);
    } else if (topic == Topic::Normals) {
        results.normalError = normalError(mesh, lattice(), basis, normalRule);
    } else if (topic == Topic::Proxy) {
        studyProxy();
    }
}

void Ffd::studyMethods() {
    const Mesh& mesh = subject_.mesh;
    const uint64_t source = fingerprintOf(subject_.fingerprint, resolution);
    if (std::exchange(methodsSource_, source) != source || !bones_) {
        bones_.emplace(lattice(), mesh.positions);
        octree_.emplace(lattice(), mesh);
    }
    bones_->pose(lattice());
    octree_->follow(lattice(), stitches);

    results.bytes = {lattice().texels().size_bytes(), bones_->bytes(), octree_->bytes()};
    results.octreePoints = static_cast<int>(octree_->pointCount());
    results.octreeShare = 100 * *results.bytes[2] / *results.bytes[0];
    results.crack = octree_->widestCrack();
    results.difference = 0;
    for (size_t i = 0; i < mesh.positions.size(); i += strideFor(mesh.positions.size(), 3000)) {
        for (const Method other : {Method::Bones, Method::Octree}) {
            results.difference =
                std::max(*results.difference,
                         glm::distance(deformedBy(other, i), deformedBy(Method::Texture, i)));
        }
    }
}

void Ffd::studyProxy() {
    const Mesh drawn = bentMesh(subject_.mesh, lattice(), basis);
    Mesh proxy = proxyOf(subject_.mesh);
    if (proxyFollows) {
        proxy = bentMesh(std::move(proxy), lattice(), basis);
    }
    const vec3 ball = dropBall(proxy, ballPlace);
    const vec3 trueBall = dropBall(drawn, ballPlace);
    results.proxyMisfit = misfitOf(MeshTree(proxy), drawn);
    results.ballGap = ball.y - trueBall.y;
    collision_ = {std::move(proxy), ball, trueBall};
}

bool Ffd::shows(std::string_view view) const {
    if (topic == Topic::Curve || topic == Topic::Grid) {
        return view == (topic == Topic::Curve ? "curve" : "grid");
    }
    if (view == "slice") {
        return topic == Topic::Texture || topic == Topic::Jacobian || topic == Topic::Octree;
    }
    return view == "scene" || (view == "cell" && topic == Topic::Cell);
}

std::vector<std::string> Ffd::marks(std::string_view /*key*/) const {
    if (topic != Topic::Curve || !curve.constructs) {
        return {};
    }
    std::vector<std::string> names;
    for (const std::vector<vec2>& round : constructionAt(curve.points, basis, curve.t)) {
        names.push_back(counted(round.size(), "point"));
    }
    return names;
}

std::vector<std::string> Ffd::front() const {
    const std::string strength = brush.kind == Brush::Kind::Twist ? "brush.angle" : "brush.amount";
    std::vector<std::string> keys{"topic"};
    const auto add = [&keys](std::initializer_list<std::string> more) {
        keys.insert(keys.end(), more);
    };
    switch (topic) {
    case Topic::Curve:
        return {"topic", "basis", "curve.t", "curve.construct", "curve.miss"};
    case Topic::Grid:
        return {"topic", "basis", "reset", "grid.still"};
    case Topic::Lattice:
        add({"model", "basis", "resolution"});
        break;
    case Topic::Texture:
        add({"resolution", "slice.axis", "slice"});
        break;
    case Topic::Jacobian:
    case Topic::Cell:
        add({"resolution", "guard", "min_jacobian"});
        break;
    case Topic::Mesh:
        add({"model", "subdivide", "subdivide.edge", "triangles"});
        break;
    case Topic::Normals:
        add({"model", "normals"});
        break;
    case Topic::Proxy:
        add({"model", "proxy.follows"});
        break;
    case Topic::Bones:
        add({"resolution"});
        break;
    case Topic::Octree:
        add({"resolution", "octree.stitch", "slice"});
        break;
    }
    add({"tool"});
    if (tool == Tool::Brush) {
        add({"brush.kind", strength, "keep"});
    }
    add({"relax"});
    return keys;
}

} // namespace pinhole::ffd
