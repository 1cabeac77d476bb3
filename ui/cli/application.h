#pragma once

#include <QCoreApplication>

#include <array>
#include <memory>

namespace pinhole {

/// As much of Qt as a command needs, and no more.
class Application {
public:
    enum class Needs {
        Nothing,
        Fonts, ///< to draw labels with no display
        Display,
        DisplayWithoutVsync,
    };

    /// Throws Error if it needs a display and there is none.
    explicit Application(Needs needs);

private:
    int argumentCount_ = 1;
    std::string name_ = "pinhole";
    std::array<char*, 2> arguments_{name_.data(), nullptr};
    std::unique_ptr<QCoreApplication> application_;
};

} // namespace pinhole
