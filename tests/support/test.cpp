#include "tests/support/test.h"

#include "assets/import_process.h"

#include <QDir>

namespace pinhole::test {

int run(const std::function<std::unique_ptr<QObject>()>& create, Needs needs, int argc,
        char** argv) {
    if (const std::optional<int> status = runImportProcess({argv, argv + argc})) {
        return *status;
    }
    const Scratch home;
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"}) {
        qputenv(variable, QByteArray::fromStdString(home.path()));
    }
    if (qEnvironmentVariableIsEmpty("RC_PARAMS")) {
        qputenv("RC_PARAMS", "seed=1 max_success=200");
    }
    const Application application(needs);
    return QTest::qExec(create().get(), argc, argv);
}

std::string checkoutPath(const std::string& relative) {
    // Taken from where the program is, so that no object file depends on the checkout's place.
    return QDir::cleanPath(QCoreApplication::applicationDirPath() + "/" PINHOLE_CHECKOUT "/" +
                           QString::fromStdString(relative))
        .toStdString();
}

std::string Scratch::path(const std::string& name) const {
    return folder_.filePath(QString::fromStdString(name)).toStdString();
}

std::string Scratch::write(const std::string& name, std::string_view bytes) {
    QFile file(QString::fromStdString(path(name)));
    QDir().mkpath(QFileInfo(file).path());
    if (!file.open(QIODevice::WriteOnly) ||
        file.write(QByteArray::fromStdString(std::string(bytes))) != std::ssize(bytes)) {
        throw std::runtime_error("cannot write " + path(name));
    }
    return path(name);
}

std::string errorFrom(const std::function<void()>& work) {
    try {
        work();
    } catch (const Error& error) {
        return error.what();
    }
    return "no error";
}

bool near(const Value& a, const Value& b, double tolerance) {
    const Numbers numbers = numbersIn(a);
    return !numbers.empty() && std::ranges::equal(numbers, numbersIn(b), [=](double x, double y) {
        return std::abs(x - y) <= tolerance;
    });
}

double anyNumber(double low, double high) {
    constexpr int steps = 1 << 20;
    return std::lerp(
        low, high,
        static_cast<double>(*rc::gen::resize(rc::kNominalSize, rc::gen::inRange(0, steps + 1))) /
            steps);
}

vec3 anyVector(float reach) {
    return vec3{anyNumber(-1, 1), anyNumber(-1, 1), anyNumber(-1, 1)} * reach;
}

} // namespace pinhole::test
