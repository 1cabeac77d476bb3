#pragma once

#include "glsl/listing.h"

namespace pinhole::glsl {

struct LogEntry {
    int line = 0; ///< of the text that the driver was given; 0 if it names none
    std::string cause;

    bool operator==(const LogEntry&) const = default;
};

/// The errors in a log of Mesa's, NVIDIA's, AMD's, Intel's or Apple's, without the warnings.
/// Never empty: a log in a form that it does not know becomes one entry.
std::vector<LogEntry> readLog(std::string_view log);

/// The errors on the user's own lines, at most one to a line. `listings` are the one that failed
/// or, if linking did, all of them. One that names no line goes where its variable is declared.
std::vector<Remark> explainLog(std::string_view log, const std::vector<const Listing*>& listings);

} // namespace pinhole::glsl
