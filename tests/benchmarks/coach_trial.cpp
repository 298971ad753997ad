/// Whether the coach gives one answer. `gomoku-coach-trial FILE FIRST COUNT` takes so many games
/// from a file, and by turns as many between low levels, and prints its counts after each.

#include <ctime>
#include <fstream>
#include <iostream>
#include <map>
#include <sstream>

#include "core/coach/grading.h"
#include "core/formats/read.h"
#include "core/formats/write.h"
#include "core/rules/text.h"
#include "tests/benchmarks/mistake_trial.h"

namespace gomoku::test {
namespace {

constexpr std::chrono::duration<double> solversTime{3};
constexpr double mostUnexplainedSwing = 0.16;

double processorSeconds() {
    return static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

class CoachTrial {
public:
    void add(const Record& record, coach::PlayedLine::Origin origin) {
        // A judge's answers depend on the stones alone, so sharing one only saves time.
        coach::Judge judge;
        const coach::PlayedLine line =
            coach::PlayedLine::of(record, record.tree.mainLine(), origin);
        const coach::Review review = timedReview(line, judge);
        for (std::size_t index = 0; index < review.size(); ++index) {
            const coach::PlayedLine::Move& move = line.moves[index];
            const coach::Verdict& verdict = review[index].verdict;
            if (index > 0 && !move.isProcedure)
                checkGraph(move.before, review[index - 1].verdict, verdict);
            const bool namesMove = verdict.isBad() || verdict.isLineInstead() ||
                                   verdict.reason == coach::Verdict::Reason::DeepLoss;
            if (!namesMove || !verdict.best) continue;
            checkRecommendation(judge, move.before, verdict);
            checkMistake(judge, move.before, verdict);
        }
        if (const coach::ReviewedMove* turning = coach::turningPoint(review))
            checkAnswer(judge, line.moves[turning - review.data()].before);
    }

    void print() const {
        for (const auto& [what, counts] : counts_)
            std::cout << what << ' ' << counts.first << '/' << counts.second << ", ";
        std::cout << games_ << " games of " << moves_ << " moves reviewed in " << seconds_ << " s\n"
                  << std::flush;
    }

private:
    coach::Review timedReview(const coach::PlayedLine& line, coach::Judge& judge) {
        const auto start = std::chrono::steady_clock::now();
        const double startSeconds = processorSeconds();
        coach::Review review = coach::review(line, judge, 1).value();
        const double seconds = processorSeconds() - startSeconds;
        const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start;
        if (seconds > 0) slowdown_ = std::max(elapsed.count() / seconds, 1.0);
        ++games_;
        moves_ += review.size();
        seconds_ += seconds;
        std::cout << review.size() << " moves in " << seconds << " s\n";
        return review;
    }

    /// On a busy machine the solver gets longer, so that it does as much work.
    [[nodiscard]] std::chrono::milliseconds time() const {
        return std::chrono::duration_cast<std::chrono::milliseconds>(solversTime * slowdown_);
    }

    [[nodiscard]] bool isRefuted(const Position& position, const std::vector<Point>& line) const {
        const Position after = coach::withStones(position, line);
        return engine::Solver().solveFor(after.turn(), after, time()).isWin();
    }

    void count(const std::string& what, bool isRight, const Position& position, Point move) {
        counts_[what].first += isRight ? 1 : 0;
        ++counts_[what].second;
        if (isRight) return;
        std::cout << "Not among " << what << ": " << toText(move) << ", "
                  << toText(position.rules().winRule) << ", " << formats::writePosition(position)
                  << '\n';
    }

    /// No move gains chances, and none loses many without a reason.
    void checkGraph(const Position& position, const coach::Verdict& last,
                    const coach::Verdict& verdict) {
        const double swing =
            (verdict.chance - last.chance) * (verdict.mover == Colour::Black ? 1 : -1);
        const bool isExplained =
            verdict.isBad() || verdict.reason == coach::Verdict::Reason::DeepLoss;
        count("steps explained", swing < 0.01 && (isExplained || -swing < mostUnexplainedSwing),
              position, verdict.best.value_or(Point{}));
    }

    void checkRecommendation(coach::Judge& judge, const Position& position,
                             const coach::Verdict& verdict) {
        const Point best = *verdict.best;
        const coach::Verdict retried =
            coach::gradeRetry(judge, position, position.actionAt(best), position, verdict);
        count("accepted by Try again", !retried.isBad(), position, best);
        count("tried again without a remark", retried.reason != coach::Verdict::Reason::DeepLoss,
              position, best);
        if (verdict.wasHopeless() || verdict.moversChanceBefore() == 1) return;
        if (judge.holds(position, best)) {
            count("said to hold and unrefuted", !isRefuted(position, {best}), position, best);
        } else if (verdict.moversChance() == 0) {
            count("other defences unrefuted", !isRefuted(position, {best}), position, best);
        }
    }

    void checkMistake(coach::Judge& judge, const Position& position,
                      const coach::Verdict& verdict) {
        const std::optional<coach::Puzzle> puzzle = coach::puzzleFrom(judge, {position, verdict});
        if (!puzzle) return;
        const bool isAccepted = coach::checkMove(judge, *puzzle, position, *verdict.best).isRight();
        count("accepted by My mistakes", isAccepted && MistakeTrial::acceptsSolution(*puzzle),
              position, *verdict.best);
        checkSolution(*puzzle);
    }

    /// As on a problem sheet.
    void checkAnswer(coach::Judge& judge, const Position& position) {
        if (const auto puzzle = coach::proved(judge, coach::Puzzle::at(position)))
            checkSolution(*puzzle);
    }

    void checkSolution(const coach::Puzzle& puzzle) {
        const Position& position = puzzle.position;
        const Point first = puzzle.solution.front();
        const Position next = coach::withStone(position, first);
        engine::Solver solver;
        const bool isProved =
            puzzle.goal == coach::Goal::Defend
                ? solver.solveFor(next.turn(), coach::withStones(position, puzzle.solution), time())
                      .isRuledOut()
                : next.isOver() || solver.solveFor(position.turn(), next, time()).isWin();
        count(puzzle.goal == coach::Goal::Win ? "wins confirmed" : "defences confirmed", isProved,
              position, first);
    }

    std::map<std::string, std::pair<int, int>> counts_;
    int games_ = 0;
    std::size_t moves_ = 0;
    double seconds_ = 0;
    double slowdown_ = 1;
};

int runTrial(const std::vector<std::string>& arguments) {
    const int first = arguments.size() == 3 ? parseNumber(arguments[1]).value_or(-1) : -1;
    const int count = arguments.size() == 3 ? parseNumber(arguments[2]).value_or(-1) : -1;
    if (first < 0 || count < 0) {
        std::cerr << "Usage: gomoku-coach-trial FILE FIRST COUNT\n";
        return 2;
    }
    std::ostringstream bytes;
    bytes << std::ifstream(arguments[0], std::ios::binary).rdbuf();
    const auto read = formats::readRecords(bytes.str());
    if (!read || std::ssize(read->records) - first < count) {
        std::cerr << arguments[0] << " does not hold those games.\n";
        return 1;
    }
    CoachTrial trial;
    for (int index = first; index < first + count; ++index) {
        trial.add(read->records[index], coach::PlayedLine::Origin::Elsewhere);
        trial.add(beginnersGame(index), coach::PlayedLine::Origin::PlayedHere);
        trial.print();
    }
    return 0;
}

}  // namespace
}  // namespace gomoku::test

int main(int argc, char** argv) try {
    return gomoku::test::runTrial({argv + 1, argv + argc});
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
