#include "ui/cli/commands.h"

namespace pinhole::cli {

int windowCommand(const Arguments& /*arguments*/) {
    throw Error("the window is not built yet");
}
int benchCommand(const Arguments& /*arguments*/) {
    throw Error("bench is not built yet");
}

} // namespace pinhole::cli
