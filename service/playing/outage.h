#pragma once

// Nobody loses time on their turn because the service was down.

#include "service/core/transaction.h"

namespace service {

/// Records that the service is running, if any deadline depends on it.
void noteAlive(Transaction& tx);

/// At start: moves each deadline and return from vacation by the time since the service was last
/// known to run.
void giveBackOutage(sql::Database& db, Time now);

} // namespace service
