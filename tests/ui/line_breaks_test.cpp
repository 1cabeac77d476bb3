#include "tests/support/test.h"
#include "ui/text/line_breaks.h"
#include "ui/text/typeset.h"

using namespace pinhole;
using namespace pinhole::test;

namespace {

double widthOf(std::string_view tex) {
    return typeset(parseFormula(tex), true).width;
}

/// Without spaces, and with a bar after each line.
std::string linesOf(std::string_view tex, double width) {
    const Formula broken = brokenToFit(parseFormula(tex), width);
    std::string text = broken.aligned ? "" : spokenText(broken);
    for (size_t i = 0; broken.aligned && i < broken.parts.size(); ++i) {
        text += spokenText(broken.parts[i]) + (i % 2 == 1 ? "|" : "");
    }
    return replaceAll(text, " ", "");
}

} // namespace

class LineBreaksTest : public QObject {
    Q_OBJECT

private slots:
    void whatFitsStaysOneLine() {
        QCOMPARE(linesOf("11 + 22 = 33", widthOf("11 + 22 = 33")), "11+22=33");
    }

    void aRelationIsTheBestPlace() {
        QCOMPARE(linesOf("1111 + 2222 = 3 + 33333", widthOf("1111 + 2222 = 3") + 1),
                 "1111+2222|=3+33333|");
    }

    void equationsSideBySideAreNotCut() {
        QCOMPARE(linesOf(R"(a = 1111 \quad b = 2 \quad c = 3333)",
                         widthOf(R"(a = 1111 \quad b = 2 \quad c)") + 1),
                 "a=1111b=2|c=3333|");
    }

    void bracketsAndSignsStayWhole() {
        QCOMPARE(linesOf("(1 + 2) + (3 + 4) = -10", 1), "(1+2)|+(3+4)|=−10|");
        QCOMPARE(linesOf("(1 + 2 + 3)", 1), "(1+2+3)");
    }

    void alignedRowsAreBrokenEachAlone() {
        QCOMPARE(linesOf(R"(\begin{aligned} a &= 1111 + 2222 \\ b &= 3 \end{aligned})",
                         widthOf("a = 1111 + 22")),
                 "a=1111|+2222|b=3|");
    }

    void aLongSumFitsAnyWidthAndLosesNothing() {
        const std::string sum = "0.11 + 1.01 + 0.22 + 1.44 + 0.22 + 1.71 + 0.44 + 0.73 = 5.88";
        for (int width = 5; width < 25; ++width) {
            QVERIFY(typeset(brokenToFit(parseFormula(sum), width), true).width <= width);
            QCOMPARE(replaceAll(linesOf(sum, width), "|", ""), replaceAll(sum, " ", ""));
        }
    }
};

PINHOLE_TEST(LineBreaksTest, Needs::Fonts)
#include "line_breaks_test.moc"
