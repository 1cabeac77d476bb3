// What the modelling lab asks of the window: an export that opens a game.
#include "geometry/model.h"
#include "tests/support/window.h"

using namespace pinhole;
using namespace pinhole::test;

class ModellingWindowTest : public QObject {
    Q_OBJECT

private slots:
    void aLaterExerciseDoesNotReplaceTheStudentsShip() {
        Driver user;
        user.open("modelling");
        const auto extrudeAt = [&](int step, const std::string& amount) {
            user.lab().player.goTo(step - 1);
            QVERIFY(user.lab().workspace.apply({Command::action("extrude " + amount)}));
        };
        extrudeAt(7, "2.5");
        const std::string ship = user.text("ship.edits");
        extrudeAt(11, "0.1");
        user.lab().player.goTo(13);
        QCOMPARE(user.text("ship.edits"), ship);
    }

    void everyDeliveryHasBothEnds() {
        Labs labs;
        for (const Entry& entry : catalog()) {
            for (const Delivery& delivery : entry.deliveries) {
                const Session from = labs.open(entry.id);
                const Session to = labs.open(delivery.entry);
                const AssetKind& kind = labs.assets().kindNamed(
                    to.schema().settingNamed(delivery.setting).shape.fileKind);
                QCOMPARE(std::ranges::count(kind.extensions,
                                            from.schema().exportNamed(delivery.output).extension),
                         1);
            }
        }
    }

    void theStudentsShipOutlastsTheSteps() {
        Driver user;
        user.open("modelling");
        LessonPlayer& player = user.lab().player;
        player.goTo(6);
        user.lab().workspace.apply({Command::action("extrude 2")});
        const std::string edits = user.text("ship.edits");
        QCOMPARE(user.text("cage.faces"), "14");
        player.goTo(7);
        QVERIFY(user.text("ship.edits") != edits);
        player.goTo(static_cast<int>(player.lesson().steps.size()) - 1);
        QCOMPARE(user.text("ship.edits"), edits);
    }

    void eachFlightTakesTheShipAsItIsThen() {
        Driver user;
        user.open("modelling");
        user.lab().workspace.set("topic", toValue("build"));
        user.lab().workspace.apply({Command::action("start cube")});
        for (const size_t faces : {10, 14}) {
            user.lab().workspace.apply({Command::action("extrude 2")});
            const std::string edits = user.text("ship.edits");
            QCoreApplication::processEvents();
            user.click("fly");
            QTRY_COMPARE_WITH_TIMEOUT(user.lab().workspace.entry().id, "space", 30'000);
            QCOMPARE(Binding<File<Model>>::from(user.value("ship_model"))->triangleCount(),
                     faces * 16 * 2);

            user.window().commands().back->trigger();
            QTRY_COMPARE_WITH_TIMEOUT(user.lab().workspace.entry().id, "modelling", 30'000);
            QCOMPARE(user.text("ship.edits"), edits);
            QCOMPARE(user.text("topic"), "build");
        }
    }
};

PINHOLE_TEST(ModellingWindowTest, Needs::Display)
#include "modelling_window_test.moc"
