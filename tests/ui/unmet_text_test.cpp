#include "tests/support/test.h"
#include "ui/labs.h"
#include "ui/lesson/unmet_text.h"

using namespace pinhole;
using namespace pinhole::test;

class UnmetTextTest : public QObject {
    Q_OBJECT

    Labs labs_;

    std::string verdict(const std::string& id, const std::vector<Assignment>& settings,
                        const std::string& comparison, const std::string& advice = "") {
        Session session = labs_.open(id);
        session.apply(commandsFor(settings));
        Comparison parsed = Comparison::parse(comparison, 1);
        parsed.advice = advice;
        return unmetText({.comparisons = {parsed}}, session.schema()).toStdString();
    }

private slots:
    void aValueHasDigitsEnoughToDifferFromItsLimit() {
        QCOMPARE(verdict("vectors", {{"u", "1.9996,0,0"}}, "u.length >= 2"),
                 "Not yet. |u|: 1.9996, which is too low");
        QCOMPARE(verdict("vectors", {{"u", "1.5004,0,0"}}, "u.length >= 2"),
                 "Not yet. |u|: 1.5, which is too low");
        QCOMPARE(verdict("vectors", {{"u", "2,0,0"}}, "u.length < 2"),
                 "Not yet. |u|: 2, which is too high");
        QCOMPARE(verdict("vectors", {{"u", "1,2.001,3"}}, "u = 1, 2, 3"),
                 "Not yet. u: (1, 2.001, 3)");
    }

    void adviceSaysWhenOnlyRoundingMakesItLookMet() {
        QCOMPARE(verdict("vectors", {{"u", "1.997,0,0"}}, "u.length >= 2", "Longer."),
                 "Not yet. Longer. Before rounding, it is 1.997.");
        QCOMPARE(verdict("vectors", {{"u", "1.9,0,0"}}, "u.length >= 2", "Longer."),
                 "Not yet. Longer.");
    }

    void aPartGoesByItsOwnLetterOrCell() {
        QCOMPARE(verdict("debugging", {{"position", "0,3"}}, "position.y < 1"),
                 "Not yet. Position z: 3, which is too high");
        VERIFY_CONTAINS(verdict("matrices", {}, "matrix[1][2] = 7"), "M, row 2, column 3: ");
    }

    void whatIsUndefinedIsSaidToHaveNoValue() {
        QCOMPARE(verdict("vectors", {{"u", "0,0,0"}}, "angle = 90"),
                 "Not yet. As things stand, “Angle” has no value.");
    }
};

PINHOLE_TEST(UnmetTextTest, Needs::Fonts)
#include "unmet_text_test.moc"
