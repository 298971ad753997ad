#include "core/coach/review.h"

#include <atomic>
#include <utility>

#include "core/coach/grading.h"
#include "core/engine/parallel.h"
#include "core/rules/rules.h"

namespace gomoku::coach {
namespace {

constexpr int renjuOpeningStones = 5;

/// The shares of the remaining progress bar for the first round of glances, and for each later
/// round.
constexpr double shareOfGlances = 0.2;
constexpr double shareOfRound = 0.8;

/// The stones that an opening rule governs, for records that do not hold its steps.
int procedureStones(const Record& record, PlayedLine::Origin origin) {
    if (record.rules.opening != OpeningRule::Free) return 0;
    const bool isRenju = record.rules.winRule == WinRule::Renju;
    if (origin == PlayedLine::Origin::Elsewhere && isRenju) return renjuOpeningStones;
    return stonesGovernedBy(record.info.rulesName);
}

/// Reviews a game. Each position has one value, which the moves before and after it share.
///
/// 1. Assess each open move one level more closely. At first all are open.
/// 2. Pass proofs forwards through the game.
/// 3. Grade backwards, so that what later moves show corrects earlier positions.
/// 4. Repeat while some move seems at fault and has not had its closest assessment.
class Reviewer {
public:
    Reviewer(const PlayedLine& line, Judge& judge, int threads, Progress progress)
        : moves_(line.moves),
          threads_(threads),
          progress_(std::move(progress)),
          judge_(judge),
          states_(moves_.size()) {}

    std::optional<Review> run() {
        double share = shareOfGlances;
        for (auto open = openMoves(); !open.empty(); open = openMoves()) {
            lookCloserAt(open, (1 - done_) * std::exchange(share, shareOfRound));
            if (judge_.stop().stop_requested()) return std::nullopt;
            gradeBackwards(knownForwards());
        }
        Review result;
        for (std::size_t index = 0; index < moves_.size(); ++index) {
            const PlayedLine::Move& move = moves_[index];
            result.push_back(
                {move.node, move.before.moveCount() + 1, states_[index].graded.verdict});
        }
        return result;
    }

private:
    enum class Depth : std::uint8_t {
        None,
        Glance,
        Close,
        Defence,  ///< The move loses, so the one that is named in its place must not.
    };
    struct MoveState {
        Depth depth = Depth::None;
        Evidence evidence;
        GradedMove graded;
    };

    /// Whether the next move is played in the position that move `index` leads to. It is not after
    /// a set-up, or where one side moves twice.
    [[nodiscard]] bool isAnswered(std::size_t index) const {
        if (index + 1 == moves_.size()) return false;
        const Position after = withAction(moves_[index].before, moves_[index].action);
        const Position& next = moves_[index + 1].before;
        return next.board() == after.board() && next.turn() == after.turn();
    }

    /// Whether move `index` needs a closer assessment.
    [[nodiscard]] bool isOpen(std::size_t index) const {
        const auto& [depth, evidence, graded] = states_[index];
        if (depth == Depth::None) return true;
        if (moves_[index].isProcedure) return false;
        if (depth != Depth::Glance) {
            const bool seemedSavable = !graded.before.isProved() && !graded.verdict.wasHopeless();
            return depth == Depth::Close && graded.played.isLost() && seemedSavable &&
                   moves_[index].action.isPlace();
        }
        // The last position says who has won, and no later move can put it right.
        if (graded.isInDoubt || index + 1 == moves_.size()) return true;
        const bool followsLoss =
            index > 0 && isAnswered(index - 1) && states_[index - 1].graded.played.isLost();
        return followsLoss && !graded.before.isWon();
    }

    [[nodiscard]] std::vector<std::size_t> openMoves() const {
        std::vector<std::size_t> open;
        for (std::size_t index = 0; index < moves_.size(); ++index) {
            if (isOpen(index)) open.push_back(index);
        }
        return open;
    }

    void lookCloserAt(std::size_t index) {
        const PlayedLine::Move& move = moves_[index];
        auto& [depth, evidence, graded] = states_[index];
        if (depth == Depth::Close) {
            if (const auto hint = evidence.before.best()) evidence.advised = {*hint};
            evidence.before = judge_.defend(move.before, graded.played);
        } else {
            evidence =
                (depth == Depth::None ? glanceAt : lookCloselyAt)(judge_, move.before, move.action);
        }
        depth = static_cast<Depth>(static_cast<int>(depth) + 1);
    }

    void lookCloserAt(const std::vector<std::size_t>& open, double share) {
        std::atomic<std::size_t> next = 0;
        std::atomic<int> finished = 0;
        // Neighbouring moves share a position, so the threads work far apart rather than wait for
        // each other.
        const std::size_t half = (open.size() + 1) / 2;
        const auto work = [&](int /*thread*/) {
            for (std::size_t at = next++; at < open.size() && !judge_.stop().stop_requested();
                 at = next++) {
                lookCloserAt(open[at / 2 + at % 2 * half]);
                if (progress_)
                    progress_(done_ + share * ++finished / static_cast<double>(open.size()));
            }
        };
        engine::runInParallel(threads_, work, [&] { next = open.size(); });
        done_ += share;
    }

    /// The position before move `index`, with what the `earlier` position and the look at its move
    /// have found.
    [[nodiscard]] Assessment knownAfter(const Assessment& earlier, std::size_t index) const {
        const MoveState& last = states_[index - 1];
        const Assessment& own = states_[index].evidence.before;
        if (own.isProved()) return own;
        if (last.evidence.after.isProved()) return last.evidence.after;
        const Action move = moves_[index - 1].action;
        if (earlier.isProved() && move.isPlace() && earlier.best() == move.point())
            return earlier.afterBest();
        const bool hadCloserLook =
            states_[index].depth == Depth::Glance && last.depth > Depth::Glance;
        Assessment estimate = hadCloserLook ? last.evidence.after : own;
        // There must be a win here, though its line is not known.
        if (earlier.isLost()) estimate.score = engine::maxEval;
        return estimate;
    }

    [[nodiscard]] std::vector<Assessment> knownForwards() const {
        std::vector<Assessment> known;
        known.reserve(moves_.size());
        for (std::size_t index = 0; index < moves_.size(); ++index) {
            const bool follows = index > 0 && isAnswered(index - 1);
            known.push_back(follows ? knownAfter(known.back(), index)
                                    : states_[index].evidence.before);
        }
        return known;
    }

    void gradeBackwards(const std::vector<Assessment>& known) {
        for (std::size_t index = moves_.size(); index-- > 0;) {
            const PlayedLine::Move& move = moves_[index];
            Evidence evidence = states_[index].evidence;
            evidence.before = known[index];
            if (isAnswered(index)) evidence.after = states_[index + 1].graded.before;
            states_[index].graded = move.isProcedure
                                        ? leaveUngraded(move.before, move.action, evidence)
                                        : grade(move.before, move.action, evidence);
        }
    }

    const std::vector<PlayedLine::Move>& moves_;
    int threads_;
    Progress progress_;
    double done_ = 0;
    Judge& judge_;
    std::vector<MoveState> states_;
};

}  // namespace

PlayedLine PlayedLine::of(const Record& record, std::span<const NodeId> line, Origin origin) {
    PlayedLine played;
    const int fixedStones = procedureStones(record, origin);
    Position position(record.rules);
    for (const NodeId id : line) {
        applySetUp(record.tree, id, position);
        const Action action = record.tree.action(id);
        if (position.isOver() || (action.isPlace() && !position.board().isEmpty(action.point())))
            break;
        if (action.isMove()) {
            const bool isProcedure =
                !position.opening().isOver() || position.board().stoneCount() < fixedStones;
            const bool isInTurn = position.turn() == action.colour();
            played.moves.push_back({id, action, position, isProcedure});
            if (!isInTurn) played.moves.back().before.setUp(position.board(), action.colour());
        }
        position.force(action);
    }
    return played;
}

std::optional<Review> review(const PlayedLine& line, const ReviewSettings& settings,
                             const std::stop_token& stop, const Progress& progress) {
    Judge judge(stop, settings.nodes);
    return review(line, judge, settings.threads, progress);
}

std::optional<Review> review(const PlayedLine& line, Judge& judge, int threads,
                             const Progress& progress) {
    return Reviewer(line, judge, threads, progress).run();
}

}  // namespace gomoku::coach
