#include "core/random.h"
#include "tests/support/test.h"
#include "voxel/bitwise.h"
#include "voxel/chunks.h"
#include "voxel/meshers.h"
#include "voxel/pick.h"

using namespace pinhole;
using namespace pinhole::test;
using namespace pinhole::voxel;

namespace {

Random anyRandom() {
    return Random(*rc::gen::resize(100, rc::gen::arbitrary<uint64_t>()));
}

/// Overlapping boxes and speckles of a few kinds of block, in the border too.
Grid randomGrid(Random& random, ivec3 size) {
    constexpr std::array<Block, 8> kinds{0, 0, 1, 1, 2, 127, 128, 255};
    Grid grid(size);
    const auto anyCell = [&] {
        return ivec3{random.below(size.x + 2), random.below(size.y + 2), random.below(size.z + 2)} -
               1;
    };
    for (int box = 0; box < 12; ++box) {
        const ivec3 a = anyCell();
        const ivec3 b = anyCell();
        const Block block = kinds.at(random.below(kinds.size()));
        for (int y = std::min(a.y, b.y); y <= std::max(a.y, b.y); ++y) {
            for (int z = std::min(a.z, b.z); z <= std::max(a.z, b.z); ++z) {
                std::fill_n(&grid[{std::min(a.x, b.x), y, z}], std::abs(a.x - b.x) + 1, block);
            }
        }
    }
    for (int left = random.below(size.x * size.y * size.z) >> random.below(8); left > 0; --left) {
        const ivec3 cell = anyCell();
        grid[cell] = kinds.at(random.below(kinds.size()));
    }
    return grid;
}

MeshOptions randomOptions(Random& random) {
    constexpr std::array<BlockRange, 5> ranges{{{}, {}, {1, 127}, {128, 128}, {2, 200}}};
    return {random.chance(0.5F), ranges.at(random.below(ranges.size())),
            ranges.at(random.below(ranges.size()))};
}

/// Each face of one block that the quads cover, as often as they do, in order.
std::vector<std::array<int, 6>> facesOf(const QuadMesh& mesh, ivec3 offset = ivec3(0)) {
    std::vector<std::array<int, 6>> faces;
    for (const Face face : allFaces) {
        for (const Quad& quad : mesh.facing(face)) {
            for (int i = 0; i < quad.size().x * quad.size().y; ++i) {
                const ivec3 cell = offset + quad.cell() +
                                   cellIn(quad.face, 0, {i % quad.size().x, i / quad.size().x});
                faces.push_back(
                    {cell.x, cell.y, cell.z, static_cast<int>(face), quad.block, quad.shades});
            }
        }
    }
    std::ranges::sort(faces);
    return faces;
}

Grid solid(ivec3 size) {
    Grid grid(size);
    grid.forEachCell([&](ivec3 cell) { grid[cell] = 1; });
    return grid;
}

} // namespace

class VoxelTest : public QObject {
    Q_OBJECT

private slots:
    void aBoxHasTheCountsOfItsFormulas() {
        for (const ivec3 size : {ivec3(4, 4, 2), ivec3(1), ivec3(62, 2, 62), ivec3(63, 1, 2),
                                 ivec3(3, 256, 2), ivec3(256, 1, 256)}) {
            const Grid grid = solid(size);
            const int surface = 2 * (size.x * size.y + size.y * size.z + size.z * size.x);
            QCOMPARE(std::ssize(meshNaive(grid).quads), 6 * size.x * size.y * size.z);
            QCOMPARE(std::ssize(meshCulled(grid).quads), surface);
            const QuadMesh greedy = meshBitwise(grid, {.ambientOcclusion = true});
            QCOMPARE(std::ssize(greedy.quads), 6);
            QCOMPARE(areaOf(greedy.quads), surface);
        }
    }

    void greedyCoversExactlyTheCulledFaces() {
        QVERIFY(rc::check([] {
            Random random = anyRandom();
            const Grid grid =
                randomGrid(random, ivec3{random.below(12), random.below(12), random.below(12)} + 1);
            const MeshOptions options = randomOptions(random);
            RC_ASSERT(facesOf(meshGreedy(grid, options)) == facesOf(meshCulled(grid, options)));
        }));
    }

    void theBitwiseMesherGivesTheTextbooksQuads() {
        BitMasks masks; // kept, so that what one grid leaves behind meets the next
        QuadMesh mesh;
        QVERIFY(rc::check([&] {
            constexpr std::array sides{1, 2, 3, 6, 7, 14, 15, 16, 30, 31, 33, 61, 62};
            Random random = anyRandom();
            ivec3 size{sides.at(random.below(sides.size())), 1 + random.below(9),
                       sides.at(random.below(sides.size()))};
            size = random.chance(0.05F) ? ivec3(chunkWidth, chunkHeight, chunkWidth) : size;
            const Grid grid = randomGrid(random, size);
            MeshOptions options = randomOptions(random);
            for (const bool shaded : {false, true}) {
                options.ambientOcclusion = shaded;
                const QuadMesh expected = meshGreedy(grid, options);
                for (const Instructions instructions :
                     {Instructions::Portable, Instructions::Best}) {
                    meshBitwise(grid, options, masks, mesh, instructions);
                    RC_ASSERT(mesh == expected);
                }
            }
        }));
    }

    void occlusionCountsTheBlocksAtEachCorner() {
        Grid grid({3, 2, 3});
        const auto levels = [&] {
            const Shades shades = shadesOf(grid, {1, 0, 1}, Face::PlusY);
            return concat(levelAt(shades, 0), levelAt(shades, 1), levelAt(shades, 2),
                          levelAt(shades, 3));
        };
        QCOMPARE(levels(), "0000");
        grid[{2, 1, 0}] = 1;
        QCOMPARE(levels(), "0100");
        grid[{1, 1, 0}] = 1;
        QCOMPARE(levels(), "1200");
        grid[{0, 1, 1}] = 1;
        QCOMPARE(levels(), "3210");
    }

    void waterHasFacesOnlyTowardsAir() {
        Grid grid({3, 1, 1});
        grid[{0, 0, 0}] = 1;
        grid[{1, 0, 0}] = grid[{2, 0, 0}] = 2;
        QCOMPARE(areaOf(meshBitwise(grid, {.drawn = {1, 1}, .hiding = {1, 1}}).quads), 6);
        QCOMPARE(areaOf(meshBitwise(grid, {.drawn = {2, 2}, .hiding = {1, 2}}).quads), 9);
    }

    /// By the divergence theorem, which also needs every triangle to be wound outwards.
    void packedTrianglesEncloseTheBlocks() {
        Grid grid = solid({5, 256, 4});
        grid[{2, 255, 2}] = grid[{0, 7, 0}] = grid[{2, 9, 2}] = grid[{1, 255, 2}] = air;
        const QuadMesh mesh = meshBitwise(grid, {.ambientOcclusion = true});
        const std::vector<PackedVertex> vertices = packVertices(mesh.quads);
        const std::vector<uint32_t> indices = quadIndices(mesh.quads.size());
        const auto at = [&](size_t index) {
            const PackedVertex v = vertices.at(indices.at(index));
            return dvec3(v.x + 256 * (v.rest & 1), v.y + 128 * (v.rest & 2),
                         v.z + 64 * (v.rest & 4));
        };
        double volume = 0;
        for (size_t i = 0; i < indices.size(); i += 3) {
            volume += glm::dot(at(i), glm::cross(at(i + 1), at(i + 2))) / 6;
        }
        COMPARE_NEAR(volume, 5 * 256 * 4 - 4, 1e-6);
    }

    void aLoneDarkCornerIsNeverOnTheDiagonal() {
        for (const Face face : allFaces) {
            for (int dark = 0; dark < 4; ++dark) {
                const std::array order =
                    cornerOrder(makeQuad(ivec3(0), face, {1, 1}, 1, Shades(1 << 2 * dark)));
                QVERIFY(order[1] == dark || order[3] == dark);
            }
        }
    }

    void chunksRoundDown() {
        for (const int x : {-1'000'001, -17, -16, -1, 0, 15, 16, 1'000'001}) {
            const auto expected = static_cast<int>(std::floor(x / 16.0));
            QVERIFY(chunkOf({x, 9, x}) == ivec2(expected));
            QVERIFY(cellInChunk({x, 9, x}) == ivec3(x - 16 * expected, 9, x - 16 * expected));
        }
    }

    void chunksComeNearestFirst() {
        const std::vector<ivec2> chunks = chunksAround({-3, 7}, 3);
        QCOMPARE(std::ssize(chunks), 3 + 5 + 7 + 7 + 7 + 5 + 3);
        QVERIFY(std::ranges::is_sorted(
            chunks, {}, [](ivec2 chunk) { return glm::distance(vec2(chunk), vec2(-3, 7)); }));
    }

    void chunksMeshLikeOneGridAndKnowWhatToRebuild() {
        Random random(4);
        Grid whole({32, 6, 32});
        ChunkTable<Chunk> world;
        const ivec3 offset(-16, 0, -16);
        const auto blockAt = [&](ivec3 at) -> Block& {
            return world[chunkOf(at)][cellInChunk(at)];
        };
        whole.forEachCell([&](ivec3 cell) {
            const bool fits = cell.y < 4 || cell.x < 16; // so that the chunks differ in height
            whole[cell] = blockAt(cell + offset) = fits ? static_cast<Block>(random.below(3)) : air;
        });
        const auto find = [&](ivec2 key) { return world.contains(key) ? &world.at(key) : nullptr; };
        const MeshOptions shaded{.ambientOcclusion = true};
        std::vector<std::array<int, 6>> faces;
        for (const auto& [key, chunk] : world) {
            std::ranges::copy(facesOf(meshBitwise(gridOfChunk(key, find), shaded),
                                      ivec3(key.x, 0, key.y) * chunkWidth),
                              std::back_inserter(faces));
        }
        std::ranges::sort(faces);
        QVERIFY(faces == facesOf(meshCulled(whole, shaded), offset));

        for (int trial = 0; trial < 64; ++trial) {
            const ivec3 block(trial % 4 - 2, trial / 16, trial / 4 % 4 - 2);
            const MeshOptions options{.ambientOcclusion = trial / 16 != 2};
            ChunkTable<QuadMesh> before;
            for (const auto& [key, chunk] : world) {
                before[key] = meshBitwise(gridOfChunk(key, find), options);
            }
            blockAt(block) = blockAt(block) == air ? 1 : air;
            const std::vector<ivec2> rebuilt = chunksToRebuild(block, options.ambientOcclusion);
            for (const auto& [key, mesh] : before) {
                QVERIFY(std::ranges::count(rebuilt, key) == 1 ||
                        mesh == meshBitwise(gridOfChunk(key, find), options));
            }
        }
        QCOMPARE(std::ssize(chunksToRebuild({5, 0, 5}, true)), 1);
        QCOMPARE(std::ssize(chunksToRebuild({-1, 0, 5}, true)), 2);
        QCOMPARE(std::ssize(chunksToRebuild({-1, 0, 16}, false)), 3);
        QCOMPARE(std::ssize(chunksToRebuild({-1, 0, 16}, true)), 4);
    }

    void aRayPicksWhatSmallStepsFind() {
        QVERIFY(rc::check([] {
            Random random = anyRandom();
            const dvec3 origin{random.uniform(-2, 2), random.uniform(-2, 2), random.uniform(-2, 2)};
            const dvec3 direction = glm::normalize(
                dvec3{random.uniform(-1, 1), random.uniform(-1, 1), random.uniform(-1, 1)});
            const auto isSolid = [](ivec3 cell) { return cell != glm::clamp(cell, -3, 3); };
            double distance = 0;
            while (!isSolid(glm::floor(origin + distance * direction))) {
                distance += 1e-4;
            }
            const std::optional<BlockFace> hit = pickBlock(origin, direction, 20, isSolid);
            RC_ASSERT(hit.has_value());
            RC_ASSERT(isSolid(hit->cell) && !isSolid(hit->cell + normalOf(hit->face)));
            const dvec3 point = origin + distance * direction;
            RC_ASSERT(glm::distance(
                          point, glm::clamp(point, dvec3(hit->cell), dvec3(hit->cell + 1))) < 1e-3);
            RC_ASSERT(!pickBlock(origin, direction, distance - 1e-3, isSolid).has_value());
        }));
    }
};

PINHOLE_TEST(VoxelTest, Needs::Nothing)
#include "voxel_test.moc"
