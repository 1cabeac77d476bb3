#include "geometry/shapes.h"
#include "geometry/simplify.h"
#include "tests/support/test.h"

using namespace pinhole;
using namespace pinhole::test;

class SimplifyTest : public QObject {
    Q_OBJECT

private slots:
    void aSphereKeepsItsShapeWithinTheBudget() {
        const Mesh mesh = simplified(sphere(200), 2000);
        QVERIFY(mesh.indices.size() / 3 <= 2000 && mesh.indices.size() / 3 > 1400);
        for (size_t i = 0; i < mesh.positions.size(); ++i) {
            COMPARE_NEAR(mesh.positions[i], mesh.normals[i], 0.01);
        }
        // The signed volume would fall if triangles were lost or turned over.
        double volume = 0;
        for (size_t i = 0; i < mesh.indices.size(); i += 3) {
            volume += glm::determinant(mat3(mesh.positions[mesh.indices[i]],
                                            mesh.positions[mesh.indices[i + 1]],
                                            mesh.positions[mesh.indices[i + 2]])) /
                      6;
        }
        COMPARE_NEAR(volume, 4 * pi / 3, 0.1);
    }

    void aLightMeshIsLeftAlone() { QVERIFY(simplified(cube(), 12).positions == cube().positions); }

    void pointsInOneCellBecomeTheirMean() {
        const Mesh mesh = clustered(
            {.topology = Topology::Points, .positions = {{0, 0, 0}, {1, 1, 0}, {10, 0, 0}}}, 2);
        QCOMPARE(mesh.topology, Topology::Points);
        QCOMPARE(mesh.positions.size(), 2U);
        COMPARE_NEAR(mesh.positions[0], vec3(0.5F, 0.5F, 0), 0);
    }

    void aMeshWithNoSizeCollapses() {
        const Mesh dot{.positions = {xAxis, xAxis, xAxis}, .indices = {0, 1, 2}};
        QVERIFY(simplified(dot, 0).indices.empty());
        QVERIFY(clustered({}, 8).positions.empty());
    }

    void materialsAndTexturesBecomeVertexColors() {
        Model model;
        model.mesh = {.topology = Topology::Points,
                      .positions = {xAxis, yAxis, zAxis},
                      .uvs = {vec2(0), vec2(0), {1.75F, 0}}};
        model.textures.emplace_back(ivec2(2, 1)).at(1, 0) = {0, 255, 255, 255};
        model.parts = {{0, 1, {}},
                       {1, 1, {.color = rgb(0xFF0000)}},
                       {2, 1, {.color = rgb(0xFFFF00), .texture = 0}}};
        QVERIFY((withBakedColors(model, rgb(0x0000FF)).colors ==
                 std::vector{rgb(0x0000FF), rgb(0xFF0000), rgb(0x00FF00)}));
    }
};

PINHOLE_TEST(SimplifyTest, Needs::Nothing)
#include "simplify_test.moc"
