#pragma once

namespace pinhole::platform {

/// Helps QKeyEvent::isAutoRepeat() to be right on X11, and does nothing elsewhere. Call it once,
/// when there is an application.
void mendKeyRepeat();

} // namespace pinhole::platform
