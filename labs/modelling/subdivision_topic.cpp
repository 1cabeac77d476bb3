#include "labs/modelling/subdivision_topic.h"

#include "core/error.h"
#include "geometry/ray_cast.h"

#include <cmath>
#include <limits>

namespace pinhole::modelling {

SubdivisionTopic::SubdivisionTopic(Scheme which)
    : scheme(which), name(which == Scheme::Loop ? "loop" : "catmull"),
      kinds(which == Scheme::Loop
                ? std::vector{PointKind::Edge, PointKind::Vertex}
                : std::vector{PointKind::Face, PointKind::Edge, PointKind::Vertex}) {
    probe = which == Scheme::Loop ? vec3(0.5F, 0.4F, 0.6F) : vec3(0.8F, 1, -0.9F);
}

void SubdivisionTopic::declare(Schema& schema) {
    schema.setting(level, {.key = name + ".level",
                           .label = "Level",
                           .help = "How many times the mesh has been subdivided already.",
                           .range = {0, mostLevels},
                           .step = 1,
                           .eases = false});
    schema.setting(stage,
                   {.key = name + ".stage",
                    .label = "Stage",
                    .help = "Steps from this level to the next, one kind of point at a time.",
                    .range = {0, static_cast<double>(kinds.size() + 1)},
                    .step = 1,
                    .timeline = true});
    schema.setting(
        probe, {.key = name + ".probe",
                .label = "Explain near",
                .help = "The new point that starts nearest to here is explained. A click sets it.",
                .range = {-maxReach, maxReach},
                .eases = false});
    schema.setting(rules.average,
                   {.key = name + ".average",
                    .label = "Average the points",
                    .help = "Without this the faces are only cut, and the shape stays as it is."});
    if (scheme == Scheme::Loop) {
        schema.setting(
            rules.boundaries,
            {.key = "loop.rim_rule",
             .label = "A rule of its own for the rim",
             .help = "Without it, the inside pulls on the rim of an open mesh, which shrinks."});
    }
    schema.setting(
        shading,
        {.key = name + ".shading",
         .label = "Shading",
         .help = "Smooth shading blends the normals. It changes the light, and not the outline.",
         .choices = {"flat", "smooth"}});

    schema.readout(lastLevel, {.key = name + ".level.last",
                               .label = "Last level",
                               .help = "The last whose next level has at most 400,000 faces."});
    schema.readout(figures.points,
                   {.key = name + ".points", .label = "Points", .help = "Of the mesh on show."});
    schema.readout(figures.faces,
                   {.key = name + ".faces", .label = "Faces", .help = "Of the mesh on show."});
    if (scheme == Scheme::Loop) {
        schema.readout(figures.openEdges, {.key = "loop.open_edges",
                                           .label = "Open edges",
                                           .help = "Those with a face on one side only.",
                                           .ink = Ink::Bad});
    }
    schema.readout(figures.volume,
                   {.key = name + ".volume",
                    .label = "Volume",
                    .help = "Inside the mesh on show, in the scene's units. An open mesh has none.",
                    .decimals = 3});
    schema.readout(figures.valence,
                   {.key = name + ".valence",
                    .label = "Edges that meet",
                    .help = "The valence: how many edges the old point nearest to the probe has.",
                    .ink = inkOf(PointKind::Vertex)});
    schema.readout(figures.point, {.key = name + ".point",
                                   .label = "New point",
                                   .help = "Where the point that is explained ends up.",
                                   .decimals = 3});
}

PointKind SubdivisionTopic::presentKind() const {
    // Before the first stage and after the last, a mesh has only vertices.
    const auto begun = static_cast<size_t>(std::ceil(stage));
    return begun >= 1 && begun <= kinds.size() ? kinds[begun - 1] : PointKind::Vertex;
}

PointKind SubdivisionTopic::kindOf(size_t finePoint) const {
    if (finePoint < coarse.points.size()) {
        return PointKind::Vertex;
    }
    return finePoint < coarse.points.size() + coarseEdges.size() ? PointKind::Edge
                                                                 : PointKind::Face;
}

float SubdivisionTopic::progressOf(PointKind kind) const {
    const auto before = static_cast<float>(std::ranges::find(kinds, kind) - kinds.begin());
    return std::clamp(stage - before, 0.0F, 1.0F);
}

float SubdivisionTopic::finish() const {
    return std::max(stage - static_cast<float>(kinds.size()), 0.0F);
}

void SubdivisionTopic::subdivideFrom(const PolygonMesh& source) {
    // Either scheme makes four of each of our faces.
    madeLastLevel_ = 0;
    for (size_t faces = 16 * source.faces.size(); faces <= mostFaces && madeLastLevel_ < mostLevels;
         faces *= 4) {
        ++madeLastLevel_;
    }
    reached = std::min(level, madeLastLevel_);
    coarse = source;
    for (int i = 0; i < reached; ++i) {
        coarse = subdivide(coarse, scheme, rules);
    }
    fine = subdivide(coarse, scheme, rules);

    const EdgeTable table(coarse);
    rings_ = ringsOf(coarse, table);
    coarseEdges = table.edges;
    fineEdges.clear();
    if (fine.faces.size() <= mostWiredFaces) {
        fineEdges = EdgeTable(fine).edges;
    }
    cut = fine.points;
    std::ranges::copy(coarse.points, cut.begin());
    for (size_t i = 0; i < coarseEdges.size(); ++i) {
        const auto [a, b] = coarseEdges[i].ends;
        cut[coarse.points.size() + i] = (coarse.points[a] + coarse.points[b]) / 2.0F;
    }
}

SubdivisionTopic::Exported SubdivisionTopic::exported() const {
    if (level == reached) {
        return {shownLevel().faces, *triangles};
    }
    if (level > reached + 1 || stage > 0) {
        throw Error(concat("that would be more than ", mostFaces,
                           " faces, which is the limit; this mesh exports up to ", name,
                           ".level = ", reached + 1, ", with ", name, ".stage = 0"));
    }
    return {fine.faces, trianglesOf(fine, shading)};
}

void SubdivisionTopic::pose() {
    moving = cut;
    for (size_t point = 0; point < moving.size(); ++point) {
        moving[point] = glm::mix(cut[point], fine.points[point], progressOf(kindOf(point)));
    }
    PolygonMesh posed = shownLevel();
    if (stage > 0) {
        posed.points = moving;
    }
    triangles = std::make_shared<Mesh>(trianglesOf(posed, shading));
}

uint32_t SubdivisionTopic::nearest(PointKind kind, const std::vector<vec3>& points, vec3 to) const {
    uint32_t best = 0;
    float least = std::numeric_limits<float>::infinity();
    for (uint32_t point = 0; point < points.size(); ++point) {
        if (kindOf(point) == kind && glm::distance(points[point], to) < least) {
            least = glm::distance(points[point], to);
            best = point;
        }
    }
    return best;
}

void SubdivisionTopic::explain() {
    const auto open = static_cast<int>(std::ranges::count(coarseEdges, 1U, &Edge::faceCount));
    lastLevel = madeLastLevel_;
    figures = {.points = static_cast<int>(shownLevel().points.size()),
               .faces = static_cast<int>(shownLevel().faces.size()),
               .openEdges = stage > 0 ? 2 * open : open};
    if (coarse.faces.empty()) {
        stencil = {};
        return;
    }
    explained = nearest(presentKind(), cut, probe);
    std::span<const uint32_t> points(&explained, 1);
    if (presentKind() == PointKind::Edge) {
        points = coarseEdges[explained - coarse.points.size()].ends;
    } else if (presentKind() == PointKind::Face) {
        points =
            coarse.pointsOf(coarse.faces[explained - coarse.points.size() - coarseEdges.size()]);
    }
    stencil = stencilOf(coarse, points, scheme, rules);
    figures.valence = rings_[nearest(PointKind::Vertex, cut, probe)].valence;
    figures.volume = open == 0 ? std::optional(volumeOf(*triangles)) : std::nullopt;
    figures.point = fine.points[explained];
}

void SubdivisionTopic::refresh(const SharedPolygons& source) {
    if (!source) {
        lastLevel = mostLevels;
        figures = {};
        explained_ = {};
        return;
    }
    if (subdivided_.outdatedBy(source, level, rules)) {
        subdivideFrom(*source);
        posed_ = {};
    }
    if (posed_.outdatedBy(stage, shading)) {
        pose();
    }
    if (explained_.outdatedBy(triangles, probe)) {
        explain();
    }
}

std::vector<Assignment> SubdivisionTopic::pointAt(const Pointer& pointer,
                                                  const Camera& camera) const {
    if (pointer.event != Pointer::Event::Click || pointer.view == "inside") {
        return {};
    }
    // A point on the outline is clicked as often just beside the mesh as on it.
    for (const vec2 aside : {vec2(0), vec2(6, 0), vec2(-6, 0), vec2(0, 6), vec2(0, -6)}) {
        const Ray ray = camera.rayThrough(pointer.position + aside, pointer.size);
        if (const std::optional<MeshHit> hit = castRay(ray, *triangles)) {
            const uint32_t point = nearest(presentKind(), moving, ray.at(hit->distance));
            return {{name + ".probe", toValue(cut[point])}};
        }
    }
    return {};
}

std::vector<std::string> SubdivisionTopic::front() const {
    if (scheme == Scheme::Loop) {
        return {"model", "loop.level", "loop.simplify", "loop.open", "loop.rim_rule", "obj"};
    }
    return {"start", "catmull.level", "catmull.average", "catmull.shading", "catmull.volume"};
}

std::vector<std::string> SubdivisionTopic::marks(std::string_view key) const {
    if (key != name + ".stage") {
        return {};
    }
    std::vector<std::string> names{concat("Level ", reached)};
    for (const PointKind kind : kinds) {
        names.emplace_back(kind == PointKind::Face   ? "Face points"
                           : kind == PointKind::Edge ? "Edge points"
                                                     : "Vertex points");
    }
    names.push_back(concat("Level ", reached + 1));
    return names;
}

} // namespace pinhole::modelling
