#include "core/coach/review.h"

#include <algorithm>
#include <atomic>

#include "core/engine/engine.h"
#include "core/engine/parallel.h"
#include "core/engine/tactics.h"

namespace gomoku::coach {
namespace {

using engine::Score;
using Reason = Verdict::Reason;

// Losses of winning chance.
constexpr double leastGood = 0.015;
constexpr double leastInaccuracy = 0.09;
constexpr double leastMistake = 0.18;
constexpr double leastBlunder = 0.3;
constexpr double hopeless = 0.04;

constexpr int closerLookFactor = 4;
constexpr int mostCloserLooks = 14;
constexpr int mostRefutedAlternatives = 3;
constexpr std::uint64_t nodesPerSolverMillisecond = 2000;
constexpr std::size_t hashBytes = std::size_t{4} << 20U;
constexpr std::size_t longestUnprovedLine = 7;
constexpr double firstPassShare = 0.6;

/// The stones that an opening rule governs, for records that name their rule but do not hold its steps.
int procedureStones(std::string rulesName) {
    for (char& letter : rulesName)
        letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
    for (const char* name : {"rif", "yamaguchi", "soosyrv", "taraguchi", "tarannikov", "sakata"}) {
        if (rulesName.find(name) != std::string::npos) return 5;
    }
    return rulesName.find("swap") != std::string::npos ? 3 : 0;
}

Score onePlyEarlier(Score score) {
    if (!engine::isDecisive(score)) return -score;
    return engine::isWin(score) ? 1 - score : -1 - score;
}

/// A position's value is that of the better of two things: the move played, whose value comes from the
/// next position and so has the benefit of hindsight, and the best of the others, which is searched.
class Reviewer {
public:
    Reviewer(const PlayedLine& line, const ReviewSettings& settings, std::stop_token stop, Progress progress)
        : moves_(line.moves), settings_(settings), stop_(std::move(stop)), progress_(std::move(progress)) {
        for (std::size_t index = 0; index < moves_.size(); ++index) {
            const PlayedLine::Move& move = moves_[index];
            Position after = move.before;
            after.force(move.action);
            const bool goesOn = index + 1 < moves_.size() &&
                                moves_[index + 1].before.board() == after.board() &&
                                moves_[index + 1].before.turn() == after.turn();
            studyOfMove_.push_back(studies_.size());
            studies_.push_back({move.before, move.action});
            if (!goesOn) studies_.push_back({after, std::nullopt});
        }
    }

    std::optional<Review> run() {
        std::vector<std::size_t> all(studies_.size());
        for (std::size_t index = 0; index < all.size(); ++index) all[index] = index;
        inParallel(all, false);
        for (std::vector<std::size_t> doubtful; !(doubtful = doubtfulStudies()).empty();)
            inParallel(doubtful, true);
        if (stop_.stop_requested()) return std::nullopt;
        Review result;
        for (std::size_t index = 0; index < moves_.size(); ++index) {
            result.push_back({moves_[index].node, moves_[index].before.moveCount() + 1, verdictOn(index)});
        }
        return result;
    }

private:
    /// Scores are the mover's.
    struct Study {
        Position position;
        std::optional<Action> played;
        std::optional<engine::ScoredLine> other;  ///< The best move that was not played.
        std::optional<ForcedWin> win;
        bool isClose = false;
        bool isLost = false;
        Score playedScore = -engine::infiniteScore;
        Score score = 0;

        [[nodiscard]] double loss() const {
            return engine::winChance(score) - engine::winChance(playedScore);
        }
        /// Passing over a five counts even if the game is still won.
        [[nodiscard]] bool missesWin() const {
            const bool skipsFive = win && win->kind == WinKind::Five && playedScore != engine::winIn(1);
            return skipsFive || (engine::isWin(score) && !engine::isWin(playedScore));
        }
    };

    void inParallel(const std::vector<std::size_t>& indices, bool closely) {
        std::atomic<std::size_t> next = 0;
        const auto work = [&](int /*thread*/) {
            engine::Solver solver;
            for (std::size_t at = next++; at < indices.size() && !stop_.stop_requested(); at = next++) {
                examine(studies_[indices[at]], solver, closely);
                const double share = closely ? (1 - firstPassShare) / mostCloserLooks
                                             : firstPassShare / static_cast<double>(indices.size());
                const double done = done_ += share;
                if (progress_) progress_(done);
            }
        };
        engine::runInParallel(settings_.threads, work, [&] { next = indices.size(); });
        passScoresBack();
    }

    void examine(Study& study, engine::Solver& solver, bool closely) const {
        study.isClose = closely;
        if (study.position.isOver()) return;
        engine::Limits limits{.nodes = settings_.nodes * (closely ? closerLookFactor : 1)};
        const std::chrono::milliseconds time(1 + *limits.nodes / nodesPerSolverMillisecond);
        if (!study.win) study.win = findWin(solver, study.position, time, stop_);
        if (study.win) return;
        // A win that the solver could not find from the position before may show from here.
        if (closely)
            study.isLost =
                solver.proveLoss(study.position, time, stop_).result == engine::Solution::Result::Win;
        if (study.played && study.played->isPlace()) limits.excluded.push_back(study.played->point());
        engine::Engine engine(hashBytes);
        // Before a move is blamed, what was better must stand up to the solver too.
        for (int refuted = 0; refuted <= mostRefutedAlternatives; ++refuted) {
            const engine::SearchResult result = engine.search(study.position, limits, stop_);
            study.other = result.lines.empty() ? std::nullopt : std::optional(result.lines.front());
            if (!closely || !study.other || engine::isDecisive(study.other->score)) return;
            const Point move = study.other->moves.front();
            const auto win = findWin(solver, withStone(study.position, move), time, stop_);
            if (!win) return;
            study.other->score = engine::lossIn(static_cast<int>(win->line.size()) + 1);
            limits.excluded.push_back(move);
            limits.nodes = settings_.nodes;
        }
    }

    void passScoresBack() {
        for (std::size_t index = studies_.size(); index-- > 0;) {
            Study& study = studies_[index];
            if (study.played) study.playedScore = onePlyEarlier(studies_[index + 1].score);
            // The first move of a proved win is winning, whether or not that is proved again after it.
            if (study.win && study.played == Action::place(study.position.turn(), study.win->line.front())) {
                study.playedScore = engine::winIn(static_cast<int>(study.win->line.size()));
            }
            study.score = std::max(study.playedScore, study.other ? study.other->score : engine::lossIn(2));
            if (study.isLost) study.score = std::min(study.score, engine::lossIn(engine::maxPly));
            if (study.win) study.score = engine::winIn(static_cast<int>(study.win->line.size()));
            if (const auto& outcome = study.position.outcome()) {
                const Score decided =
                    outcome->winner == study.position.turn() ? engine::winIn(0) : engine::lossIn(0);
                study.score = outcome->winner ? decided : 0;
            }
        }
    }

    /// The positions on either side of the costliest moves that have not had a closer look.
    std::vector<std::size_t> doubtfulStudies() {
        std::vector<std::size_t> suspects = studyOfMove_;
        std::erase_if(suspects, [&](std::size_t index) {
            return studies_[index].loss() < leastInaccuracy && !studies_[index].missesWin();
        });
        std::ranges::sort(suspects, std::greater{},
                          [&](std::size_t index) { return studies_[index].loss(); });
        std::vector<std::size_t> doubtful;
        for (const std::size_t suspect : suspects) {
            // A missed win is certain; what is in doubt is whether the move played wins too.
            for (const std::size_t index : {suspect, suspect + (studies_[suspect].missesWin() ? 1 : 0)}) {
                Study& study = studies_[index];
                if (study.isClose || study.win || closerLooks_ == mostCloserLooks ||
                    std::ssize(doubtful) == 2)
                    continue;
                study.isClose = true;
                ++closerLooks_;
                doubtful.push_back(index);
            }
        }
        return doubtful;
    }

    /// The best play from a position on.
    [[nodiscard]] std::vector<Point> lineFrom(std::size_t index) const {
        std::vector<Point> line;
        for (;; ++index) {
            const Study& study = studies_[index];
            const bool otherIsBest = study.other && study.other->score > study.playedScore;
            if (study.win || otherIsBest) {
                std::ranges::copy(study.win ? study.win->line : study.other->moves, std::back_inserter(line));
            }
            if (study.win || otherIsBest || !study.played || !study.played->isPlace()) return line;
            line.push_back(study.played->point());
        }
    }

    static bool isForcedBlock(const Study& study) {
        const engine::SearchBoard board(study.position);
        if (!board.has(opponent(board.turn()), engine::Threat::Five) ||
            board.has(board.turn(), engine::Threat::Five)) {
            return false;
        }
        const engine::Blocks blocks(board);
        return std::ranges::count(blocks, engine::toCell(study.played->point())) > 0 &&
               (blocks.end() - blocks.begin() == 1 || study.loss() < leastInaccuracy);
    }

    static Grade gradeOf(const Study& study) {
        if (study.missesWin()) return Grade::MissedWin;
        const double loss = study.loss();
        if (loss >= leastBlunder) return Grade::Blunder;
        if (engine::isLoss(study.playedScore))
            return loss >= leastInaccuracy ? Grade::Blunder : Grade::Mistake;
        if (loss >= leastInaccuracy) return loss >= leastMistake ? Grade::Mistake : Grade::Inaccuracy;
        // The solver's lines stop short of the five, which makes its wins look two plies quicker.
        const bool winsSlowly = engine::isWin(study.score) && study.score - study.playedScore > 2;
        return loss >= leastGood || winsSlowly ? Grade::Good : Grade::Best;
    }

    void explain(std::size_t index, Verdict& verdict) const {
        const Study& study = studies_[index];
        const std::size_t start = study.missesWin() ? index : index + 1;
        verdict.line = lineFrom(start);
        if (study.missesWin() || (engine::isLoss(study.playedScore) && !verdict.line.empty())) {
            verdict.reason = study.missesWin() ? Reason::MissesWin : Reason::AllowsWin;
            // Only the solver's line is whole, so only that can be named more closely.
            if (studies_[start].win) verdict.win = studies_[start].win->kind;
        } else if (engine::isLoss(study.playedScore)) {
            verdict.reason = Reason::Foul;
        } else {
            verdict.line.resize(std::min(verdict.line.size(), longestUnprovedLine));
        }
    }

    [[nodiscard]] Verdict verdictOn(std::size_t move) const {
        const std::size_t index = studyOfMove_[move];
        const Study& study = studies_[index];
        const Colour mover = study.position.turn();
        const auto blacks = [&](Score score) {
            return engine::winChance(mover == Colour::Black ? score : -score);
        };
        Verdict verdict{mover, blacks(study.score), blacks(study.playedScore)};
        if (const std::vector<Point> best = lineFrom(index); !best.empty()) verdict.best = best.front();
        if (moves_[move].isProcedure) {
            verdict.reason = Reason::Procedure;
        } else if (study.played->isPlace() && isForcedBlock(study)) {
            verdict.reason = Reason::ForcedBlock;
        } else if (engine::winChance(study.score) < hopeless) {
            verdict.reason = Reason::AlreadyLost;
        } else {
            verdict.grade = gradeOf(study);
        }
        if (verdict.grade == Grade::Best && study.played->isPlace()) verdict.best = study.played->point();
        if (verdict.isBad()) explain(index, verdict);
        return verdict;
    }

    const std::vector<PlayedLine::Move>& moves_;
    ReviewSettings settings_;
    std::stop_token stop_;
    Progress progress_;
    std::vector<Study> studies_;
    std::vector<std::size_t> studyOfMove_;
    int closerLooks_ = 0;
    std::atomic<double> done_ = 0;
};

}  // namespace

PlayedLine PlayedLine::of(const Record& record, std::span<const NodeId> line) {
    PlayedLine played;
    const int fixedStones = procedureStones(record.info.rulesName);
    Position position(record.rules);
    for (const NodeId id : line) {
        applySetUp(record.tree, id, position);
        const Action action = record.tree.action(id);
        if (position.isOver() || (action.isPlace() && !position.board().isEmpty(action.point()))) break;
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
    return Reviewer(line, settings, stop, progress).run();
}

}  // namespace gomoku::coach
