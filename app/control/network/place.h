#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include <QString>

#include "core/remote/link.h"

namespace gomoku {

/// Where a host has been told to listen.
struct HostPlace {
    /// One port for most games lets a firewall's permission last. If it is taken, any other will
    /// do.
    static constexpr std::uint16_t usualPort = 15155;

    QString address;                    ///< Empty for the likely one.
    std::optional<std::uint16_t> port;  ///< 0 for any free one.

    /// What is not given here is taken from GOMOKU_LISTEN and GOMOKU_PORT, if those are set.
    [[nodiscard]] HostPlace withEnvironment() const;
};

/// The IPv4 addresses of the adapters that are up. Finding them sends nothing.
[[nodiscard]] std::vector<remote::Address> addressesOfThisMachine();

}  // namespace gomoku
