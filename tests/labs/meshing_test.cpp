#include "geometry/model.h"
#include "labs/meshing/layout.h"
#include "labs/meshing/painter.h"
#include "render/stage.h"
#include "tests/support/test.h"
#include "ui/labs.h"

#include <bit>

using namespace pinhole;
using namespace pinhole::test;
using namespace pinhole::meshing;
using enum Pointer::Event;

namespace {

constexpr vec2 viewSize{600, 400};

const Meshing& labOf(const Session& session) {
    return dynamic_cast<const Meshing&>(session.simulation());
}

void point(Session& session, std::string_view view, Pointer::Event event, vec2 position) {
    session.apply(commandsFor(session.simulation().pointAt(
        {.event = event, .view = view, .position = position, .size = viewSize})));
}

/// Of a point in the volume's own coordinates.
vec2 pixelOf(const Session& session, vec3 place, int pane = 0) {
    const Meshing& lab = labOf(session);
    const vec3 world = transformPoint(lab.worldFromGrid(), place - vec3(lab.meshes().origin));
    return *paneCamera(lab, pane, viewSize).project(world, viewSize);
}

std::string valuesOf(const Session& session, std::string_view keys) {
    std::vector<std::string> values;
    for (const std::string_view key : words(keys)) {
        values.push_back(exactText(session.value(std::string(key))));
    }
    return join(values, " ");
}

} // namespace

class MeshingTest : public QObject {
    Q_OBJECT

    /// "KEY=VALUE KEY=VALUE"
    Session with(std::string_view settings) {
        Session session = labs_.open("meshing");
        for (const std::string_view setting : words(settings)) {
            const std::vector<std::string_view> parts = split(setting, "=");
            session.set(std::string(parts[0]), std::string(parts[1]));
        }
        return session;
    }

    Image picture(const Session& session) {
        Stage stage(labs_.device(), entryNamed("meshing").renderer);
        return stage.picture(session.simulation(), session.schema().viewNamed("scene"), viewSize,
                             Theme::Light);
    }

    Labs labs_;

private slots:
    void workedExamples() {
        const std::string keys = "quads area triangles bytes";
        QCOMPARE(valuesOf(with("volume=box:4x4x2 algorithm=naive"), keys), "192 192 384 6144");
        QCOMPARE(valuesOf(with("volume=box:4x4x2 algorithm=culled"), keys), "64 64 128 2048");
        QCOMPARE(valuesOf(with("volume=box:4x4x2 algorithm=greedy"), keys), "6 64 12 192");
        const std::string counts = "naive.quads culled.quads greedy.quads hidden_faces";
        QCOMPARE(valuesOf(with("volume=box:6x6x6"), counts), "1296 216 6 1080");
        QCOMPARE(valuesOf(with("volume=checker"), counts), "648 648 648 0");
        QCOMPARE(valuesOf(with("volume=box:1x1x1 edits=0,0,0,0"), counts), "0 0 0 0");
    }

    void aNaiveMeshTooLargeToMakeIsStillCounted() {
        QCOMPARE(valuesOf(with("volume=box:62x256x64 algorithm=naive"), "quads greedy.quads"),
                 concat(6 * 62 * 256 * 64, " 6"));
    }

    void occlusionCostsQuadsButNoArea() {
        const Session plain = with("volume=courtyard");
        const Session shaded = with("volume=courtyard ambient_occlusion=true");
        QVERIFY(labOf(shaded).cost.quads > labOf(plain).cost.quads);
        VERIFY_CONTAINS(
            Labs::lessonOf(entryNamed("meshing")).steps.at(7).prediction->explanation.markdown,
            concat("from ", labOf(plain).cost.quads, " to ", labOf(shaded).cost.quads));
        QCOMPARE(labOf(shaded).area, labOf(plain).area);
        QCOMPARE(
            valuesOf(with("volume=courtyard ambient_occlusion=true compare_shades=false"), "quads"),
            valuesOf(plain, "quads"));
    }

    void clicksDigAndBuildInAnyPane() {
        Session session = with("volume=box:4x4x2");
        point(session, "scene", Click, pixelOf(session, {1.5, 2.5, 2}, 2));
        QCOMPARE(valuesOf(session, "edits culled.quads"), "1,2,1,0 68");

        session = with("volume=box:4x4x2 tool=build camera.yaw=-70");
        point(session, "scene", Click, pixelOf(session, {0, 1.5, 0.5}));
        point(session, "scene", Click, pixelOf(session, {-1, 1.5, 0.5}, 1));
        QCOMPARE(valuesOf(session, "size blocks culled.quads"), "6,4,2 34 72");
        session.set("volume", "box:1x1x1");
        QCOMPARE(valuesOf(session, "blocks"), "1");
        session.undo();
        QCOMPARE(valuesOf(session, "blocks"), "34");
        VERIFY_CONTAINS(errorFrom([&] { session.set("edits", "-255,0,0,1"); }), "cannot grow");
    }

    void theSlicesAddUpToTheMesh() {
        Session session = with("ambient_occlusion=true face=-z slice=255");
        int quads = 0;
        session.act("next_slice");
        const std::string first = valuesOf(session, "face slice");
        do {
            quads += labOf(session).slice.quads;
            session.act("next_slice");
        } while (valuesOf(session, "face slice") != first);
        QCOMPARE(quads, labOf(session).cost.quads);
    }

    void rectanglesAreDrawnAndMarked() {
        Session session = with("topic=by_hand volume=comb slice=0");
        const Board board = maskBoard(labOf(session).slice, viewSize);
        const auto drag = [&](vec2 from, vec2 to) {
            point(session, "mask", Press, board.pixelOf(from + 0.5F));
            point(session, "mask", Drag, board.pixelOf(to + 0.5F));
            point(session, "mask", Release, board.pixelOf(to + 0.5F));
            return valuesOf(session, "hand.quads hand.uncovered hand.faults");
        };
        QCOMPARE(valuesOf(session, "slice.faces slice.quads"), "34 7");
        QCOMPARE(drag({9, 3}, {0, 2}), "1 14 0");
        QCOMPARE(drag({1, 0}, {5, 1}), "2 14 1");
        QCOMPARE(drag({2, 1}, {2, 1}), "1 14 0");
        session.set("rectangles", "0,2,10,2; 1,0,2,3; 9,3,5,1; 0,0,0,0");
        QCOMPARE(valuesOf(session, "hand.faults"), "3");
    }

    void theBitsAreThoseOfTheMask() {
        // Grass, with the house from x = 1 to 5 and the trunk at 9.
        const voxel::RowBits bits = *labOf(with("row=4")).rowBits();
        QCOMPARE(bits.drawn, voxel::Bits{0b1111'1111'1111});
        QCOMPARE(bits.inFront, voxel::Bits{0b0010'0011'1110});
        QCOMPARE(bits.faces, voxel::Bits{0b1101'1100'0001});
        QCOMPARE(bits.joinsU, voxel::Bits{0b0100'1100'0000});
        QCOMPARE(bits.starts, voxel::Bits{0b0100'0100'0001});
    }

    void theFormulaOfTheJoinsGivesTheMeshersBits() {
        // The path is at x = 3.
        QCOMPARE(labOf(with("row=7")).alikeBits(), voxel::Bits{0b0111'1111'0011});
        for (const char* occlusion : {"false", "true"}) {
            for (const char* face : faceNames) {
                Session session =
                    with(concat("slice=3 face=", face, " ambient_occlusion=", occlusion));
                for (int row = 0; row <= labOf(session).lastRow; ++row) {
                    session.set("row", concat(row));
                    const voxel::RowBits bits = *labOf(session).rowBits();
                    QCOMPARE(bits.faces & (bits.faces >> 1) & labOf(session).alikeBits(),
                             bits.joinsU);
                    QCOMPARE(std::popcount(bits.faces) - std::popcount(bits.joinsU),
                             std::popcount(bits.starts));
                }
            }
        }
    }

    void theLastSliceAndRowFollowTheVolume() {
        QCOMPARE(valuesOf(with("volume=box:20x30x62 face=+y"), "slice.last row.last"), "29 61");
        QCOMPARE(valuesOf(with("volume=box:20x30x62 face=-z"), "slice.last row.last"), "61 29");
    }

    void theNotesAreAboutTheMeshInThePicture() {
        const auto keys = [&](std::string_view settings) {
            const Session session = with(concat("ambient_occlusion=true ", settings));
            std::vector<std::string> all;
            for (const Note& note : labOf(session).notes()) {
                all.push_back(note.key);
            }
            return join(all, " ");
        };
        QCOMPARE(keys("topic=mesh algorithm=culled"), "ambient_occlusion culled.quads bytes");
        QCOMPARE(keys("topic=mesh algorithm=naive cut=0.2"), "naive.quads bytes");
        QCOMPARE(keys("topic=compare"), "naive.quads culled.quads greedy.quads bytes");
    }

    void aMoveCostsTheArrayItsAreaAndTheTableItsRim() {
        const std::string keys =
            "chunks.loaded chunks.added chunks.dropped array.writes table.writes";
        QCOMPARE(valuesOf(with("player.from=0,0 player=-1,0"), keys), "37 7 7 37 14");
        QCOMPARE(valuesOf(with("player.from=0,0 player=15,15"), keys), "37 0 0 0 0");
        QCOMPARE(valuesOf(with("player.from=-64,0 player=64,0 radius=1"), keys), "9 9 9 9 18");
    }

    void aNeighbourThatIsNotRebuiltLacksAFace() {
        const std::string keys = "dig.rebuilt dig.missing";
        QCOMPARE(valuesOf(with("dig=5,5 rebuild_neighbours=false"), keys), "1 0");
        QCOMPARE(valuesOf(with("dig=-1,5 rebuild_neighbours=false"), keys), "1 1");
        QCOMPARE(valuesOf(with("dig=-1,0 rebuild_neighbours=false"), keys), "1 2");
        QCOMPARE(valuesOf(with("dig=-1,0"), keys), "3 0");
    }

    void anExportReadsBackWithItsArea() {
        for (const char* algorithm : algorithmKeys) {
            const Session session = with(concat("algorithm=", algorithm));
            Scratch scratch;
            for (const ExportedFile& file : session.schema().exportNamed("obj").make("my house")) {
                scratch.write(file.name.empty() ? "my house.obj" : file.name,
                              std::get<std::string>(file.content));
            }
            const auto model = std::dynamic_pointer_cast<const Model>(
                labs_.assets().load({Model::kind, scratch.path("my house.obj")}));
            QCOMPARE(join(model->warnings, "\n"), "");
            QCOMPARE(std::ssize(model->mesh.indices), 3 * labOf(session).cost.triangles);
            COMPARE_NEAR(model->area, labOf(session).area, 1e-6);
        }
    }

    void anyBoxWorksInLessonsAndSavedStates() {
        Scratch scratch;
        const Session session = with("volume=box:3x5x7 edits=0,0,0,0");
        prepareSave(session, scratch.path("box.pinhole"))();
        const SavedState saved = loadState(scratch.path("box.pinhole"), labs_.opener());
        QCOMPARE(valuesOf(saved.session, "volume blocks"), "box:3x5x7 104");

        const Lesson lesson = readLesson(scratch.write(
            "box.md",
            "---\nformat: 1\nlab: meshing\n---\n## A\n```set\nvolume = box:2x3x4\n```\n"));
        QCOMPARE(valuesOf(stepState(lesson, lesson.steps.front(), true, session), "volume blocks"),
                 "box:2x3x4 24");
    }

    /// At the middle of a face beside a wall, whose corners have the levels 2, 2, 0 and 0.
    void thePictureHasTheBakedShade() {
        const std::string scene = "topic=mesh volume=courtyard edges=none camera.pitch=70 ";
        const Session session = with(scene + "ambient_occlusion=true");
        const ivec2 pixel(pixelOf(session, {6.5, 1, 1.5}));
        const auto light = [&](const Session& drawn) {
            const Pixel color =
                picture(drawn).at(pixel.x, static_cast<int>(viewSize.y) - 1 - pixel.y);
            return linearFromSrgb(vec3(color) / 255.0F);
        };
        const vec3 sand = linearFromSrgb(vec3(labOf(session).volume->colors[4]) / 255.0F);
        COMPARE_NEAR(light(with(scene)), sand, 0.01);
        COMPARE_NEAR(light(session), sand * (1 - darkeningPerLevel), 0.02);
    }

    /// A floor face that touches the block at a corner has one dark vertex. Its middle lies on the
    /// diagonal, so it has half of that darkness or none.
    void flippingMakesTheFourCornersMatch() {
        const auto darkCorners = [&](const char* flip) {
            const Session session = with(concat(
                "topic=mesh volume=box:5x1x5 edits=2,1,2,6 algorithm=culled edges=none darkening=1 "
                "ambient_occlusion=true camera.pitch=84 flip_diagonals=",
                flip));
            const Image image = picture(session);
            const auto redAt = [&](vec2 place) {
                const ivec2 pixel(pixelOf(session, {place.x, 1, place.y}));
                return int{image.at(pixel.x, static_cast<int>(viewSize.y) - 1 - pixel.y).r};
            };
            return std::ranges::count_if(
                std::to_array<vec2>({{1.5, 1.5}, {3.5, 1.5}, {1.5, 3.5}, {3.5, 3.5}}),
                [&](vec2 place) { return redAt({0.5, 0.5}) - redAt(place) > 40; });
        };
        QCOMPARE(darkCorners("false"), 2);
        QCOMPARE(darkCorners("true"), 0);
    }

    void timesAreMeasuredButStayOutOfTheHashAndOfPictures() {
        const Session session = with("");
        const std::string hash = session.hash();
        QVERIFY(std::get<double>(session.value("naive.time")) > 0);
        QCOMPARE(session.hash(), hash);
        QVERIFY(picture(session) == picture(session));
    }

    void theBenchmarkMeshesTheVolume() {
        const Session session = with("volume=hills ambient_occlusion=true");
        const Workload::Run run = labOf(session).workload();
        run();
        QCOMPARE(exactText(run().at("quads")), valuesOf(session, "greedy.quads"));
    }
};

PINHOLE_TEST(MeshingTest, Needs::Fonts)
#include "meshing_test.moc"
