#include "labs/pipeline/entry.h"

namespace pinhole::pipeline {

Entry entry() {
    return {.id = "pipeline", .kind = Entry::Kind::Lab};
}

} // namespace pinhole::pipeline
