// The generator, and the tiles that the land is drawn in.
#include "core/hash.h"
#include "core/random.h"
#include "tests/support/test.h"
#include "voxel/coarsen.h"
#include "voxel/lamp_light.h"
#include "voxel/tile_factory.h"
#include "voxel/world.h"

#include <set>

using namespace pinhole;
using namespace pinhole::voxel;

namespace {

using UnitFace = std::array<int, 5>; // the cell, the face and the layer

/// The opaque quads of a mesh, cut back into the faces of single cells.
std::set<UnitFace> facesOf(const TileMesh& mesh) {
    std::set<UnitFace> faces;
    for (uint32_t quad = 0; quad < mesh.starts[allFaces.size()]; ++quad) {
        const auto point = [&](int corner) {
            const TileVertex& vertex = mesh.vertices[4 * quad + corner];
            return ivec3(vertex.x, vertex.y + 256 * (vertex.rest & 1), vertex.z);
        };
        const auto face = static_cast<Face>(mesh.vertices[4 * quad].rest >> 3 & 7);
        const ivec3 low = glm::min(point(0), point(2)) - glm::max(normalOf(face), 0);
        const ivec2 size = placeOf(face, glm::abs(point(0) - point(2)));
        for (int i = 0; i < size.x * size.y; ++i) {
            const ivec3 cell = low + cellIn(face, 0, {i % size.x, i / size.x});
            faces.insert(
                {cell.x, cell.y, cell.z, static_cast<int>(face), mesh.vertices[4 * quad].layer});
        }
    }
    return faces;
}

/// The same, by asking the world about each block and its neighbours.
std::set<UnitFace> facesIn(const World& world, ivec2 chunk) {
    std::set<UnitFace> faces;
    const ivec3 corner(chunk.x * chunkWidth, 0, chunk.y * chunkWidth);
    Grid({chunkWidth, chunkHeight, chunkWidth}).forEachCell([&](ivec3 cell) {
        const Block block = world[corner + cell];
        for (const Face face : allFaces) {
            if (blocks::opaque.holds(block) &&
                !blocks::opaque.holds(world[corner + cell + normalOf(face)])) {
                faces.insert(
                    {cell.x, cell.y, cell.z, static_cast<int>(face), layerOf(block, sideOf(face))});
            }
        }
    });
    return faces;
}

TileOrder orderFor(const World& world, const Tile& tile) {
    return {tile, world.terrain().seed(), true, world.edited()};
}

} // namespace

class TilesTest : public QObject {
    Q_OBJECT

private slots:
    /// Stored worlds hold only their edits, and rely on this. A change needs a new generatorVersion
    /// beside the old one.
    void theGeneratorNeverChanges() {
        QCOMPARE(generatorVersion, 1);
        Hash hash;
        for (int i = 0; i < 96; ++i) {
            const auto chunk = std::make_unique<Chunk>();
            Terrain(1 + i % 3 * 1'000'000'000)
                .generate(ivec2(i - 48, 20 - i) * (i % 8 == 0 ? 700'001 : 3), *chunk);
            hash.add(chunk->blocks);
        }
        QCOMPARE(hash.text(), "b69ddc740a8ff2f0");
    }

    void theLandHasAllItsParts() {
        for (const int seed : {1, 2, 42}) {
            const Terrain terrain(seed);
            std::set<Landscape> landscapes;
            for (int i = 0; i < 10'000; ++i) {
                landscapes.insert(
                    terrain.groundAt(20 * ivec2(i % 100 - 50, i / 100 - 50)).landscape);
            }
            QCOMPARE(landscapes.size(), 6U);

            const World world(seed);
            const auto [feet, way] = terrain.start();
            QVERIFY(blocks::solid.holds(world[feet - ivec3(0, 1, 0)]));
            QVERIFY(!blocks::solid.holds(world[feet]) && world[feet + ivec3(0, 1, 0)] == air);
            QCOMPARE((world[{feet.x + 12 * way.x, seaLevel - 1, feet.z + 12 * way.y}]),
                     blocks::water);
        }
        const Grid grid = Terrain(1).region({-64, -64}, 192, Terrain::Caves::All).grid;
        std::set<Block> found;
        bool hasCave = false;
        grid.forEachCell([&](ivec3 cell) {
            found.insert(grid[cell]);
            hasCave = hasCave || (cell.y < 30 && grid[cell] == air);
        });
        QVERIFY(hasCave);
        for (const Block block : {blocks::log, blocks::leaves, blocks::tallGrass, blocks::poppy,
                                  blocks::sand, blocks::gold, blocks::water}) {
            QVERIFY(found.contains(block));
        }
    }

    void tilesCoverTheViewOnce() {
        QVERIFY(rc::check([] {
            const Outlook outlook{
                .center = {*rc::gen::inRange(-70'000, 70'000), *rc::gen::inRange(-20, 20)},
                .radius = *rc::gen::inRange(2, 49),
                .fineRadius = *rc::gen::inRange(2, 17)};
            ChunkTable<int> levels;
            float last = 0;
            for (const Tile& tile : tilesFor(outlook)) {
                RC_ASSERT(std::exchange(last, tile.distanceTo(outlook.center)) <=
                          tile.distanceTo(outlook.center));
                for (int i = 0; i < tile.cellWidth() * tile.cellWidth(); ++i) {
                    const ivec2 chunk =
                        tile.chunk + ivec2(i % tile.cellWidth(), i / tile.cellWidth());
                    RC_ASSERT(levels.emplace(chunk, tile.level).second);
                }
            }
            for (int degrees = 0; degrees < 360; degrees += 3) {
                const dvec2 eye =
                    dvec2(outlook.center) + dvec2(test::anyNumber(0, 0.999), degrees % 2 * 0.999);
                const auto chunkAt = [&](double distance) {
                    return ivec2(glm::floor(
                        eye + distance * dvec2(cosDegrees(degrees), sinDegrees(degrees))));
                };
                RC_ASSERT(levels.contains(chunkAt(outlook.radius)));
                RC_ASSERT(levels.at(chunkAt(std::min(outlook.fineRadius - 1, outlook.radius))) ==
                          0);
            }
        }));
    }

    void aTileHasJustTheFacesOfItsChunk() {
        Random random(5);
        for (const ivec2 chunk : {ivec2(0, 0), ivec2(-1, 3), ivec2(62'500, -62'500)}) {
            World world(7);
            const Tile tile{.chunk = chunk, .caves = Terrain::Caves::All};
            QVERIFY(facesOf(meshTile(orderFor(world, tile))) == facesIn(world, chunk));

            // In it and just beyond its border, from the bottom of the world to the top.
            constexpr std::array placed{air, air, blocks::lamp, blocks::glass, blocks::bricks};
            for (int i = 0; i < 400; ++i) {
                const ivec3 cell(random.below(18) - 1, random.below(chunkHeight),
                                 random.below(18) - 1);
                world.set(cell + chunkWidth * ivec3(chunk.x, 0, chunk.y),
                          placed.at(i % placed.size()));
            }
            QVERIFY(facesOf(meshTile(orderFor(world, tile))) == facesIn(world, chunk));
        }
    }

    void anEditChangesTheKeysOfTheTilesThatCanSeeIt() {
        World world(1);
        const auto keyOf = [&](ivec2 chunk, int level) {
            return orderFor(world, {chunk, level}).key.edits;
        };
        world.set({0, 200, 15}, blocks::stone);
        QVERIFY(keyOf({0, 0}, 0) != 0 && keyOf({-1, 1}, 0) != 0 && keyOf({-8, 0}, 3) != 0);
        QVERIFY(keyOf({2, 0}, 0) == 0 && keyOf({8, 0}, 3) == 0);
    }

    void theRimWallsUpEveryTunnel() {
        const World world(1);
        int walls = 0;
        for (int z = 0; z < 12; ++z) {
            // Seen from the deep chunk to its west.
            const auto faces =
                facesOf(meshTile(orderFor(world, {.chunk = {1, z}, .caves = Terrain::Caves::Rim})));
            for (int i = 0; i < 16 * 30; ++i) {
                const ivec3 cell(0, i / 16, i % 16);
                if (world[cell + ivec3(15, 0, 16 * z)] == air) {
                    const auto found =
                        faces.lower_bound({0, cell.y, cell.z, static_cast<int>(Face::MinusX), 0});
                    QVERIFY(found != faces.end() &&
                            ivec3((*found)[0], (*found)[1], (*found)[2]) == cell);
                    ++walls;
                }
            }
        }
        QVERIFY(walls > 50);
    }

    void coarseGroundHoldsTheFine() {
        for (const int width : {2, 4, 8}) {
            const Grid fine = Terrain(3).region({-40, 90}, 16 * width, Terrain::Caves::Mouths).grid;
            const Grid coarse = coarsen(fine, width);
            const auto isGround = [](Block block) {
                return blocks::opaque.holds(block) &&
                       (block < blocks::log || block > blocks::needles);
            };
            bool holds = true;
            fine.forEachCell([&](ivec3 cell) {
                const ivec3 place = cell / ivec3(width, 1, width);
                holds = holds && (!isGround(fine[cell]) || isGround(coarse[place]));
                // The border hides a face only if the land beyond does.
                holds = holds && (!blocks::opaque.holds(coarse[{-1, cell.y, place.z}]) ||
                                  blocks::opaque.holds(fine[{-1, cell.y, cell.z}]));
            });
            QVERIFY(holds);
        }
    }

    void lamplightGoesRoundAWall() {
        Grid grid({21, 1, 21});
        for (int z = 7; z <= 13; ++z) {
            grid[{12, 0, z}] = blocks::stone;
        }
        grid[{8, 0, 10}] = blocks::glass;
        const Grid levels = spreadLight(grid, std::array{ivec3(10, 0, 10)});
        QCOMPARE((levels[{5, 0, 10}]), lampLevel - 5);
        QCOMPARE((levels[{7, 0, 14}]), lampLevel - 3 - 4);
        QCOMPARE((levels[{12, 0, 10}]), 0);
        QCOMPARE((levels[{13, 0, 10}]), lampLevel - 4 - 3 - 4);
    }

    void lamplightCrossesChunksWithoutASeam() {
        World world(1);
        for (int i = 0; i < 32 * 16; ++i) {
            world.set({i % 32, 220, i / 32}, blocks::planks);
        }
        world.set({12, 221, 8}, blocks::lamp);
        const auto onBorder = [&](int chunk, int x) {
            std::set<std::pair<int, int>> lights;
            for (const TileVertex& vertex :
                 meshTile(orderFor(world, {.chunk = {chunk, 0}})).vertices) {
                if (vertex.x == x && vertex.y == 221 &&
                    (vertex.rest >> 3 & 7) == static_cast<int>(Face::PlusY)) {
                    lights.emplace(vertex.z, vertex.lamp);
                }
            }
            return lights;
        };
        QVERIFY(onBorder(0, 16) == onBorder(1, 0));
        // The four cells that touch it are 3, 4, 4 and 5 steps away.
        QVERIFY(onBorder(1, 0).contains({8, std::lround(255.0 * (lampLevel - 4) / lampLevel)}));
    }

    void theFactoryMakesWhatIsUrgent() {
        const World world(9);
        for (const int workers : {0, 3}) {
            TileFactory factory(workers);
            std::vector<TileOrder> orders;
            for (const Tile& tile : tilesFor({.radius = 4})) {
                orders.push_back(orderFor(world, tile));
            }
            factory.order(orders);
            const TileMeshes first = factory.collect({orders.back().key});
            QVERIFY(facesOf(first.at(orders.back().key)) == facesOf(meshTile(orders.back())));
            QVERIFY(workers > 0 || first.size() == 1);

            TileKeys all;
            for (const TileOrder& order : orders) {
                all.insert(order.key);
            }
            QCOMPARE(first.size() + factory.collect(all).size(), orders.size());
        }
    }
};

PINHOLE_TEST(TilesTest, Needs::Nothing)
#include "tiles_test.moc"
