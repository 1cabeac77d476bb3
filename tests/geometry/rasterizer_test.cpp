#include "core/random.h"
#include "geometry/rasterizer.h"
#include "gpu/gpu.h"
#include "tests/support/test.h"

using namespace pinhole;
using namespace pinhole::test;

namespace {

constexpr ivec2 size{48, 36};

size_t indexOf(ivec2 pixel) {
    return static_cast<size_t>(pixel.y) * size.x + pixel.x;
}

/// Each pixel holds three weights and its triangle's number, from 1; or zeros.
struct Picture {
    std::vector<vec4> colors = std::vector<vec4>(indexOf({0, size.y}), vec4(0));
    std::vector<float> depths = std::vector<float>(indexOf({0, size.y}), 1);
};

/// Round a camera, so that they cross every plane and some reach behind the eye.
std::vector<ClipTriangle> randomTriangles(Random& random, int count) {
    const mat4 clipFromView = glm::perspective(1.0F, 4.0F / 3, 1.0F, 6.0F);
    std::vector<ClipTriangle> triangles(count);
    for (ClipTriangle& triangle : triangles) {
        for (dvec4& corner : triangle) {
            const float x = random.uniform(-3, 3);
            const float y = random.uniform(-2.5F, 2.5F);
            corner = clipFromView * vec4(x, y, random.uniform(-7.5F, 1), 1);
        }
    }
    return triangles;
}

Picture drawOnCpu(const std::vector<ClipTriangle>& triangles, const RasterState& state) {
    Picture picture;
    DepthBuffer depths(size, 24);
    for (size_t i = 0; i < triangles.size(); ++i) {
        std::vector<Fragment> fragments;
        rasterizeTriangle(triangles[i], state, fragments);
        for (const Fragment& fragment : fragments) {
            if (depths.testAndWrite(fragment)) {
                picture.colors[indexOf(fragment.pixel)] = vec4(fragment.weights, i + 1);
                picture.depths[indexOf(fragment.pixel)] =
                    static_cast<float>(depths.at(fragment.pixel));
            }
        }
    }
    return picture;
}

class Gpu {
public:
    Picture draw(const std::vector<ClipTriangle>& triangles, gpu::Cull cull) {
        std::vector<std::array<vec4, 2>> vertices;
        for (size_t i = 0; i < triangles.size(); ++i) {
            for (int corner = 0; corner < 3; ++corner) {
                vertices.push_back({triangles[i][corner], vec4(mat3(1)[corner], i + 1)});
            }
        }
        mesh_.upload(std::span(vertices));
        gpu::Frame frame;
        frame.pass({.name = "triangles", .target = target_, .clear = Color(0)})
            .draw({.label = "triangles",
                   .program = program_,
                   .mesh = mesh_,
                   .state = {.cull = cull}});
        return {target_.readFloats(), target_.readDepths()};
    }

private:
    gpu::Device device_{gpu::createHeadlessContext()};
    gpu::Target target_{{.label = "weights", .size = size, .format = gpu::Format::Rgba32f}};
    gpu::Mesh mesh_{{.label = "triangles", .layout = {{4}, {4}}}};
    gpu::Program program_{{.label = "weights",
                           .vertex = R"(#version 330 core
                               layout(location = 0) in vec4 position;
                               layout(location = 1) in vec4 given;
                               out vec4 value;
                               void main() { value = given; gl_Position = position; })",
                           .fragment = R"(#version 330 core
                               in vec4 value;
                               out vec4 color;
                               void main() { color = value; })"}};
};

/// Whether the pixel's centre is within a subpixel of the outline of what clipping leaves.
/// Rounding may move either end of an edge by half a subpixel along each axis, on either side.
bool nearAnEdge(const std::vector<ClipTriangle>& triangles, ivec2 pixel) {
    const dvec2 center = dvec2(pixel) + 0.5;
    const auto window = [](const ClipVertex& vertex) {
        return (dvec2(vertex.position) / vertex.position.w + 1.0) / 2.0 * dvec2(size);
    };
    for (const ClipTriangle& triangle : triangles) {
        const auto polygon = clipTriangle(triangle);
        for (size_t i = 0; i < polygon.size(); ++i) {
            const dvec2 a = window(polygon[i]);
            const dvec2 edge = window(polygon[(i + 1) % polygon.size()]) - a;
            const double along =
                glm::clamp(glm::dot(center - a, edge) / glm::dot(edge, edge), 0.0, 1.0);
            if (glm::distance(center, a + along * edge) <= subpixel) {
                return true;
            }
        }
    }
    return false;
}

struct Differences {
    int compared = 0; ///< pixels that both cover with the same triangle
    int coverage = 0;
    int weights = 0;
    int depth = 0;
};

/// How much a value may differ at a pixel: as much as it changes over a few subpixels there. The
/// change is measured on the exact plane of the triangle, with no rasteriser.
vec4 toleranceAt(const ClipTriangle& triangle, ivec2 pixel) {
    const auto& [a, b, c] = triangle;
    const glm::dmat3 inverse =
        glm::inverse(glm::dmat3(a.x, a.y, a.w, b.x, b.y, b.w, c.x, c.y, c.w));
    const dvec3 depths(a.z, b.z, c.z);
    const auto exact = [&](dvec2 offset) {
        const dvec3 overW =
            inverse * dvec3((dvec2(pixel) + 0.5 + offset) / dvec2(size) * 2.0 - 1.0, 1);
        return dvec4(overW / (overW.x + overW.y + overW.z), glm::dot(overW, depths) / 2);
    };
    return glm::abs(exact({2 * subpixel, 0}) - exact({0, 0})) +
           glm::abs(exact({0, 2 * subpixel}) - exact({0, 0})) + 1e-4;
}

Differences compare(Gpu& gpu, gpu::Cull cull, const RasterState& state, int trianglesInScene) {
    Differences found;
    Random random(7);
    for (int scene = 0; scene < 150; ++scene) {
        const auto triangles = randomTriangles(random, trianglesInScene);
        const Picture ours = drawOnCpu(triangles, state);
        const Picture theirs = gpu.draw(triangles, cull);
        for (size_t i = 0; i < ours.colors.size(); ++i) {
            const ivec2 pixel(i % size.x, i / size.x);
            const long number = std::lround(ours.colors[i].a);
            const float depthError = std::abs(ours.depths[i] - theirs.depths[i]);
            const vec4 tolerance = number > 0 ? toleranceAt(triangles[number - 1], pixel) : vec4(0);
            if (number != std::lround(theirs.colors[i].a)) {
                // Where two triangles pass through each other is an edge too.
                found.coverage += depthError > tolerance.a && !nearAnEdge(triangles, pixel) ? 1 : 0;
            } else if (number > 0) {
                ++found.compared;
                const vec3 error = glm::abs(vec3(ours.colors[i] - theirs.colors[i]));
                found.weights += glm::any(glm::greaterThan(error, vec3(tolerance))) ? 1 : 0;
                found.depth += depthError > tolerance.a ? 1 : 0;
            }
        }
    }
    return found;
}

/// How often each pixel is painted by a mesh that tiles the viewport, with its inner corners on
/// pixel centres and its triangles wound either way.
std::vector<int> paintCounts(Random& random, FillRule rule) {
    constexpr int cell = 6;
    const ivec2 cells = size / cell;
    std::vector<dvec4> corners;
    for (int y = 0; y <= cells.y; ++y) {
        for (int x = 0; x <= cells.x; ++x) {
            dvec2 window = cell * ivec2(x, y);
            window.x += x % cells.x != 0 ? random.below(3) - 0.5 : 0;
            window.y += y % cells.y != 0 ? random.below(3) - 0.5 : 0;
            corners.emplace_back(window / dvec2(size) * 2.0 - 1.0, 0, 1);
        }
    }
    const auto at = [&](int x, int y) { return corners[y * (cells.x + 1) + x]; };
    std::vector<Fragment> fragments;
    const RasterState state{.viewport = size, .fillRule = rule};
    for (int y = 0; y < cells.y; ++y) {
        for (int x = 0; x < cells.x; ++x) {
            rasterizeTriangle({at(x, y), at(x + 1, y), at(x + 1, y + 1)}, state, fragments);
            rasterizeTriangle({at(x, y), at(x, y + 1), at(x + 1, y + 1)}, state, fragments);
        }
    }
    std::vector<int> counts(indexOf({0, size.y}));
    for (const Fragment& fragment : fragments) {
        ++counts[indexOf(fragment.pixel)];
    }
    return counts;
}

} // namespace

class RasterizerTest : public QObject {
    Q_OBJECT

private slots:
    void weightsAreSharesOfTheArea() {
        const WindowTriangle triangle{{{0.5, 0.5}, {8.5, 0.5}, {0.5, 4.5}}};
        COMPARE_NEAR(signedArea(triangle), 16, 0);
        COMPARE_NEAR(sampleTriangle(triangle, {2, 2}, FillRule::TopLeft).weights,
                     dvec3(0.25, 0.25, 0.5), 0);
    }

    void topAndLeftEdgesOwnTheirPixels() {
        const auto covers = [](const WindowTriangle& triangle, ivec2 pixel) {
            return sampleTriangle(triangle, pixel, FillRule::TopLeft).covered();
        };
        const WindowTriangle lower{{{0.5, 0.5}, {4.5, 0.5}, {0.5, 4.5}}};
        const WindowTriangle upper{{{4.5, 4.5}, {4.5, 0.5}, {0.5, 4.5}}};
        QVERIFY(covers(lower, {0, 2}) && covers(upper, {2, 4}) && covers(upper, {2, 2}));
        QVERIFY(!covers(lower, {2, 0}) && !covers(upper, {4, 2}) && !covers(lower, {2, 2}));
    }

    void aMeshPaintsEachPixelOnce() {
        Random random(1);
        for (int mesh = 0; mesh < 20; ++mesh) {
            QVERIFY(std::ranges::all_of(paintCounts(random, FillRule::TopLeft),
                                        [](int count) { return count == 1; }));
        }
        QVERIFY(std::ranges::max(paintCounts(random, FillRule::AllEdges)) > 1);
        QCOMPARE(std::ranges::min(paintCounts(random, FillRule::NoEdges)), 0);
    }

    void aCoarseDepthBufferKeepsTheFirstOfTwoCloseSurfaces() {
        for (const int bits : {4, 24}) {
            DepthBuffer depths({1, 1}, bits);
            QVERIFY(depths.testAndWrite({.depth = 0.61}));
            QCOMPARE(depths.testAndWrite({.depth = 0.59}), bits == 24);
            QVERIFY(!depths.testAndWrite({.depth = 0.7}));
        }
    }

    void aPointTakesThePixelThatItIsIn() {
        QCOMPARE(rasterizePoint({1, -1, 0, 2}, size)->pixel, ivec2(36, 9));
        QCOMPARE(rasterizePoint({2, 2, 2, 2}, size)->pixel, size - 1);
        QVERIFY(!rasterizePoint({0, 0, 0, -1}, size));
    }

    void equalsTheGpu() {
        Gpu gpu;
        for (const auto& [theirs, ours] : {std::pair(gpu::Cull::None, CullFace::None),
                                           {gpu::Cull::Back, CullFace::Back},
                                           {gpu::Cull::Front, CullFace::Front}}) {
            for (const int triangles : {1, 6}) {
                const Differences found =
                    compare(gpu, theirs, {.viewport = size, .cull = ours}, triangles);
                QVERIFY(found.compared > 5000);
                QCOMPARE(found.coverage, 0);
                QCOMPARE(found.weights, 0);
                QCOMPARE(found.depth, 0);
            }
        }
    }

    void theComparisonNoticesMistakes() {
        Gpu gpu;
        const Differences affine = compare(
            gpu, gpu::Cull::None, {.viewport = size, .interpolation = Interpolation::Screen}, 1);
        QVERIFY(affine.weights > affine.compared / 2);
        QVERIFY(compare(gpu, gpu::Cull::Back, {.viewport = size}, 1).coverage > 1000);
        const Differences shifted = compare(gpu, gpu::Cull::None, {.viewport = size - 1}, 1);
        QVERIFY(shifted.coverage > 100 && shifted.depth > 1000);
    }
};

PINHOLE_TEST(RasterizerTest, Needs::Fonts)
#include "rasterizer_test.moc"
