#pragma once

#include <string>
#include <vector>

namespace gomoku::remote {

/// One of this machine's addresses.
struct Address {
    std::string number;   ///< Such as "192.168.1.5".
    std::string adapter;  ///< Its name for people, such as "Wi-Fi" or "wlan0".
    bool isWireless = false;

    [[nodiscard]] bool isLoopback() const { return number.starts_with("127.") || number == "::1"; }

    friend bool operator==(const Address&, const Address&) = default;
};

/// The one that a friend's phone most likely reaches comes first: a home network before a VPN, and
/// both before the bridges of virtual machines. An address that the whole internet may reach comes
/// after those of private networks.
[[nodiscard]] std::vector<Address> likeliestFirst(std::vector<Address> addresses);

}  // namespace gomoku::remote
