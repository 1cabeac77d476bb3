#include "ui/cli/cli.h"

int main(int argc, char** argv) {
    return pinhole::cli::main({argv, argv + argc});
}
