// Keyframes, quaternions, poses, clips and the enemies' states, on models small enough to work out.
#include "animation/clip_player.h"
#include "animation/enemy_states.h"
#include "animation/interpolation.h"
#include "animation/skinning.h"
#include "animation/stride.h"
#include "tests/support/test.h"

using namespace pinhole;
using namespace pinhole::test;

namespace {

quat anyTurn() {
    return turnAbout(normalizeOr(anyVector(1), yAxis), static_cast<float>(anyNumber(-360, 360)));
}

Model modelOf(std::vector<vec3> positions, ModelMotion motion) {
    Model model;
    model.mesh.normals.assign(positions.size(), yAxis);
    model.mesh.positions = std::move(positions);
    model.bounds = boundsOf(model.mesh);
    model.motion = std::make_shared<ModelMotion>(std::move(motion));
    return model;
}

/// One vertex, which frame f puts at x = f. Each clip has the next four frames, at 10 a second.
Model flipBook(const std::vector<std::string>& names) {
    ModelMotion motion;
    for (const std::string& name : names) {
        motion.clips.push_back({.name = name,
                                .seconds = 0.4F,
                                .firstFrame = static_cast<int>(motion.frames.size()),
                                .frameCount = 4});
        for (int i = 0; i < 4; ++i) {
            motion.frames.push_back({{vec3(motion.frames.size(), 0, 0)}, {yAxis}});
        }
    }
    return modelOf({vec3(0)}, std::move(motion));
}

/// A shoulder at the origin and an elbow at x = 1. The vertices are the hand, and skin at the
/// elbow.
Model arm() {
    return modelOf(
        {{2, 0, 0}, {1, 1, 0}},
        {.bones = {{.name = "upper"},
                   {.name = "lower",
                    .parent = 0,
                    .translation = xAxis,
                    .boneFromModel = glm::translate(mat4(1), -xAxis)}},
         .influences = {{{1, 0, 0, 0}, {1, 0, 0, 0}}, {{0, 1, 0, 0}, {0.5, 0.5, 0, 0}}}});
}

vec3 placeOf(const Model& model, const Pose& pose, size_t vertex = 0) {
    return PosedModel(model, pose).vertex(vertex).position;
}

/// The table again, as plain branches.
EnemyState byHand(EnemyState state, float d, float theta, bool killed) {
    using enum EnemyState;
    if (killed) {
        return Dying;
    }
    switch (state) {
    case Idle:
        return d < 4 && theta < 40 ? Escape : d < 4 && theta > 60 ? Chase : Idle;
    case Escape:
        return d > 6 ? Idle : Escape;
    case Chase:
        return theta < 20 ? Escape : d < 1 ? Attack : Chase;
    case Attack:
        return d > 1 ? Chase : Attack;
    case Dying:
        break;
    }
    return Dying;
}

} // namespace

class PosingTest : public QObject {
    Q_OBJECT

private slots:
    void keysHoldOrBlend() {
        Track<float> track{.times = {1, 2, 4}, .values = {10, 20, 0}};
        for (const auto& [time, linear, step] : std::vector<std::array<float, 3>>{
                 {0, 10, 10}, {1.25F, 12.5F, 10}, {2, 20, 20}, {3.5F, 5, 20}, {9, 0, 0}}) {
            track.interpolation = KeyInterpolation::Linear;
            QCOMPARE(valueAt(track, time), linear);
            track.interpolation = KeyInterpolation::Step;
            QCOMPARE(valueAt(track, time), step);
        }
        QCOMPARE(valueAt(Track<float>(), 1, 7.0F), 7.0F);
    }

    void aSplineWithTrueTangentsIsTheCubicItself() {
        QVERIFY(rc::check([] {
            const std::array c{anyVector(2), anyVector(2), anyVector(2), anyVector(2)};
            const auto at = [&](float t) { return c[0] + t * (c[1] + t * (c[2] + t * c[3])); };
            const auto slope = [&](float t) { return c[1] + t * (2.0F * c[2] + 3 * t * c[3]); };
            Track<vec3> track{.interpolation = KeyInterpolation::Cubic, .times = {0, 0.3F, 2}};
            for (const float time : track.times) {
                track.values.push_back(at(time));
                track.leaving.push_back(slope(time));
            }
            track.arriving = track.leaving;
            const auto time = static_cast<float>(anyNumber(0, 1.99));
            RC_ASSERT(glm::distance(valueAt(track, time), at(time)) < 1e-4F);
            RC_ASSERT(glm::distance(velocityIn(track, spanAt(track.times, time)), slope(time)) <
                      1e-3F);
        }));
    }

    void evenKeysGiveTheCatmullRomSpline() {
        Track<vec3> track{
            KeyInterpolation::Cubic, {0, 1, 2, 3}, {vec3(1), vec3(4), vec3(2), vec3(7)}};
        fitTangents(track);
        COMPARE_NEAR(valueAt(track, 1.5F).x, (-1 + 9 * 4 + 9 * 2 - 7) / 16.0, 1e-6);
        fitTangents(track, 1);
        COMPARE_NEAR(velocityIn(track, {1, 2, 0}), vec3(0), 1e-6);
    }

    void quaternionsAgreeWithMatrices() {
        QVERIFY(rc::check([] {
            const vec3 angles = anyVector(360);
            const vec3 radians = glm::radians(angles);
            const mat3 expected(
                glm::rotate(glm::rotate(glm::rotate(mat4(1), radians[0], yAxis), radians[1], xAxis),
                            radians[2], zAxis));
            RC_ASSERT(
                near(toValue(rotationMatrix(turnFromEuler(angles))), toValue(expected), 1e-5));
        }));
    }

    void slerpTurnsSteadilyAboutOneAxis() {
        QVERIFY(rc::check([] {
            const quat start = anyTurn();
            const vec3 axis = normalizeOr(anyVector(1), xAxis);
            const auto degrees = static_cast<float>(anyNumber(-340, 340));
            const auto t = static_cast<float>(anyNumber(0, 1));
            const quat end = turnAbout(axis, degrees) * start;
            RC_ASSERT(degreesBetween(slerp(start, end, t), turnAbout(axis, t * degrees) * start) <
                      0.01F);
            const float least = std::remainder(degrees, 360.0F);
            RC_ASSERT(std::abs(degreesBetween(start, end) - std::abs(least)) < 0.01F);
            RC_ASSERT(degreesBetween(nlerp(start, end, 0.5F), slerp(start, end, 0.5F)) < 0.01F);
        }));
        COMPARE_NEAR(degreesBetween(noTurn, slerp(noTurn, -noTurn, 0.25F)), 90, 1e-3);

        const Track<quat> across{.times = {0, 1},
                                 .values = {turnAbout(yAxis, 170), turnAbout(yAxis, -170)}};
        COMPARE_NEAR(valueAt(across, 0.5F) * zAxis, -zAxis, 1e-5);
    }

    void aLoopBlendsItsLastFrameIntoItsFirst() {
        const Model model = flipBook({"stand", "run", "die"});
        const Repertoire takes = repertoireOf(model);
        const auto xAt = [&](ClipRole role, float seconds) {
            return placeOf(model, poseAt(model, takes[role], seconds)).x;
        };
        COMPARE_NEAR(xAt(ClipRole::Run, 0.125F), 5.25, 1e-5);
        COMPARE_NEAR(xAt(ClipRole::Run, 0.35F), (7 + 4) / 2.0, 1e-5);
        COMPARE_NEAR(xAt(ClipRole::Run, 4.125F), 5.25, 1e-4);
        COMPARE_NEAR(xAt(ClipRole::Run, -0.05F), (7 + 4) / 2.0, 1e-5);
        COMPARE_NEAR(xAt(ClipRole::Die, 99), 11, 1e-5);
        COMPARE_NEAR(takes[ClipRole::Die].seconds, 0.3, 1e-6);
    }

    void targetsAddUp() {
        const Model model = modelOf(
            {{1, 2, 3}}, {.targets = {{"a", {xAxis}, {vec3(0)}}, {"b", {zAxis}, {vec3(0)}, 0.5F}}});
        COMPARE_NEAR(placeOf(model, restPose(model)), vec3(1, 2, 3.5F), 1e-6);
        COMPARE_NEAR(placeOf(model, {.targets = {2, -1}}), vec3(3, 2, 2), 1e-6);
    }

    void aBoneCarriesItsChildren() {
        const Model model = arm();
        Pose pose = restPose(model);
        COMPARE_NEAR(placeOf(model, pose), vec3(2, 0, 0), 1e-6);
        pose.bones[0].rotation = pose.bones[1].rotation = turnAbout(zAxis, 90);
        COMPARE_NEAR(placeOf(model, pose), vec3(-1, 1, 0), 1e-6);
        COMPARE_NEAR(PosedModel(model, pose).vertex(0).normal, -yAxis, 1e-6);

        // Half way there, both bones have turned by 45° and are as long as ever.
        COMPARE_NEAR(placeOf(model, blended(restPose(model), pose, 0.5F)),
                     vec3(std::sqrt(0.5F), std::sqrt(0.5F) + 1, 0), 1e-6);
    }

    void aTwistShrinksLinearSkinButNotDualQuaternions() {
        const Model model = arm();
        for (const float degrees : {0.0F, 60.0F, -150.0F, 179.0F}) {
            Pose pose = restPose(model);
            pose.bones[1].rotation = turnAbout(xAxis, degrees);
            const vec3 halfWay(0, cosDegrees(degrees / 2), sinDegrees(degrees / 2));
            COMPARE_NEAR(placeOf(model, pose, 1), xAxis + halfWay.y * halfWay, 1e-5);
            pose.skinning = Skinning::DualQuaternion;
            COMPARE_NEAR(placeOf(model, pose, 1), xAxis + halfWay, 1e-5);
        }
    }

    void bothSkinningsAgreeOnOneBoneHoweverItIsStretched() {
        const Model model = arm();
        QVERIFY(rc::check([&] {
            Pose pose{.bones = {{anyVector(2), anyTurn(), anyVector(2)},
                                {anyVector(2), anyTurn(), anyVector(2)}}};
            const vec3 linear = placeOf(model, pose);
            pose.skinning = Skinning::DualQuaternion;
            RC_ASSERT(glm::distance(placeOf(model, pose), linear) < 2e-3F);
        }));
    }

    void clipsAreFoundByTheirUsualNames() {
        const std::vector<std::vector<std::string>> conventions{
            {"stand", "run", "attack", "pain1", "death1", "salute", "crstnd", "crpain", "walk"},
            {"TORSO_STAND", "LEGS_RUN", "TORSO_ATTACK", "Hurt", "BOTH_DEATH1", "TORSO_GESTURE",
             "BOTH_DEAD1"},
            {"Armature|Idle", "Armature|Walking", "SwordSlash", "HitReact", "Dying", "Wave",
             "Grunt"},
        };
        for (std::vector<std::string> names : conventions) {
            const std::vector<std::string> right = names;
            names.insert(names.begin(), "CrouchWalkToTheLeft");
            const Model model = flipBook(names);
            for (size_t role = 0; role < clipRoleNames.size(); ++role) {
                const FoundClip found = findClip(model, clipRoleNames[role]);
                QCOMPARE(found.name, right[role]);
                QCOMPARE(found.warning, "");
                QCOMPARE(found.take.loops, role < 3);
            }
        }
        QCOMPARE(findClip(flipBook({"run", "Run Fast"}), " run FAST ").name, "Run Fast");
    }

    void aMissingClipHasAWarningAndAStandIn() {
        const Model unnamed = flipBook({"death", "Take 001"});
        const FoundClip stand = findClip(unnamed, "stand");
        QCOMPARE(stand.name, "Take 001");
        VERIFY_CONTAINS(stand.warning, "no clip 'stand'");
        VERIFY_CONTAINS(findClip(unnamed, "daeth").warning, "(it has 'death', 'Take 001')");
        VERIFY_CONTAINS(findClip(unnamed, "dance").warning, "'Take 001' stands in");
        QCOMPARE(repertoireOf(unnamed).warnings.size(), 5);

        // A still post, 2 tall and 0.2 thick, ends flat on its back on the ground.
        Model post = modelOf({{0, -1, -0.1F}, {0, 1, -0.1F}, {0, 1, 0.1F}}, {});
        post.motion = nullptr;
        const FoundClip die = findClip(post, "die");
        VERIFY_CONTAINS(die.warning, "mimes 'die'");
        COMPARE_NEAR(placeOf(post, poseAt(post, die.take, 0), 1), vec3(0, 1, -0.1F), 1e-6);
        COMPARE_NEAR(placeOf(post, poseAt(post, die.take, 60), 1), vec3(0, -1, -2), 1e-5);
    }

    void aCrossFadeBlendsTwoClipsThatBothPlay() {
        const Model model = flipBook({"stand", "run", "die"});
        const Repertoire takes = repertoireOf(model);
        ClipPlayer player;
        player.play(takes[ClipRole::Stand]);
        player.advance(0.1);
        player.play(takes[ClipRole::Run], 0.4F);
        player.advance(0.05);
        player.play(takes[ClipRole::Run], 0.4F);
        COMPARE_NEAR(placeOf(model, player.pose(model, 0.05F)).x, 0.75 * 2 + 0.25 * 5, 1e-5);
        player.advance(0.4);
        QCOMPARE(player.layers().size(), 1);

        player.play(takes[ClipRole::Die], 0, 2);
        player.advance(0.1);
        QVERIFY(!player.finished());
        COMPARE_NEAR(placeOf(model, player.pose(model)).x, 10, 1e-5);
        player.advance(0.1);
        QVERIFY(player.finished());
    }

    void interruptingAFadeDoesNotJump() {
        const Model model = flipBook({"stand", "run", "attack", "die"});
        const Repertoire takes = repertoireOf(model);
        QVERIFY(rc::check([&] {
            ClipPlayer player;
            player.play(takes.takes[0]);
            for (int change = 0; change < 12; ++change) {
                player.advance(anyNumber(0, 0.25));
                const bool full = player.layers().size() == 4;
                const vec3 before = placeOf(model, player.pose(model));
                player.restart(takes.takes[*rc::gen::inRange(0, 3)]);
                RC_ASSERT(full ||
                          glm::distance(placeOf(model, player.pose(model)), before) < 1e-4F);
                float sum = 0;
                for (const FrameShare& frame : player.pose(model).frames) {
                    sum += frame.weight;
                }
                RC_ASSERT(std::abs(sum - 1) < 1e-5F);
                RC_ASSERT(player.layers().size() <= 4U);
            }
        }));
    }

    void aStrideIsTheSpeedOfThePlantedFoot() {
        // The foot goes back by 0.3 in each of three tenths of a second, and returns through the
        // air.
        ModelMotion motion{.clips = {{.name = "run", .seconds = 0.5F, .frameCount = 5}}};
        for (const vec3 foot :
             {vec3(0, 0, 0.45F), {0, 0, 0.15F}, {0, 0, -0.15F}, {0, 0, -0.45F}, {0, 0.5F, 0}}) {
            motion.frames.push_back({{{0, 2, 0}, foot}, {yAxis, yAxis}});
        }
        const Model model = modelOf(motion.frames[0].positions, motion);
        const Stride stride = measureStride(model, findClip(model, "run").take);
        COMPARE_NEAR(stride.speed, 3, 1e-2);
        QCOMPARE(stride.foot, 1);
    }

    void aModelStandsOnItsFeet() {
        const mat4 placed = placeOnFeet({{-1, -3, 0}, {1, 1, 2}}, {5, 6, 7}, 90, 2);
        COMPARE_NEAR(transformPoint(placed, {0, -3, 1}), vec3(5, 6, 7), 1e-6);
        COMPARE_NEAR(transformPoint(placed, {0, 1, 2}), vec3(5.5F, 8, 7), 1e-6);
    }

    void enemiesFollowTheirTable() {
        for (size_t index = 0; index < enemyStateNames.size(); ++index) {
            const auto state = static_cast<EnemyState>(index);
            for (int halves = 0; halves <= 14; ++halves) {
                for (int degrees = 0; degrees <= 180; degrees += 10) {
                    for (const bool killed : {false, true}) {
                        const EnemySenses senses{static_cast<float>(halves) / 2,
                                                 static_cast<float>(degrees), killed};
                        QCOMPARE(nextState(state, senses),
                                 byHand(state, senses.distance, senses.angle, killed));
                    }
                }
            }
        }
        QCOMPARE(nextState(EnemyState::Idle, {7, 0}, {.notice = 8, .threat = 0, .opening = -1}),
                 EnemyState::Chase);

        const EnemySenses senses = senseOf({1, 0, 1}, {0, 0, 5}, {4, 0, -2}, 1.5F);
        COMPARE_NEAR(senses.distance, 2 * std::sqrt(2), 1e-6);
        COMPARE_NEAR(senses.angle, 135, 1e-4);
        QCOMPARE(senseOf(xAxis, -vec3(1), xAxis, 1).angle, 0.0F);
    }
};

PINHOLE_TEST(PosingTest, Needs::Nothing)
#include "posing_test.moc"
