#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>

#include "core/rules/rules.h"

namespace gomoku::protocol {

/// The rule and the limits that a host has set through INFO, and the thinking time and hash size
/// that follow from them.
struct BrainSettings {
    using Milliseconds = std::chrono::milliseconds;

    WinRule winRule = WinRule::Freestyle;
    /// A rule code that we cannot play. INFO has no answer, so the complaint waits for the next
    /// move.
    std::optional<std::int64_t> unknownRule;
    /// What `winRule` comes from. The two may be told in either order.
    std::int64_t ruleMask = 0;
    bool hasGameType = false;

    Milliseconds turnTime{5000};
    std::optional<Milliseconds> matchTime;
    std::optional<Milliseconds> timeLeft;
    std::optional<std::size_t> memoryBytes;
    std::optional<std::size_t> askedHashBytes;
    std::optional<std::uint64_t> nodes;
    std::optional<int> depth;
    int threads = 1;
    bool showsDetail = false;
    bool ponders = false;
    /// The host has told `timeLeft` since the last move. Yixin-Board does so before START.
    bool isTimeLeftTold = false;

    /// Takes in the text after "INFO". Unknown keys and values are passed over, as the protocol
    /// asks.
    void apply(const std::string& keyAndValue);

    /// Resets the match clock, unless the host has already said what it stands at.
    void beginGame();

    /// Takes a move's time off the match clock, for hosts that do not tell it before each move.
    void spend(Milliseconds time);

    /// How long to think, leaving room for the answer to reach the host.
    [[nodiscard]] Milliseconds thinkingTime(int emptyPoints) const;

    /// How long a move that is in doubt may take. Only a match clock makes it more than
    /// `thinkingTime`.
    [[nodiscard]] Milliseconds longestTime(int emptyPoints) const;

    /// The hash table's size: what fits the memory limit and what the time per move can fill.
    [[nodiscard]] std::size_t hashBytes() const;
};

}  // namespace gomoku::protocol
