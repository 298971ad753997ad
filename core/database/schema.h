#pragma once

#include "core/database/sqlite.h"

namespace gomoku {

/// Whether nobody has put anything in the database yet.
[[nodiscard]] DatabaseResult<bool> isBlank(sqlite::Connection& connection,
                                           const std::stop_token& stop);

/// Gives a blank database our tables.
[[nodiscard]] DatabaseResult<> createSchema(sqlite::Connection& connection,
                                            const std::stop_token& stop);

/// Checks that the database is one of ours, and of a version that we know.
[[nodiscard]] DatabaseResult<> checkSchema(sqlite::Connection& connection,
                                           const std::stop_token& stop);

/// Brings the tables up to the current version, inside the caller's write transaction. Reading
/// works on every version, so a file is upgraded only by the first change to it, and one that is
/// read-only needs no upgrade.
void upgradeSchema(sqlite::Connection& connection);

}  // namespace gomoku
