#pragma once

#include "core/database/game_facts.h"
#include "core/database/sqlite.h"

namespace gomoku {

/// Finds duplicates of which one stops earlier than the other. Each game with known players and a
/// known day has a `GameLine::key` in the table `lines`, and the key of a shorter copy is a prefix
/// of the longer one's. So a match is a range search in that sorted table. It works inside the
/// caller's transaction.
class LineIndex {
public:
    struct Match {
        std::int64_t game = 0;
        GameLine line;
    };

    explicit LineIndex(sqlite::Connection& connection) : connection_(connection) {}

    void add(std::int64_t game, const GameLine& line);

    /// A game whose main line begins with `line`, or else the longest that `line` begins with.
    /// Games that state different rounds or results never match.
    [[nodiscard]] std::optional<Match> find(const GameLine& line);

    /// Files the game of `match` under the longer of the two lines, and the round and result that
    /// either has.
    void extend(const Match& match, const GameLine& line);

private:
    [[nodiscard]] std::optional<Match> findLonger(const GameLine& line);
    [[nodiscard]] std::optional<Match> findShorter(const GameLine& line);

    sqlite::Connection& connection_;
    sqlite::Statement add_{connection_,
                           "INSERT INTO lines (key, game, round, result) VALUES (?, ?, ?, ?)"};
    sqlite::Statement remove_{connection_, "DELETE FROM lines WHERE key = ? AND game = ?"};
    sqlite::Statement upwards_{
        connection_, "SELECT key, game, round, result FROM lines WHERE key >= ? ORDER BY key"};
    sqlite::Statement downwards_{
        connection_, "SELECT key, game, round, result FROM lines WHERE key <= ? ORDER BY key DESC"};
};

}  // namespace gomoku
