#pragma once

#include <cstdint>
#include <map>
#include <mutex>
#include <optional>
#include <stop_token>
#include <vector>

#include "core/engine/score.h"
#include "core/rules/point.h"
#include "core/rules/position.h"

namespace gomoku::coach {

/// A side with such chances is not blamed for how it got them: its win may only be too deep to
/// prove.
inline constexpr double promisingChance = 0.85;

/// How a position stands for the side to move.
struct Assessment {
    engine::Score score = 0;
    /// The best play for both sides. A proved line runs to the five, or to Black's foul.
    std::vector<Point> line;
    bool isWinRuledOut = false;  ///< Proved: the side to move has no win by threats.

    [[nodiscard]] bool isWon() const { return engine::isWin(score); }
    [[nodiscard]] bool isLost() const { return engine::isLoss(score); }
    [[nodiscard]] bool isProved() const { return isWon() || isLost(); }
    /// Lost, or every move that came into question is refuted.
    [[nodiscard]] bool isAsGoodAsLost() const { return score <= -engine::maxEval; }
    [[nodiscard]] bool isPromising() const { return !isWon() && chance() >= promisingChance; }

    /// Exactly 0 or 1 with a proof, and never without one.
    [[nodiscard]] double chance() const;

    [[nodiscard]] std::optional<Point> best() const;
    [[nodiscard]] std::optional<Point> reply() const;

    /// The same for the side that came here by `move`, or by a pass.
    [[nodiscard]] Assessment before(std::optional<Point> move) const;

    /// The same for the other side, once the first move of the line is played.
    /// @pre `best()`
    [[nodiscard]] Assessment afterBest() const;
};

inline constexpr std::uint64_t defaultJudgeNodes = 60'000;

/// The one judgement behind reviews, hints, warnings and puzzles. An answer depends only on the
/// stones, the turn and the effort: not on the clock, the order of the moves or earlier questions.
/// So two judges agree. One remembers its answers, and several threads may share it.
///
/// It needs `engine::canPlay(rules)`. Once `stop` is requested, its answers mean nothing.
class Judge {
public:
    /// Each look at a position takes a fixed multiple of `nodes`, in nodes.
    explicit Judge(std::stop_token stop = {}, std::uint64_t nodes = defaultJudgeNodes);

    /// A quick look, to tell which moves need a closer one.
    [[nodiscard]] Assessment glance(const Position& position) {
        return look(position, Look::Glance);
    }

    /// A close look, and a long search for a win by threats. Both are for the side to move.
    [[nodiscard]] Assessment solve(const Position& position) {
        return look(position, Look::Solved);
    }

    /// For the side to move. Its best move has stood up to `solve`, unless it is as good as lost.
    [[nodiscard]] Assessment assess(const Position& position) {
        return look(position, Look::Checked);
    }

    /// The same, for a move that is to save the game, and so must stand up to `tryToRefute`.
    /// @param refuted A move that is known to lose, and how.
    [[nodiscard]] Assessment defend(const Position& position, const Assessment& refuted = {});

    /// For the side that plays on the empty `point`, with which the line starts.
    [[nodiscard]] Assessment assessMove(const Position& position, Point point);

    /// The same for any move, as the other side sees it afterwards.
    [[nodiscard]] Assessment assessAfter(const Position& position, Action move);

    /// The hardest try to refute a stone on the empty `point`, as the other side sees it
    /// afterwards. It may take as many steps as the solver does in a second or two.
    [[nodiscard]] Assessment tryToRefute(const Position& position, Point point);

    /// Whether a stone on the empty `point` is proved to leave the other side no win by threats. A
    /// four must leave it none once it has blocked, even with a move in hand. Nothing else is ever
    /// said to hold.
    [[nodiscard]] bool holds(const Position& position, Point point);

    [[nodiscard]] const std::stop_token& stop() const { return stop_; }

private:
    enum class Look : std::uint8_t {
        Glance,
        Close,
        Thorough,
        AtAttack,  ///< A close one, and a long search for a win by the side that has just moved.
        Solved,
        SolvedInFull,
        Checked,  ///< A close one whose best move has been looked at from the other side.
    };
    struct CacheEntry {
        std::mutex mutex;  ///< Held while it is worked out, so that no other thread does so too.
        std::optional<Assessment> assessment;
    };

    [[nodiscard]] Assessment look(const Position& position, Look kind);
    [[nodiscard]] Assessment compute(const Position& position, Look kind);
    [[nodiscard]] Assessment firstChoice(const Position& position);
    [[nodiscard]] Assessment checkMoves(const Position& position, Assessment candidate,
                                        Assessment best, Look test);

    std::stop_token stop_;
    std::uint64_t nodes_;
    std::mutex mutex_;
    std::map<std::pair<std::uint64_t, Look>, CacheEntry> cache_;
};

}  // namespace gomoku::coach
