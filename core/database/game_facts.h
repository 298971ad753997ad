#pragma once

#include <vector>

#include "core/database/game_date.h"
#include "core/database/postings.h"
#include "core/game/record.h"
#include "core/rules/named_opening.h"

namespace gomoku {

/// A game's entry in the table `lines`, by which `LineIndex` finds copies of it that stop earlier.
struct GameLine {
    static constexpr std::size_t headerBytes = 8;

    /// A hash of the rules, the players and the day, and then the main line, turned the way that
    /// sorts first. So a game's key begins with that of any copy that stops earlier, however that
    /// copy is turned.
    std::string key;
    std::string round;
    GameResult result = GameResult::Unknown;

    friend bool operator==(const GameLine&, const GameLine&) = default;
};

/// What a database indexes a game by: its positions, result, date and opening, and the hashes that
/// find duplicates. All of it is worked out from the main line.
struct GameFacts {
    struct Step {
        std::int64_t key = 0;  ///< See `postings::keyOf`.
        Action next;           ///< As a posting holds it.
    };

    std::vector<Step> steps;
    int moves = 0;
    /// The stated one, or else a win that the stones show.
    GameResult result = GameResult::Unknown;
    std::optional<GameDate> date;
    std::optional<NamedOpening> opening;
    std::optional<OpeningRule> openingRule;

    /// Two games have the same if their rules, players, event, round, date and result are the same,
    /// and their moves are too, however the board is turned.
    std::int64_t fingerprint = 0;

    /// Only for a game that has a move, and names both players and the day. Two games are
    /// duplicates if their fingerprints are the same, or if `LineIndex` matches their lines.
    std::optional<GameLine> line;

    /// It fails at a stone on an occupied point. A game may go on after a foul or a five, as one
    /// does when nobody notices.
    [[nodiscard]] static tl::expected<GameFacts, IllegalMove> of(const Record& record);
};

}  // namespace gomoku
