#pragma once

#include "labs/entry.h"

namespace pinhole::cannon {

Entry entry();

} // namespace pinhole::cannon
