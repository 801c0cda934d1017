#pragma once

#include "base/result.h"
#include "service/options.h"

#include <QStringList>

namespace server {

/// Exits by itself on `--help`, `--version` and options that it does not know.
Result<service::Options> readArguments(const QStringList& arguments);

} // namespace server
