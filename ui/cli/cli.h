#pragma once

#include <string>
#include <vector>

namespace pinhole::cli {

/// The whole program. Returns the exit status: 0 done, 1 bad input or a failed check, 2 bad usage.
int main(const std::vector<std::string>& arguments);

} // namespace pinhole::cli
