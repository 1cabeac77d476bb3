#include "labs/games/cannon/entry.h"

namespace pinhole::cannon {

Entry entry() {
    return {.id = "cannon", .kind = Entry::Kind::Game};
}

} // namespace pinhole::cannon
