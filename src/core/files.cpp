#include "core/files.h"

#include "core/error.h"
#include "core/text.h"

#include <algorithm>
#include <cerrno>
#include <filesystem>
#include <fstream>

namespace pinhole {

namespace fs = std::filesystem;

std::string readFile(const std::string& path, uint64_t maxBytes) {
    return readFileStart(path, maxBytes, maxBytes);
}

std::string readFileStart(const std::string& path, uint64_t maxBytes, uint64_t length) {
    std::error_code problem;
    const fs::file_status status = fs::status(path, problem);
    if (problem) {
        throw Error({path}, status.type() == fs::file_type::not_found ? "there is no such file"
                                                                      : lower(problem.message()));
    }
    if (!fs::is_regular_file(status)) {
        throw Error({path}, fs::is_directory(status) ? "this is a folder, not a file"
                                                     : "this is not an ordinary file");
    }
    const uint64_t size = fs::file_size(path, problem);
    if (size > maxBytes) {
        throw Error({path},
                    concat("the file has ", sizeText(size), "; the limit is ", sizeText(maxBytes)));
    }
    std::string bytes(std::min(size, length), '\0');
    std::ifstream file(path, std::ios::binary);
    if (!file.read(bytes.data(), std::ssize(bytes))) {
        throw Error({path}, "cannot be read: " + lower(std::generic_category().message(errno)));
    }
    return bytes;
}

void requireReplaceable(const std::string& path) {
    constexpr std::string_view signature = "SQLite format 3";
    std::error_code problem;
    std::string start(signature.size(), '\0');
    if (fs::is_regular_file(path, problem) &&
        std::ifstream(path, std::ios::binary).read(start.data(), std::ssize(start)) &&
        start == signature) {
        throw Error({path}, "this is a world or another database, and is not written over");
    }
}

bool isInside(const std::string& path, const std::string& folder) {
    std::error_code problem;
    const auto resolved = [&](const std::string& name) {
        return fs::weakly_canonical(fs::absolute(name, problem), problem);
    };
    const fs::path way = resolved(path).lexically_relative(resolved(folder));
    return !way.empty() && *way.begin() != "..";
}

std::string folderOf(const std::string& path) {
    const fs::path parent = fs::path(path).parent_path();
    return parent.empty() ? "." : parent.string();
}

std::string fileNameOf(const std::string& path) {
    return fs::path(path).filename().string();
}

std::string extensionOf(const std::string& path) {
    const std::string extension = fs::path(path).extension().string();
    return extension.empty() ? "" : lower(extension.substr(1));
}

std::string sizeText(uint64_t bytes) {
    return concat((bytes + mebibyte - 1) / mebibyte, " MB");
}

} // namespace pinhole
