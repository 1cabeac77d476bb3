#include "core/random.h"
#include "tests/support/test.h"
#include "voxel/collider.h"
#include "voxel/world.h"

using namespace pinhole;
using namespace pinhole::test;
using namespace pinhole::voxel;

namespace {

Random anyRandom() {
    return Random(*rc::gen::resize(100, rc::gen::arbitrary<uint64_t>()));
}

dvec3 anyOffset(Random& random, float reach) {
    return dvec3{random.uniform(-reach, reach), random.uniform(-reach, reach),
                 random.uniform(-reach, reach)};
}

/// One cell in twelve is solid, but for those round `center`.
CellTest rubbleAround(ivec3 center, uint64_t seed) {
    return [=](ivec3 cell) {
        const ivec3 offset = cell - center;
        const auto index =
            static_cast<uint64_t>(offset.x + 1000 * (offset.y + int64_t{1000} * offset.z));
        return glm::length(dvec3(offset)) > 3 && Random(seed + index).below(12) == 0;
    };
}

} // namespace

class WorldTest : public QObject {
    Q_OBJECT

private slots:
    void editsOutliveTheirChunksLeavingMemory() {
        Random random(1);
        World world(7);
        std::vector<std::pair<ivec3, Block>> edits;
        for (int i = 0; i < 200; ++i) { // more chunks than it keeps
            const ivec3 cell{(i - 100) * 9'999'991, random.below(chunkHeight),
                             random.below(2 * worldReach) - worldReach};
            edits.emplace_back(cell, i % 2 == 0 ? blocks::bricks : blocks::glass);
            world.set(cell, edits.back().second);
        }
        const World reopened(7, world.edited());
        QCOMPARE(reopened.edited().size(), edits.size());
        for (const auto& [cell, block] : edits) {
            QCOMPARE(world[cell], block);
            QCOMPARE(reopened[cell], block);
        }
    }

    void anEditChangesOneBlock() {
        World world(3);
        const World untouched(3);
        const ivec3 edit(-1, 40, -16);
        world.set(edit, untouched[edit]);
        QVERIFY(world.edited().empty());
        world.set(edit, blocks::bricks);
        const World reopened(3, world.edited());
        Grid({34, chunkHeight, 34}).forEachCell([&](ivec3 offset) {
            const ivec3 cell = offset - ivec3(17, 0, 33);
            QCOMPARE(reopened[cell], cell == edit ? blocks::bricks : untouched[cell]);
        });
    }

    void lampsAreFoundAcrossBorders() {
        Random random(2);
        World world;
        std::vector<ivec3> lamps;
        for (int i = 0; i < 120; ++i) {
            const ivec3 cell = ivec3(anyOffset(random, 20)) + ivec3(0, 200, 0);
            if (i % 3 == 2) {
                world.set(lamps.back(), air);
                lamps.pop_back();
            } else if (world[cell] != blocks::lamp) {
                world.set(lamps.emplace_back(cell), blocks::lamp);
            }
            const dvec3 point = anyOffset(random, 10) + dvec3(0, 200, 0);
            std::vector<ivec3> expected = lamps;
            std::erase_if(expected,
                          [&](ivec3 lamp) { return glm::distance(dvec3(lamp) + 0.5, point) > 18; });
            QVERIFY(std::ranges::is_permutation(world.lampsNear(point, 18), expected));
        }
    }

    void aSweepStopsWhereSmallStepsWould() {
        QVERIFY(rc::check([] {
            constexpr double small = 1.0 / 64;
            Random random = anyRandom();
            const CellTest isSolid = rubbleAround(ivec3(0), random.next());
            Collider swept{.feet = anyOffset(random, 0.4F), .halfWidth = 0.3125, .height = 1.8125};
            for (int i = 0; i < 10; ++i) {
                const int axis = random.below(3);
                dvec3 step(0);
                step[axis] = random.uniform(-20, 20);
                Collider crept = swept;
                const dvec3 goal = swept.feet + step;
                while (!isStuck(crept, isSolid) && glm::distance(crept.feet, goal) > 1e-9) {
                    crept.feet += glm::clamp(goal - crept.feet, -small, small);
                }
                RC_ASSERT(sweep(swept, step, isSolid)[axis] == isStuck(crept, isSolid));
                RC_ASSERT(glm::distance(swept.feet, crept.feet) <= small + 1e-6);
                RC_ASSERT(!isStuck(swept, isSolid));
            }
        }));
    }

    void aSweepIsTheSameABillionBlocksOut() {
        QVERIFY(rc::check([] {
            Random random = anyRandom();
            const uint64_t seed = random.next();
            const ivec3 far(999'999'000, 0, -999'999'000);
            Collider here{.halfWidth = 0.3125, .height = 1.8125};
            Collider there = here;
            there.feet += far;
            for (int i = 0; i < 50; ++i) {
                const dvec3 step = anyOffset(random, 3) / 1.7;
                RC_ASSERT(sweep(here, step, rubbleAround(ivec3(0), seed)) ==
                          sweep(there, step, rubbleAround(far, seed)));
                RC_ASSERT(there.feet - dvec3(far) == here.feet);
            }
        }));
    }

    void aRayEntersABoxAtItsSide() {
        const Collider box{.feet = {0, 0, -4}, .halfWidth = 0.5, .height = 2};
        QCOMPARE(distanceTo(box, {0, 1, 0}, {0, 0, -1}), 3.5);
        COMPARE_NEAR(distanceTo(box, {0, 5, -1}, {0, -0.8, -0.6}).value_or(0), 2.5 / 0.6, 1e-12);
        QCOMPARE(distanceTo(box, {0, 1, -4}, {1, 0, 0}), 0.0);
        QVERIFY(!distanceTo(box, {0, 1, 0}, {0, 0, 1}));
        QVERIFY(!distanceTo(box, {0.6, 1, 0}, {0, 0, -1}));
    }
};

PINHOLE_TEST(WorldTest, Needs::Nothing)
#include "world_test.moc"
