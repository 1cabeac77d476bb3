#include "labs/matrices/entry.h"

namespace pinhole::matrices {

Entry entry() {
    return {.id = "matrices", .kind = Entry::Kind::Lab};
}

} // namespace pinhole::matrices
