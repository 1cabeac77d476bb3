#pragma once

#include "labs/entry.h"

namespace pinhole::pipeline {

Entry entry();

} // namespace pinhole::pipeline
