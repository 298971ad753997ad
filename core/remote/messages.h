#pragma once

// What a host and its guests say to each other. docs/network.md describes the JSON.

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include <tl/expected.hpp>

#include "core/game/game_snapshot.h"
#include "core/rules/position.h"

namespace gomoku::remote {

/// It goes up only when an older program could no longer take part. Keys and types may be added
/// without that.
inline constexpr int version = 1;

inline constexpr std::string_view socketPath = "/game";
inline constexpr std::size_t mostGuestBytes = 1024;
inline constexpr std::size_t mostHostBytes = 1 << 16;

/// Names a position of a game, or a request. A message that bears an old one changes nothing.
using Stamp = std::uint64_t;

// From a guest.

struct Hello {
    int version = remote::version;
    std::string secret;
    std::string name;
    /// The same whenever one device comes back, so that it is not taken for a second one.
    std::string device;
};
struct Rename {
    std::string name;
};
struct Act {
    Stamp turn = 0;
    std::string action;
};
struct Ask {
    Stamp turn = 0;
    SeatRequest request = SeatRequest::Draw;
};
struct Answer {
    Stamp request = 0;
    bool isGranted = false;
};
struct Withdraw {
    Stamp request = 0;
};
struct Resign {
    int game = 0;
};
struct HintWanted {
    Stamp turn = 0;
};
struct Ping {};

using GuestMessage =
    std::variant<Hello, Rename, Act, Ask, Answer, Withdraw, Resign, HintWanted, Ping>;

// From the host.

/// Sentences for a guest that knows no rules, by the code of their language and then by key. They
/// are written but never read, as a program that knows the rules has its own.
using Wording = std::map<std::string, std::map<std::string, std::string>>;

/// All that a guest needs, so that no message depends on an earlier one.
struct State {
    int game = 1;
    Stamp turn = 0;
    Stamp request = 0;
    std::optional<Seat> you;  ///< Nothing for a watcher.
    Rules rules;
    std::string date;
    GameSnapshot snapshot;
    /// The host is in Study, and the game waits.
    bool isHostStudying = false;
    int watchers = 0;
    /// How many have opened each seat's link.
    PerSeat<int> devices;

    /// What `you` may do now, besides acting.
    std::vector<SeatRequest> mayAsk;
    bool mayResign = false;
    bool mayHaveHint = false;

    std::string sgf;  ///< Once the game is over.
    Wording words;

    friend bool operator==(const State&, const State&) = default;
};
struct Refused {
    /// Nothing if the message came at the wrong moment, whatever the rules say.
    std::optional<MoveError> moveError;
    std::string action;
    std::optional<Foul> foul;
    Wording words;
};
struct Declined {
    SeatRequest request = SeatRequest::Draw;
};
struct Hint {
    Stamp turn = 0;
    std::string action;
};
struct Pong {};
struct Bye {
    enum class Reason : std::uint8_t { Closed, WrongLink, Version, Full, Replaced, BadMessage };

    Reason reason = Reason::Closed;
};

using HostMessage = std::variant<State, Refused, Declined, Hint, Pong, Bye>;

enum class MessageError : std::uint8_t { Malformed, UnknownType, OtherVersion };

[[nodiscard]] std::string write(const GuestMessage& message);
/// A state also gets the board, worked out for a guest that knows no rules.
/// @pre A state's actions can be played under its rules.
[[nodiscard]] std::string write(const HostMessage& message);

[[nodiscard]] tl::expected<GuestMessage, MessageError> readFromGuest(std::string_view text);
/// A state is accepted only if its actions can be played under its rules.
[[nodiscard]] tl::expected<HostMessage, MessageError> readFromHost(std::string_view text);

/// "h8" for a stone or an offer, "pass", "take-black", "extend", "declare-3", "resign-white",
/// "time-black" or "draw".
[[nodiscard]] std::string actionText(Action action);

/// The position says whose stone a point is, or that it is an offer. The action need not be allowed
/// there.
[[nodiscard]] std::optional<Action> parseAction(std::string_view text, const Position& position);

}  // namespace gomoku::remote
