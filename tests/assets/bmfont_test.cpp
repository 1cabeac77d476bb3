#include "assets/bmfont.h"
#include "assets/images.h"
#include "assets/library.h"
#include "tests/support/test.h"
#include "ui/labs.h"

#include <QStringEncoder>

using namespace pinhole;
using namespace pinhole::test;
using namespace std::string_literals;

namespace {

const std::string clean =
    "info face=\"Two Bars\" size=8 charset=\"\" unicode=1 padding=0,0,0,0 spacing=1,1\n"
    "common lineHeight=10 base=7 scaleW=8 scaleH=4 pages=1 packed=0\n"
    "page id=0 file=\"my page.png\"\n"
    "chars count=3\n"
    "char id=32 x=0 y=0 width=0 height=0 xoffset=0 yoffset=7 xadvance=3 page=0 chnl=15\n"
    "char id=65 x=0 y=0 width=3 height=4 xoffset=1 yoffset=3 xadvance=5 page=0 chnl=15\n"
    "char id=1046 x=4 y=1 width=4 height=3 xoffset=-1 yoffset=5 xadvance=4 page=0 chnl=15\n"
    "kernings count=1\n"
    "kerning first=65 second=1046 amount=-2\n";

std::string with(std::string_view from, std::string_view to) {
    std::string changed = replaceAll(clean, from, to);
    return changed != clean ? changed : throw std::logic_error("nothing was replaced");
}

uint8_t inkAt(int x, int y) {
    return static_cast<uint8_t>(x == 0 ? 255 : 30 * x + 7 * y);
}

Pixel whiteOnClear(uint8_t ink) {
    return {255, 255, 255, ink};
}

} // namespace

class BmfontTest : public QObject {
    Q_OBJECT

    void writePage(const std::function<Pixel(uint8_t)>& pixelFor,
                   const std::string& name = "my page.png") {
        Image image({8, 4});
        for (int i = 0; i < 32; ++i) {
            image.at(i % 8, 3 - i / 8) = pixelFor(inkAt(i % 8, i / 8));
        }
        writePng(image, scratch_.path(name), Alpha::Keep);
    }

    Font load(const std::string& text) {
        return dynamic_cast<const Font&>(*assets_.load({"font", scratch_.write("a.fnt", text)}));
    }
    BitmapFont read(const std::string& text) { return std::get<BitmapFont>(load(text).letters); }
    std::string errorIn(const std::string& text) {
        return errorFrom([&] { load(text); });
    }

    Scratch scratch_;
    AssetLibrary assets_;

private slots:
    void init() { writePage(whiteOnClear); }

    void readsEveryNumber() {
        const BitmapFont font = read(clean);
        QCOMPARE(font.name, "Two Bars");
        COMPARE_NEAR(vec3(font.size, font.ascent, font.lineHeight), vec3(8, 7, 10), 0);
        const BitmapFont::Glyph expected{{{-1, -2}, {4, 3}, {4, 1}}, 4, 0};
        QVERIFY(font.glyphs.at(U'Ж') == expected);
        QCOMPARE(font.kerning.at({U'A', U'Ж'}), -2);
        QCOMPARE(font.pages.at(0).valueAt(5, 1), inkAt(5, 1));
        QCOMPARE(join(load(clean).warnings, "\n"), "");
    }

    void readsWhatGeneratorsAndEditorsWrite() {
        QStringEncoder wide(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom);
        const QByteArray utf16 = wide(QString::fromStdString(clean));
        const BitmapFont expected = read(clean);
        for (const std::string& text : {
                 utf16.toStdString(),
                 "\uFEFF" + clean,
                 with("\n", "\r\n"),
                 with("\n", "\r"),
                 with("\n", "  \n\n\t"),
                 with(" x", "\u00A0 \tx"),
                 with("=-", "=−"),
                 with("xoffset=", "xoffset = "),
                 with("size=8", "size=-8"),
                 with("chnl=15", "chnl=0 "),
                 with("unicode=1", "unicode=0"),
                 with("count=3", "count=4"),
                 with("chars count=3\n", ""),
                 with("kernings count=1", "kernings count=-1"),
                 with(" page=0 chnl=15", ""),
                 with("yoffset=3", "yoffset=2.75"),
                 with("yoffset=3", "yoffset=2,75"),
                 with(" width", " letter=\"\"\" width"),
                 with(" width", " letter=\" \" width"),
                 with(" width", " letter=\"=\" width"),
                 with("my page.png", "C:\\Fonts\\MY PAGE.PNG"),
                 clean + "metrics ascent=1 descent=2",
             }) {
            QVERIFY2(read(text) == expected, text.c_str());
        }
    }

    void findsTheLetterInAnyKindOfPage() {
        const BitmapFont expected = read(clean);
        const std::vector<std::function<Pixel(uint8_t)>> kinds{
            [](uint8_t ink) { return Pixel(ink, ink, ink, 255); },
            [](uint8_t ink) { return Pixel(0, 0, 0, ink); },
            [](uint8_t ink) { return Pixel(ink, ink, ink, ink); },
            [](uint8_t ink) { return Pixel(200, 40, 0, ink); },
            [](uint8_t ink) { return Pixel(ink, ink, ink, std::min(2 * ink, 255)); }, // bordered
        };
        for (const auto& kind : kinds) {
            writePage(kind);
            QVERIFY(read(clean) == expected);
        }
    }

    void takesPackedChannelsApart() {
        writePage([](uint8_t ink) { return Pixel(ink, 9, 255 - ink, 255); });
        std::string text = replaceAll(with("packed=0", "packed=1"), "5 page=0 chnl=15", "5 chnl=4");
        const BitmapFont font = read(replaceAll(text, "4 page=0 chnl=15", "4 chnl=1"));
        QCOMPARE(font.pages.at(font.glyphs.at(U'A').page).valueAt(1, 1), inkAt(1, 1));
        QCOMPARE(font.pages.at(font.glyphs.at(U'Ж').page).valueAt(5, 1), 255 - inkAt(5, 1));
    }

    void readsSeveralPages() {
        writePage([](uint8_t ink) { return whiteOnClear(ink / 2); }, "b.png");
        const BitmapFont font = read(with("4 page=0", "4 page=3") + "page id=3 file=b.png\n");
        QCOMPARE(font.pages.at(font.glyphs.at(U'Ж').page).valueAt(5, 1), inkAt(5, 1) / 2);
    }

    void knowsADistanceFieldByItsLineOrItsColors() {
        QCOMPARE(read(clean).distanceRange, 0.0F);
        QCOMPARE(read(clean + "distanceField fieldType=sdf distanceRange=6").distanceRange, 6.0F);
        writePage([](uint8_t ink) {
            Pixel pixel(ink, ink, ink, 255);
            pixel[ink % 3] = 255;
            return pixel;
        });
        QCOMPARE(read(clean).distanceRange, 4.0F);
        QCOMPARE(read(clean).pages.at(0).valueAt(2, 1), inkAt(2, 1));
        VERIFY_CONTAINS(join(load(clean).warnings, "\n"), "three channels");

        writePage([](uint8_t) { return Pixel(200, 210, 220, 255); }); // counted outwards
        QCOMPARE(read(clean + "distanceField fieldType=msdf").pages.at(0).valueAt(2, 1), 45);
    }

    void turnsCodePagesIntoUnicode() {
        const auto numbered = [&](std::string_view charset, std::string_view id) {
            return read(
                replaceAll(with("\"\" unicode=1", concat(charset, " unicode=0")), "1046", id));
        };
        QVERIFY(numbered("\"RUSSIAN\"", "198") == read(clean));
        QVERIFY(numbered("\"RUSSIAN\"", "184").glyphs.contains(U'ё'));
        QVERIFY(numbered("\"RUSSIAN\"", "191").glyphs.contains(U'ї'));
        QVERIFY(numbered("\"GREEK\"", "217").glyphs.contains(U'Ω'));
        QVERIFY(numbered("\"ANSI\"", "159").glyphs.contains(U'Ÿ'));
        QVERIFY(read(with("=1046", "=-1")).glyphs.contains(replacementCharacter));
    }

    void namesTheCauseAndTheLine() {
        const std::vector<std::pair<std::string, std::string>> cases{
            {"", "a.fnt: the file is empty"},
            {"BMF\3\1\x1B\0\0\0 "s, "a binary BMFont file"},
            {"<?xml version=\"1.0\"?>\n<font><chars/></font>", "an XML BMFont file"},
            {"{\"pages\": [], \"chars\": []}", "a JSON BMFont file"},
            {"<html>Not found</html>", "not a BMFont text file"},
            {"\1\2\0\3"s, "binary data"},
            {clean.substr(0, clean.find("chars ")), "no line begins with 'char'"},
            {clean.substr(0, clean.find(" xoffset=1")), "a.fnt:6: this char line has no xoffset"},
            {with("width=3", "width=nan"), "a.fnt:6: width must be a number from 0 to 1024"},
            {with("width=3", "width=-3"), "a.fnt:6: width must be"},
            {with("x=4", "x=5"), "a.fnt:7: this glyph's box runs off its page"},
            {with("4 page=0", "4 page=1"), "a.fnt:7: this glyph is on page 1"},
            {with("my page", "other"), "a.fnt:3: the page image 'other.png' was not found"},
            {with("my page.png", "a.fnt"), "not a readable image"},
            {with("scaleW=8", "scaleW=8192"), "a.fnt:2: scaleW must be a number from 0 to 4096"},
            {clean + std::string(16 << 20, ' '), "16 MB"},
        };
        for (const auto& [text, cause] : cases) {
            VERIFY_CONTAINS(errorIn(text), cause);
        }
        VERIFY_CONTAINS(join(load(with("count=3", "count=95")).warnings, ""), "cut short");
        VERIFY_CONTAINS(join(load(with("scaleW=8", "scaleW=16")).warnings, ""), "say 16×4");
    }

    void staysInsideALessonsFolder() {
        const std::string path = scratch_.write("lesson/a.fnt", with("my page", "../my page"));
        const auto loading = [&](const std::string& file, const std::string& folder) {
            return errorFrom([&] { assets_.load({"font", file, folder}); });
        };
        QCOMPARE(loading(path, ""), "no error");
        VERIFY_CONTAINS(loading(path, scratch_.path("lesson")), "was not found");
        VERIFY_CONTAINS(loading(scratch_.write("a.fnt", clean), scratch_.path("lesson")),
                        "outside");
    }

    void anArchiveUnpacksTheSameOrIsRefused() {
        const Font font = load(clean + "distanceField fieldType=sdf distanceRange=2.5");
        const std::string bytes = assets_.pack("font", font);
        const SharedAsset back = assets_.unpack("font", bytes);
        QCOMPARE(back->fingerprint, font.fingerprint);
        QVERIFY(std::get<BitmapFont>(dynamic_cast<const Font&>(*back).letters) ==
                std::get<BitmapFont>(font.letters));
        QVERIFY(load(clean).fingerprint != font.fingerprint);
        for (const std::string& damaged : {""s, bytes.substr(0, 20), "\2" + bytes.substr(1),
                                           replaceAll(bytes, " x=4", " x=7")}) {
            VERIFY_CONTAINS(errorFrom([&] { (void)assets_.unpack("font", damaged); }), "damaged");
        }
    }

    /// This program has no QGuiApplication.
    void aTypefaceWithoutFontsIsAnError() {
        VERIFY_CONTAINS(errorFrom([] { Labs().open("text"); }), "without a QGuiApplication");
    }
};

PINHOLE_TEST(BmfontTest, Needs::Nothing)
#include "bmfont_test.moc"
