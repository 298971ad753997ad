#include "core/remote/link.h"

#include <optional>

#include "core/rules/parse_number.h"

namespace gomoku::remote {
namespace {

constexpr std::string_view digits = "0123456789";
constexpr std::string_view hexDigits = "0123456789abcdef";
constexpr std::string_view hostLetters = "0123456789abcdefghijklmnopqrstuvwxyz.-_";
constexpr std::string_view ipv6Letters = "0123456789abcdef:.";

std::string lowerCase(std::string_view text) {
    std::string lower(text);
    for (char& letter : lower) {
        if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
    }
    return lower;
}

std::string_view leadingRun(std::string_view text, std::string_view letters) {
    return text.substr(0, text.find_first_not_of(letters));
}

std::string_view trailingRun(std::string_view text, std::string_view letters) {
    return text.substr(text.find_last_not_of(letters) + 1);
}

/// The host and the port that `text` ends with.
std::optional<Link> endpointAtEnd(std::string_view text) {
    if (text.ends_with('/')) text.remove_suffix(1);
    const std::string_view portText = trailingRun(text, digits);
    const std::optional<int> port = parseNumber<int>(portText);
    text.remove_suffix(portText.size());
    if (!text.ends_with(':') || !port || *port < 1 || *port > UINT16_MAX) return std::nullopt;
    text.remove_suffix(1);

    const bool isIpv6 = text.ends_with(']');
    if (isIpv6) text.remove_suffix(1);
    const std::string_view host = trailingRun(text, isIpv6 ? ipv6Letters : hostLetters);
    if (host.empty()) return std::nullopt;
    return Link{std::string(host), static_cast<std::uint16_t>(*port), {}};
}

}  // namespace

std::string toText(const Link& link) {
    const bool isIpv6 = link.host.find(':') != std::string::npos;
    const std::string host = isIpv6 ? '[' + link.host + ']' : link.host;
    return "http://" + host + ':' + std::to_string(link.port) + "/#" + link.secret;
}

tl::expected<Link, LinkError> findLink(std::string_view text) {
    const std::string lower = lowerCase(text);
    const std::string_view whole = lower;
    for (std::size_t mark = whole.find('#'); mark != std::string::npos;
         mark = whole.find('#', mark + 1)) {
        std::optional<Link> link = endpointAtEnd(whole.substr(0, mark));
        if (!link) continue;
        link->secret = leadingRun(whole.substr(mark + 1), hexDigits);
        if (link->secret.size() != secretLength) return tl::unexpected(LinkError::BadSecret);
        return *link;
    }
    return tl::unexpected(endpointAtEnd(whole) ? LinkError::BadSecret : LinkError::NotALink);
}

bool isSameSecret(std::string_view given, std::string_view secret) {
    if (given.size() != secretLength || secret.size() != secretLength) return false;
    int difference = 0;
    for (std::size_t index = 0; index < secretLength; ++index)
        difference |= given[index] ^ secret[index];
    return difference == 0;
}

}  // namespace gomoku::remote
