#include "core/remote/addresses.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>

#include "core/rules/parse_number.h"

namespace gomoku::remote {
namespace {

/// Likeliest first.
enum class Reach : std::uint8_t {
    WiFi,
    HomeNetwork,
    PrivateNetwork,
    Vpn,
    Internet,
    Virtual,
    Unassigned,
    Loopback
};

constexpr std::array virtualAdapters{"docker",     "br-",     "virbr", "veth",   "vEthernet",
                                     "vmnet",      "vboxnet", "lxc",   "podman", "VMware",
                                     "VirtualBox", "lxd",     "cni"};
constexpr std::array vpnAdapters{"tun",       "utun",      "tap", "wg",      "ppp",
                                 "tailscale", "Tailscale", "zt",  "ZeroTier"};

/// Whether the address is `first`.N.x.x, with N from `least` to `most`.
bool isInRange(std::string_view number, std::string_view first, int least, int most) {
    if (!number.starts_with(first)) return false;
    number.remove_prefix(first.size());
    const int second = parseNumber<int>(number.substr(0, number.find('.'))).value_or(-1);
    return second >= least && second <= most;
}

Reach reachOf(const Address& address) {
    const std::string& number = address.number;
    const auto namesAdapter = [&](std::string_view name) {
        return address.adapter.starts_with(name);
    };
    if (address.isLoopback()) return Reach::Loopback;
    if (number.starts_with("169.254.")) return Reach::Unassigned;
    // VirtualBox's own network has no telling name on Windows, and proxies take 198.18 for their
    // tunnels.
    const bool isVirtualRange = number == "192.168.56.1" || isInRange(number, "198.", 18, 19);
    if (isVirtualRange || std::ranges::any_of(virtualAdapters, namesAdapter)) return Reach::Virtual;
    if (std::ranges::any_of(vpnAdapters, namesAdapter) || isInRange(number, "100.", 64, 127))
        return Reach::Vpn;

    const bool isHome = number.starts_with("192.168.");
    if (!isHome && !number.starts_with("10.") && !isInRange(number, "172.", 16, 31))
        return Reach::Internet;
    if (address.isWireless) return Reach::WiFi;
    return isHome ? Reach::HomeNetwork : Reach::PrivateNetwork;
}

}  // namespace

std::vector<Address> likeliestFirst(std::vector<Address> addresses) {
    std::ranges::stable_sort(addresses, {}, reachOf);
    return addresses;
}

}  // namespace gomoku::remote
