#include "assets/import_process.h"

namespace pinhole {
std::optional<int> runImportProcess(const std::vector<std::string>&) {
    return std::nullopt;
}
} // namespace pinhole
