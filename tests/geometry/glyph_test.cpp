#include "geometry/glyph_raster.h"
#include "geometry/shelf_packer.h"
#include "tests/support/test.h"

#include <QPainter>
#include <QPainterPath>

using namespace pinhole;
using namespace pinhole::test;

namespace {

/// Cuts a convex polygon down to one texel, and takes the area by the shoelace formula.
double areaWithin(std::vector<dvec2> polygon, dvec2 corner) {
    for (const dvec2 inward : {dvec2(1, 0), dvec2(0, 1), dvec2(-1, 0), dvec2(0, -1)}) {
        const auto depth = [&](dvec2 p) { return glm::dot(p - corner - 0.5, inward) + 0.5; };
        std::vector<dvec2> kept;
        for (size_t i = 0; i < polygon.size(); ++i) {
            const dvec2 a = polygon[i];
            const dvec2 b = polygon[(i + 1) % polygon.size()];
            if (depth(a) >= 0) {
                kept.push_back(a);
            }
            if ((depth(a) >= 0) != (depth(b) >= 0)) {
                kept.push_back(glm::mix(a, b, depth(a) / (depth(a) - depth(b))));
            }
        }
        polygon = kept;
    }
    double twice = 0;
    for (size_t i = 0; i < polygon.size(); ++i) {
        const dvec2 next = polygon[(i + 1) % polygon.size()];
        twice += polygon[i].x * next.y - polygon[i].y * next.x;
    }
    return std::abs(twice) / 2;
}

} // namespace

class GlyphTest : public QObject {
    Q_OBJECT

private slots:
    void coverageIsTheAreaInsideEachTexel() {
        QVERIFY(rc::check([] {
            // Corners lie outside the box too, and often exactly on the borders of texels.
            const double step = *rc::gen::element(0.0, 0.5, 1.0);
            const auto point = [&] { return vec2(snap(anyVector(7), step)); };
            const std::vector<vec2> triangle{point(), point(), point()};
            const GrayImage coverage = coverageOf({triangle}, {-5, -4}, {9, 10});
            for (int y = 0; y < 10; ++y) {
                for (int x = 0; x < 9; ++x) {
                    const double area =
                        areaWithin({triangle.begin(), triangle.end()}, {x - 5, y - 4});
                    RC_ASSERT(std::abs(coverage.valueAt(x, y) - 255 * area) < 0.6);
                }
            }
        }));
    }

    void aHoleIsEmptyAndAnOverlapIsFull() {
        const std::vector<vec2> outer{{0, 0}, {3, 0}, {3, 3}, {0, 3}};
        const std::vector<vec2> inner{{1, 1}, {2, 1}, {2, 2}, {1, 2}};
        QCOMPARE(coverageOf({outer, inner}, {0, 0}, {3, 3}).valueAt(1, 1), 255);
        QCOMPARE(coverageOf({outer, {inner.rbegin(), inner.rend()}}, {0, 0}, {3, 3}).valueAt(1, 1),
                 0);
    }

    void lettersComeOutAsQtPaintsThem() {
        QFont font("DejaVu Sans");
        font.setPixelSize(24);
        QPainterPath path;
        path.addText(0.3, 0.4, font, "Rg&@ΩξЖя");
        const QList<QPolygonF> polygons = path.toSubpathPolygons();
        const GlyphOutline outline = outlineOf(polygons, 1);
        const PlacedGlyph box = boxAround(outline, 1);
        const GrayImage coverage = coverageOf(outline, box.corner, box.size);

        QPainterPath flat;
        for (const QPolygonF& polygon : polygons) {
            flat.addPolygon(polygon.translated(-box.corner.x, -box.corner.y));
        }
        flat.setFillRule(Qt::WindingFill);
        QImage painted(box.size.x, box.size.y, QImage::Format_RGB32);
        painted.fill(Qt::black);
        QPainter painter(&painted);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.fillPath(flat, Qt::white);
        QVERIFY(std::ranges::count(coverage.texels, 255) > 200);
        for (int y = 0; y < box.size.y; ++y) {
            for (int x = 0; x < box.size.x; ++x) {
                // Qt rounds each point to a 64th of a pixel.
                COMPARE_NEAR(int{coverage.valueAt(x, y)}, qRed(painted.pixel(x, y)), 8);
            }
        }
    }

    void aBoxIsTheLeastThatHoldsTheOutline() {
        const PlacedGlyph box = boxAround({{{0.5F, -7}, {4.25F, -7}, {2, 1.5F}}}, 1);
        COMPARE_NEAR(box.corner, ivec2(-1, -8), 0);
        COMPARE_NEAR(box.size, ivec2(7, 11), 0);
        COMPARE_NEAR(boxAround({}, 3).size, ivec2(0), 0);
    }

    void aNewShelfStartsUnderTheTallestBox() {
        ShelfPacker packer({10, 16});
        const std::vector<ivec2> corners{packer.place({4, 2}), packer.place({3, 5}),
                                         packer.place({3, 1}), packer.place({1, 3})};
        QCOMPARE(exactText(toValue(corners)), "0,0; 4,0; 7,0; 0,5");
        QCOMPARE(packer.usedHeight(), 8);
    }

    void packedBoxesStayOnThePageAndApart() {
        QVERIFY(rc::check([] {
            ShelfPacker packer({16, 8});
            std::vector<std::pair<ivec2, ivec2>> placed;
            for (int i = 0; i < 30; ++i) {
                const ivec2 size(anyNumber(1, 40), anyNumber(1, 40));
                const ivec2 min = packer.place(size);
                const ivec2 max = min + size;
                RC_ASSERT(glm::min(min, 0) == ivec2(0) && glm::min(max, packer.pageSize()) == max);
                for (const auto& [otherMin, otherMax] : placed) {
                    const ivec2 shared = glm::min(max, otherMax) - glm::max(min, otherMin);
                    RC_ASSERT(shared.x <= 0 || shared.y <= 0);
                }
                placed.emplace_back(min, max);
            }
        }));
    }
};

PINHOLE_TEST(GlyphTest, Needs::Fonts)
#include "glyph_test.moc"
