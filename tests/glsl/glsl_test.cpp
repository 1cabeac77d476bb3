// Reading and rewriting shaders, with no driver. tests/labs/shaders_test.cpp runs the results.
#include "glsl/driver_log.h"
#include "glsl/legacy.h"
#include "glsl/recipe.h"
#include "tests/support/test.h"

using namespace pinhole;
using namespace pinhole::glsl;
using namespace pinhole::test;

namespace {

std::string spaced(const Tokens& tokens) {
    std::string text;
    for (const Token& token : tokens) {
        text += (text.empty() ? "" : " ") + token.text;
    }
    return text;
}

std::string expanded(const std::string& text) {
    return spaced(preprocess({tokenize(text, Part::Fragment)}).tokens);
}

/// "LINE: cause", or "accepted".
std::string refusalOf(const std::string& fragment) {
    try {
        Shader::read(Part::Fragment, fragment);
    } catch (const SourceError& error) {
        return concat(error.origin.line, ": ", error.what());
    }
    return "accepted";
}

/// The turns that the first loop prepays, or 0 if it is guarded.
int prepaidTurns(const std::string& body, const std::string& before = "") {
    return Shader::read(Part::Fragment, concat(before, "void main() {", body, "}"))
        .loops.all.at(0)
        .turns.value_or(0);
}

std::string repeated(const std::string& text, int count) {
    std::string all;
    for (int i = 0; i < count; ++i) {
        all += text;
    }
    return all;
}

} // namespace

class GlslTest : public QObject {
    Q_OBJECT

private slots:
    void tokensKeepTheirLines() {
        const Tokens tokens =
            tokenize("a /* one\ntwo */ b // c \\\n still a comment\nfo\\\no 1.e-3f+0x1e+2 x>>=.5");
        QCOMPARE(spaced(tokens), "a b foo 1.e-3f + 0x1e + 2 x >>= .5");
        QCOMPARE(tokens[1].origin.line, 2);
        QCOMPARE(tokens[2].origin.line, 4);
        QCOMPARE(tokens[3].origin.line, 5);
    }

    void typographyIsReadAsPlain() {
        QCOMPARE(
            spaced(tokenize(
                "x\u00A0\u2212=\u200B\u22121; i\u2212\u2212; // \u00E9t\u00E9 \u65E5\u672C\u8A9E")),
            "x -= - 1 ; i -- ;");
        VERIFY_CONTAINS(refusalOf("void main() {\nfloat a = 2 \u00D7 3;\n}"),
                        "2: the character '\u00D7'");
        VERIFY_CONTAINS(refusalOf("\x1B[31m"),
                        "1: there is an invisible control character here, with the code 27");
        VERIFY_CONTAINS(refusalOf("void main() {}\n\n/* open"), "3: this comment is never closed");
    }

    void macrosExpandAsInC() {
        QCOMPARE(expanded("#define A B + 1\n#define B A\nA"), "A + 1");
        QCOMPARE(expanded("#define F(x, y) (x * y)\nF((1, 2), F(3, 4)) F"),
                 "( ( 1 , 2 ) * ( 3 * 4 ) ) F");
        QCOMPARE(expanded("#define G (x)\nG"), "( x )");
        QCOMPARE(
            expanded("#define J(a, b) a ## b\n#define N 3\nJ(wh, ile) J(vec, N) J(, x) J(y, )"),
            "while vecN x y");
        QCOMPARE(expanded("#define F(x) [x]\n#define ALIAS F\nALIAS(1) __LINE__"), "[ 1 ] 3");
        QCOMPARE(expanded("#define A 1\n#undef A\nA"), "A");
    }

    void conditionsChooseOneBranch() {
        QCOMPARE(expanded("#define AA 2\n#if AA > 2\na\n#elif defined(AA) && !defined B\nb\n#if "
                          "0\n#bogus\n#else\nc\n#endif\n#else\nd\n#endif"),
                 "b c");
        QCOMPARE(expanded("#ifdef GL_ES\nprecision\n#endif\n#if __VERSION__ >= 300 && UNKNOWN == "
                          "0\nnew\n#endif"),
                 "new");
        VERIFY_CONTAINS(refusalOf("\n#if 1\nvoid main() {}"), "2: this #if has no #endif");
        VERIFY_CONTAINS(refusalOf("#if 1 / 0\n#endif"), "1: #if needs");
    }

    void constantsAgreeWithTheCompiler() {
        QVERIFY(rc::check([] {
            const int a = *rc::gen::inRange(-99, 99);
            const int b = *rc::gen::inRange(1, 9);
            const int c = *rc::gen::inRange(1, 99);
            const auto value = [](const std::string& text) {
                return evaluate(tokenize(text), [](const std::string&) { return Constant(); })
                    .value_or(-12345);
            };
            RC_ASSERT(value(concat(a, " - ", b, " - ", c, " * ", b)) == a - b - c * b);
            RC_ASSERT(value(concat(c, " << ", b, " + 1 | ", a, " / ", b, " % 7")) ==
                      ((c << (b + 1)) | (a / b % 7)));
            RC_ASSERT(value(concat(a, " < ", c, " == !(", b, " & 1)")) ==
                      ((a < c) == ((b & 1) == 0) ? 1 : 0));
        }));
    }

    void onlyLoopsThatSurelyEndArePrepaid() {
        QCOMPARE(prepaidTurns("for (int i = 0; i < 8; i++) x += float(i);"), 8);
        QCOMPARE(prepaidTurns("for (int i = -1; i <= N; ++i) x += a[i];", "const int N = 2 * 2;"),
                 6);
        for (const char* body :
             {"for (int i = 0; i < 8; i++) i = 0;", "for (int i = 0; i < 8; i++) { (i)--; }",
              "for (int i = 0; i < 8; i++) --(i);", "for (int i = 0; i < 8; i++) i >>= 1;",
              "for (int i = 0; i < 8; i++) if (a) b(); else reset(i);",
              "for (int i = 0; i < 8; j++) x++;", "for (int i = 0; i < 8; i--) x++;",
              "for (int i = 0; i < 8 || 1 == 1; i++) x++;", "for (int i = 0; j < 8; i++) x++;",
              "for (int i = 0; i < n; i++) x++;", "for (int i = 0; i < 100000; i++) x++;",
              "for (int i = 2147483646; i <= 2147483647; i++) x++;",
              "int N = n; for (int i = 0; i < N; i++) N++;",
              "int m = 0, N = n; for (int i = 0; i < N; i++) N++;",
              "for (int i = 0; i < 8; i++) spin();"}) {
            QVERIFY2(Shader::read(Part::Fragment,
                                  concat("const int N = 4; void reset(out int k) { k = 0; } void "
                                         "spin() { while (a) {} } void main() {",
                                         body, "}"))
                             .loops.all.back()
                             .turns == std::nullopt,
                     body);
        }
    }

    /// Whatever is typed, it is refused with a message or each of its loops is guarded.
    void noJumbleOfWordsEscapesTheGuard() {
        const std::vector<std::string> pieces{"while (a)",
                                              "for (;;)",
                                              "for (;a;a++)",
                                              "do",
                                              "if (a)",
                                              "else",
                                              "{",
                                              "}",
                                              ";",
                                              "a",
                                              "(",
                                              ")",
                                              ",",
                                              "= 1",
                                              "L",
                                              "\n#define L while (b)\n",
                                              "\n#if 0\n",
                                              "\n#endif\n",
                                              "void f()",
                                              "discard;",
                                              "struct S",
                                              "float x",
                                              "layout(",
                                              "in",
                                              "[",
                                              "]"};
        int accepted = 0;
        QVERIFY(rc::check([&] {
            for (int trial = 0; trial < 50; ++trial) {
                const auto count = *rc::gen::inRange<size_t>(0, 8);
                const std::string text = concat("void main() { ",
                                                join(*rc::gen::container<std::vector<std::string>>(
                                                         count, rc::gen::elementOf(pieces)),
                                                     " "),
                                                " }");
                try {
                    const Tokens tokens = tokenize(Recipe({.fragment = text}).listings()[2].text());
                    const auto times = [&](std::string_view word) {
                        return std::ranges::count(tokens, word, &Token::text);
                    };
                    int guards = 0;
                    for (size_t i = 0; i < tokens.size(); ++i) {
                        guards +=
                            tokens[i] == "++" && tokenAt(tokens, i + 1) == "pinhole_used" ? 1 : 0;
                    }
                    RC_ASSERT(guards == times("for") + times("while"));
                    accepted += guards > 0 ? 1 : 0;
                } catch (const SourceError& error) {
                    RC_ASSERT(error.origin.line >= 1);
                }
            }
        }));
        QVERIFY(accepted > 200);
    }

    void whatWouldHangACompilerIsRefused() {
        std::string macros = "#define M0 x x\n";
        std::string calls = "float f0(float x) { return sin(x); }\n";
        for (int i = 1; i < 40; ++i) {
            macros += concat("#define M", i, " M", i - 1, " M", i - 1, "\n");
            calls += concat("float f", i, "(float x) { return f", i - 1, "(x) + f", i - 1,
                            "(x + 1.0); }\n");
        }
        VERIFY_CONTAINS(refusalOf(macros + "void main() { M39 }"),
                        "41: macros make this shader longer");
        VERIFY_CONTAINS(refusalOf(calls + "void main() { f39(1.0); }"), "too large to compile");
        VERIFY_CONTAINS(refusalOf("const int N = 1000;\nfloat a[N * N];\nvoid main() {}"),
                        "2: an array can have at most");
        VERIFY_CONTAINS(
            refusalOf("void main() { x = " + repeated("(", 5000) + repeated(")", 5000) + "; }"),
            "nested more than");
        VERIFY_CONTAINS(refusalOf("void main() { x = 1" + repeated(" + 1", 5000) + "; }"),
                        "expression is longer");
        VERIFY_CONTAINS(refusalOf("void main() { " + repeated("while (a) ", 500) + "; }"),
                        "nested more than");
        VERIFY_CONTAINS(refusalOf("#define F(x) x\nvoid main() { " + repeated("F(", 5000) +
                                  repeated(")", 5000) + "; }"),
                        "2: macros");
        VERIFY_CONTAINS(refusalOf("void main() { while (a) pinhole_used = 0; }"), "pinhole_");
        QCOMPARE(refusalOf("float f(float x) { return x; } float f(vec2 x) { return f(x.x); } void "
                           "main() { f(vec2(1)); }"),
                 "accepted");
    }

    void bracketsAreBlamedWhereTheyOpen() {
        VERIFY_CONTAINS(refusalOf("void main() {\n  x = f(1;\n}"), "2: this ( is never closed");
        VERIFY_CONTAINS(refusalOf("void main() {\n  x = 1);\n}"), "2: this ) closes nothing");
        VERIFY_CONTAINS(refusalOf("void main() {\n  if (a) {\n  }\n  while (b) {\n  x = 1;\n}"),
                        "4: this { is never closed");
        VERIFY_CONTAINS(refusalOf("\nvoid main() {\n  x = 1;"), "2: this { is never closed");
    }

    void everyDriversLogIsRead() {
        const auto read = [](std::string_view log) {
            std::string text;
            for (const LogEntry& entry : readLog(log)) {
                text += concat(entry.line, "|", entry.cause, "\n");
            }
            return text;
        };
        QCOMPARE(read("0:3(9): warning: unused\n0:5(1): error: no such thing\n0:7(2): preprocessor "
                      "error: bad\n"),
                 "5|no such thing\n7|bad\n");
        QCOMPARE(
            read("0(9) : warning C7050: maybe unset\n0(32) : error C1503: undefined variable x\n"),
            "32|undefined variable x\n");
        QCOMPARE(read("Fragment shader failed to compile with the following errors:\nERROR: 0:10: "
                      "error(#132) Syntax error: x\nwith more words\nERROR: error(#273) 1 "
                      "compilation errors.  No code generated\n"),
                 "10|Syntax error: x\n");
        QCOMPARE(
            read(
                "WARNING: 0:2: old\r\nERROR: 0:12: 'x' : undeclared identifier\r\nERROR: 0:12: '' "
                ": compilation terminated\r\nERROR: 2 compilation errors.  No code generated.\r\n"),
            "12|'x' : undeclared identifier\n");
        QCOMPARE(read("error: input `n' has no matching output\n"),
                 "0|input `n' has no matching output\n");
        QCOMPARE(
            read("Fragment info\n-------------\n(0) : error C5145: must write to gl_Position\n"),
            "0|must write to gl_Position\n");
        QCOMPARE(read("it broke"), "0|it broke\n");
    }

    void aDriversLineLeadsBackToTheUsers() {
        const Listing listing = Recipe({.fragment = "// one\n#define X \\\n wrong\n\nvoid "
                                                    "mainImage(out vec4 c, vec2 p) {\n c = X;\n}",
                                        .common = "\n\nfloat shared;"})
                                    .listings()[2];
        for (const auto& [word, origin] :
             {std::pair("wrong", Origin{Part::Fragment, 6}), {"shared", {Part::Common, 3}}}) {
            const auto line =
                std::ranges::find_if(listing.lines,
                                     [word = word](const Remark& each) {
                                         return each.text.find(word) != std::string::npos;
                                     }) -
                listing.lines.begin() + 1;
            QVERIFY(
                explainLog(concat("0(", line, ") : error C0000: no"), {&listing}).at(0).origin ==
                origin);
            QVERIFY(
                explainLog(concat("error: trouble with `", word, "'"), {&listing}).at(0).origin ==
                origin);
        }
    }

    void oldGlslIsUpdatedAndTheRestKept() {
        QCOMPARE(
            updated("// varying stays here\nvarying vec2 uv;\nuniform sampler2D texture;\nvoid "
                    "main() { gl_FragColor = texture2D(texture, uv); }\n",
                    Part::Fragment),
            "#version 330 core\nout vec4 fragColor;\n// varying stays here\nin vec2 uv;\nuniform "
            "sampler2D textureMap;\nvoid main() { fragColor = texture(textureMap, uv); }\n");
        QCOMPARE(
            updated("#version 120\nvarying vec4 vertexPosition;\nvoid main() { gl_Position = "
                    "ftransform(); }",
                    Part::Vertex),
            "#version 330 core\nuniform mat4 clipFromModel;\nin vec4 vertexPosition_1;\nout vec4 "
            "vertexPosition;\nvoid main() { gl_Position = (clipFromModel * vertexPosition_1); }");
        for (const char* modern :
             {"#version 330 core\nvoid main() {}", "#version 300 es\nvoid main() {}",
              "void mainImage(out vec4 c, vec2 p) {}", ""}) {
            QVERIFY(!planUpdate(modern, Part::Fragment).reason);
        }
        const std::string once =
            updated("void main() { gl_FragData[0] = gl_Color; }", Part::Fragment);
        QVERIFY(!planUpdate(once, Part::Fragment).reason);
        QCOMPARE(planUpdate("\n\nvarying float x;", Part::Vertex).reason->origin.line, 3);
    }
};

PINHOLE_TEST(GlslTest, Needs::Nothing)
#include "glsl_test.moc"
