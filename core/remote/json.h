#pragma once

// What the readers and writers of messages share.

#include <algorithm>
#include <array>

#include <nlohmann/json.hpp>

#include "core/remote/messages.h"

namespace gomoku::remote {

using Json = nlohmann::json;

/// Thrown, like the library's own errors, by a reader that finds what it cannot use. `readMessage`
/// catches it.
struct Unreadable : std::exception {};

inline constexpr std::array requestNames{"take-back", "draw", "pause", "resume", "rematch", "help"};
inline constexpr std::array seatNames{"first", "second"};

template <typename Enum, std::size_t Count>
[[nodiscard]] const char* nameIn(const std::array<const char*, Count>& names, Enum value) {
    return names.at(static_cast<std::size_t>(value));
}

template <typename Enum, std::size_t Count>
[[nodiscard]] Enum valueIn(const std::array<const char*, Count>& names, const Json& name) {
    const auto found = std::find(names.begin(), names.end(), name.get<std::string>());
    if (found == names.end()) throw Unreadable();
    return static_cast<Enum>(found - names.begin());
}

template <typename Value>
[[nodiscard]] Value required(const std::optional<Value>& value) {
    if (!value) throw Unreadable();
    return *value;
}

/// The library would cut a fraction or a large number down to fit.
[[nodiscard]] inline std::uint64_t wholeNumber(const Json& json, std::uint64_t most) {
    if (!json.is_number_unsigned() || json.get<std::uint64_t>() > most) throw Unreadable();
    return json.get<std::uint64_t>();
}

[[nodiscard]] inline int smallNumber(const Json& json) {
    return static_cast<int>(wholeNumber(json, 1'000'000'000));
}

/// A browser's numbers hold 53 bits.
[[nodiscard]] inline Stamp stampOf(const Json& json) {
    return wholeNumber(json, std::uint64_t{1} << 53);
}

[[nodiscard]] inline std::string dump(const Json& json) {
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

/// `read` is given the message and its type.
template <typename Message>
[[nodiscard]] tl::expected<Message, MessageError> readMessage(
    std::string_view text, std::size_t mostBytes,
    std::optional<Message> (*read)(const Json&, const std::string&)) {
    if (text.size() > mostBytes) return tl::unexpected(MessageError::Malformed);
    try {
        const Json json = Json::parse(text);
        if (json.contains("version") && smallNumber(json["version"]) != version) {
            return tl::unexpected(MessageError::OtherVersion);
        }
        std::optional<Message> message = read(json, json.at("type").get<std::string>());
        if (!message) return tl::unexpected(MessageError::UnknownType);
        return std::move(*message);
    } catch (const Json::exception&) {
        return tl::unexpected(MessageError::Malformed);
    } catch (const Unreadable&) {
        return tl::unexpected(MessageError::Malformed);
    }
}

/// What there is to draw and to choose from after `actions`.
[[nodiscard]] Json boardJson(const Rules& rules, const std::vector<Action>& actions);
[[nodiscard]] Json rowsJson(const std::vector<Row>& rows);

}  // namespace gomoku::remote
