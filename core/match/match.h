#pragma once

#include <chrono>
#include <functional>
#include <optional>
#include <stop_token>
#include <vector>

#include "core/match/entrant.h"
#include "core/match/openings.h"
#include "core/match/tally.h"

namespace gomoku::match {

/// Thinking time, summed over moves.
struct TimeUse {
    std::chrono::duration<double, std::milli> total{};
    int moves = 0;

    [[nodiscard]] double meanMilliseconds() const { return moves == 0 ? 0 : total.count() / moves; }
};

struct PlayedGame {
    int index = 0;
    /// As things stand. The first seat is the first entrant's, whoever opened the game.
    PerSeat<Colour> colourOf;
    std::vector<Action> actions;  ///< With the opening.
    std::optional<Colour> winner;
    std::optional<Fault> fault;  ///< The loser's.
    PerSeat<TimeUse> time;
};

struct Standing {
    /// Games that were lost on time are left out: they say nothing about strength.
    Tally tally;
    PerSeat<int> timeForfeits;
    PerSeat<int> otherFaults;
    PerSeat<TimeUse> time;
    int played = 0;
    Sprt::Verdict verdict = Sprt::Verdict::Undecided;
};

struct MatchPlan {
    Rules rules;
    PerSeat<EntrantFactory> entrants;
    int games = 2;
    /// Each is played twice, with the colours swapped. Without any, balanced ones are made from
    /// `seed`. Under an opening rule they are not used: the entrants take turns to open.
    std::vector<Opening> openings;
    int parallel = 1;
    std::uint64_t seed = 1;
    std::optional<Sprt> sprt;  ///< Ends the match as soon as it gives a verdict.
    /// Games of this match from before an interruption, in the order in which they ended. They
    /// count, and are not played again. Their actions are not needed.
    std::vector<PlayedGame> earlier;
};

/// Each is called from the thread that plays the game, one call at a time.
struct MatchWatcher {
    std::function<void(const PlayedGame&, const Standing&)> onGame;
    std::function<void(const PlayedGame&, const Position&)> onAction;
};

/// Blocks until the games are played or `stop` is requested. A foul loses, whatever the rules'
/// policy. An exception in any game stops the others, and is thrown from here.
Standing playMatch(const MatchPlan& plan, const MatchWatcher& watcher = {},
                   const std::stop_token& stop = {});

}  // namespace gomoku::match
