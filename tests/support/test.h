#pragma once
// What the tests share. A test is a QObject whose private slots are its cases, followed by
//
//     PINHOLE_TEST(MyTest, Needs::Nothing)
//     #include "my_test.moc"

#include "core/error.h"
#include "core/value.h"
#include "ui/cli/application.h"

#include <QTemporaryDir>
#include <QTest>
#include <rapidcheck.h>

namespace pinhole::test {

using Needs = Application::Needs;

/// Runs the cases with a home folder of their own and a fixed seed for RapidCheck.
int run(const std::function<std::unique_ptr<QObject>()>& create, Needs needs, int argc,
        char** argv);

/// A path in the checkout, such as "tests/samples/models".
std::string checkoutPath(const std::string& relative);

/// A folder that is removed afterwards.
class Scratch {
public:
    [[nodiscard]] std::string path(const std::string& name = "") const;

    /// Makes the file, and the folders above it. Returns its path.
    std::string write(const std::string& name, std::string_view bytes);

private:
    QTemporaryDir folder_;
};

/// The message of the Error that `work` throws, or "no error".
std::string errorFrom(const std::function<void()>& work);

/// Whether both hold the same count of numbers, each within `tolerance` of the other.
bool near(const Value& a, const Value& b, double tolerance);

template <class Held>
Value valueOf(const Held& held) {
    if constexpr (std::is_same_v<Held, Value> || std::is_same_v<Held, Numbers> ||
                  std::is_same_v<Held, Rows>) {
        return held;
    } else {
        return toValue(held);
    }
}

/// `part` if the text holds it, and otherwise the text, which a failing test then shows.
inline std::string partOrWhole(const std::string& text, const std::string& part) {
    return text.find(part) != std::string::npos ? part : text;
}

// Random inputs, for use inside rc::check.
double anyNumber(double low, double high);
vec3 anyVector(float reach);

} // namespace pinhole::test

// So that QCOMPARE takes a std::string beside a literal, and prints both.
namespace QTest {

template <>
inline char* toString(const std::string& text) {
    return qstrdup(text.c_str());
}

inline bool qCompare(const std::string& actual, const char* expected, const char* actualText,
                     const char* expectedText, const char* file, int line) {
    return qCompare(actual, std::string(expected), actualText, expectedText, file, line);
}

} // namespace QTest

/// For numbers, vectors, matrices and Values.
#define COMPARE_NEAR(actual, expected, tolerance)                                                  \
    QVERIFY2(::pinhole::test::near(::pinhole::test::valueOf(actual),                               \
                                   ::pinhole::test::valueOf(expected), tolerance),                 \
             ::pinhole::concat("got ", ::pinhole::exactText(::pinhole::test::valueOf(actual)),     \
                               ", expected ",                                                      \
                               ::pinhole::exactText(::pinhole::test::valueOf(expected)))           \
                 .c_str())

#define VERIFY_CONTAINS(text, part)                                                                \
    QCOMPARE(::pinhole::test::partOrWhole(text, part), std::string(part))

#define PINHOLE_TEST(Class, needs)                                                                 \
    int main(int argc, char** argv) {                                                              \
        using ::pinhole::test::Needs;                                                              \
        return ::pinhole::test::run(std::make_unique<Class>, needs, argc, argv);                   \
    }
