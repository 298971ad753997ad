#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/coach/shapes.h"
#include "core/game/game_tree.h"

namespace gomoku::coach {

enum class Grade : std::uint8_t { Best, Good, Inaccuracy, Mistake, Blunder, MissedWin };

/// The name used in files and JSON, such as "missed-win".
[[nodiscard]] std::string_view toText(Grade grade);

/// With a lower winning chance, a position counts as lost.
inline constexpr double hopeless = 0.04;

/// What a review says about one move.
struct Verdict {
    /// What is proved about a move, or why it has no grade.
    enum class Reason : std::uint8_t {
        None,
        MissesWin,
        AllowsWin,
        Foul,
        Procedure,
        ForcedBlock,
        AlreadyLost,
        /// There was a plain win, but this move wins too, or keeps a fine position.
        PassesOverWin,
        DeepLoss,  ///< The judge's own choice, which only later moves show to lose.
    };

    Colour mover = Colour::Black;
    /// Black's winning chance before the move. Only a proof makes it 0 or 1.
    double chanceBefore = 0.5;
    /// Black's winning chance after the move.
    double chance = 0.5;
    std::optional<Grade> grade;
    std::optional<Point> best;
    Reason reason = Reason::None;
    Shape win = Shape::Vct;  ///< Of the win that was missed or allowed.

    /// The win that was missed, in the move's place; or else, for a bad move, the best play after
    /// it.
    std::vector<Point> line;
    /// The other side's win, where the move has not only missed a win but lost.
    std::optional<ForcedWin> allowed;

    [[nodiscard]] bool wasHopeless() const { return moversChanceBefore() < hopeless; }
    [[nodiscard]] bool isBad() const { return grade >= Grade::Inaccuracy; }
    /// Whether `line` starts in the move's place, rather than after it.
    [[nodiscard]] bool isLineInstead() const {
        return reason == Reason::MissesWin || reason == Reason::PassesOverWin;
    }
    [[nodiscard]] double moversChanceBefore() const {
        return mover == Colour::Black ? chanceBefore : 1 - chanceBefore;
    }
    [[nodiscard]] double moversChance() const {
        return mover == Colour::Black ? chance : 1 - chance;
    }

    friend bool operator==(const Verdict&, const Verdict&) = default;
};

struct ReviewedMove {
    NodeId node = NodeId::Root;
    int number = 0;
    Verdict verdict;
};

/// The verdicts on the moves of a game, in order.
using Review = std::vector<ReviewedMove>;

/// The side that is as good as lost where the review ends.
[[nodiscard]] std::optional<Colour> loserIn(const Review& review);

/// The move that threw the game: the loser's costliest since they last had a real chance. Where the
/// game slipped away, that may be a move that is not blamed. Null if nobody has lost, or if the
/// loss is neither proved nor the work of any one move.
[[nodiscard]] const ReviewedMove* turningPoint(const Review& review);

/// For a move that was played in a hopeless position: its mover's last one in a position that could
/// still be saved. Null for any other move, or if there is none.
[[nodiscard]] const ReviewedMove* lastChanceBefore(const Review& review, NodeId node);

/// The text that `Notes::review` stores: "0.512 0.100 blunder h8 allows-win four-three j9 j10".
/// `Verdict::allowed` follows after a slash.
[[nodiscard]] std::string toText(const Verdict& verdict);

/// The verdicts stored along `line`. One that cannot be read, or names a point off the board, is
/// left out.
[[nodiscard]] Review storedReview(const GameTree& tree, std::span<const NodeId> line, Size size);

}  // namespace gomoku::coach
