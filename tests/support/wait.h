#pragma once

#include <functional>

namespace support {

/// Runs the event loop until the condition holds, looking again after each event and never
/// sleeping past one. Throws, naming `what`, after a minute.
void waitUntil(const char* what, const std::function<bool()>& condition);

} // namespace support
