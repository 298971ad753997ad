#pragma once

#include <cstdint>
#include <string>

#include <tl/expected.hpp>

namespace gomoku {

/// Why a game database could not do something. It is then as it was before.
struct DatabaseError {
    enum class Cause : std::uint8_t {
        Missing,
        CannotOpen,
        NotOurs,  ///< Not SQLite, or another program's.
        NewerVersion,
        Locked,
        ReadOnly,
        DiskFull,
        Damaged,
        Cancelled,
        NoSuchGame,
        Other,
    };

    Cause cause = Cause::Other;
    std::string detail;  ///< SQLite's own words.
};

template <typename Value = void>
using DatabaseResult = tl::expected<Value, DatabaseError>;

}  // namespace gomoku
