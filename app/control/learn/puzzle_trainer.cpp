#include "app/control/learn/puzzle_trainer.h"

#include "app/control/documents/opening.h"

namespace gomoku {
namespace {

using namespace std::chrono_literals;

constexpr auto timeToJudge = 1500ms;
constexpr auto timeToSolve = 10s;

/// The rest of the stored solution, if the game has kept to it.
std::vector<Point> restOfSolution(const coach::Puzzle& puzzle, const std::vector<Action>& history) {
    const std::vector<Point>& solution = puzzle.solution;
    if (history.size() >= solution.size() ||
        !std::ranges::equal(history, std::span(solution).first(history.size()), {}, &Action::point))
        return {};
    return {solution.begin() + std::ssize(history), solution.end()};
}

}  // namespace

PuzzleTrainer::PuzzleTrainer(GameController& controller, PuzzleBook& book, QObject* parent)
    : QObject(parent), controller_(controller), book_(book) {
    connect(&worker_, &Worker::failed, this, [this](const QString& message) {
        if (state_ == State::Judging) takeBack();
        emit failed(message);
    });
}

void PuzzleTrainer::reportProblems(const Result<>& result) {
    for (const QString& problem : book_.takeProblems()) emit failed(problem);
    if (!result) emit failed(result.error());
}

void PuzzleTrainer::resume() {
    if (hasStarted_ && index_ < std::ssize(book_.puzzles(set_))) {
        show(index_);
    } else {
        choose(hasStarted_ ? set_ : book_.lastSet());
    }
}

void PuzzleTrainer::choose(PuzzleSet set) {
    hasStarted_ = true;
    set_ = set;
    if (book_.puzzles(set).empty()) {
        index_ = 0;
        controller_.newGame({});
        enter(State::Empty);
    } else {
        show(book_.next(set, std::nullopt));
    }
    reportProblems(book_.setLastSet(set));
}

void PuzzleTrainer::openFile(const Source& source) {
    load(
        source.path,
        [source](const std::stop_token& stop) {
            return Opening::file(source, {.stop = stop}).map([](const Opened& opened) {
                return opened.games;
            });
        },
        true);
}

void PuzzleTrainer::openGames(const formats::Catalogue& games, const QString& path) {
    load(
        path, [games](const std::stop_token& /*stop*/) { return games; }, false);
}

void PuzzleTrainer::load(const QString& path, const ReadGames& read, bool makesRemarks) {
    struct Loaded {
        std::vector<coach::Puzzle> puzzles;
        QStringList remarks;
    };
    if (state_ == State::Judging) takeBack();
    const QString name = Files::shortNameOf(path);
    const auto work = [read, name](const std::stop_token& stop) {
        return read(stop).map([&](const formats::Catalogue& games) {
            return Loaded{PuzzleBook::puzzlesIn(games, stop), Opening::remarksOn(games, name)};
        });
    };
    worker_.start(work, [this, name, makesRemarks](Result<Loaded> loaded) {
        if (!loaded) {
            emit failed(loaded.error());
        } else if (loaded->puzzles.empty()) {
            emit failed(tr("%1 holds no unfinished position to solve.").arg(name));
        } else {
            book_.setFile(std::move(loaded->puzzles));
            choose(PuzzleSet::File);
            if (makesRemarks && !loaded->remarks.isEmpty()) emit remarked(loaded->remarks);
        }
    });
}

void PuzzleTrainer::show(int index) {
    index_ = index;
    puzzle_ = book_.puzzles(set_).at(index);
    noted_ = false;
    controller_.open(Game(Record::ofPosition(puzzle_.position)), {}, Mode::Play);
    enter(State::Solving);
}

void PuzzleTrainer::next() {
    if (state_ == State::Empty) return;
    const bool lessonsAreDone =
        set_ == PuzzleSet::Lessons && book_.solvedCount(set_) == std::ssize(book_.puzzles(set_));
    if (lessonsAreDone && index_ + 1 == std::ssize(book_.puzzles(set_))) {
        choose(PuzzleSet::Freestyle);
    } else {
        show(book_.next(set_, index_));
    }
}

void PuzzleTrainer::putAway() {
    enter(State::Empty);
}

void PuzzleTrainer::enter(State state) {
    worker_.cancel();
    state_ = state;
    shownLine_.clear();
    foundNoWin_ = false;
    emit changed();
}

/// Only the first outcome counts: a puzzle that was failed is not solved by trying again at once.
void PuzzleTrainer::note(bool solvedAlone) {
    if (noted_) return;
    noted_ = true;
    solvedAlone_ = solvedAlone;
    reportProblems(book_.note(puzzle_, solvedAlone));
}

void PuzzleTrainer::attempt(Point point) {
    if (state_ != State::Solving) return;
    const NodeId before = controller_.game().cursor();
    controller_.place(point);
    if (controller_.game().cursor() == before) return;
    if (const auto& outcome = controller_.position().outcome()) {
        const bool isWon = outcome->winner == puzzle_.position.turn();
        answer_ = {};
        note(isWon);
        enter(isWon ? State::Solved : State::Refuted);
        return;
    }
    // A defender with only fouls left has passed already.
    const bool mustReply = controller_.position().turn() != puzzle_.position.turn();
    enter(mustReply ? State::Judging : State::Solving);
    if (!mustReply) return;
    const auto work = [position = controller_.position()](const std::stop_token& stop) {
        return coach::answer(position, timeToJudge, stop);
    };
    worker_.start(work, [this](const coach::Answer& answer) {
        answer_ = answer;
        if (answer.reply) controller_.place(*answer.reply);
        if (!answer.stillWins) note(false);
        enter(answer.stillWins ? State::Solving : State::Refuted);
    });
}

void PuzzleTrainer::takeBack() {
    if (state_ == State::Empty || !controller_.game().canUndo()) return;
    const Game& game = controller_.game();
    const std::size_t moves = game.position().turn() == puzzle_.position.turn() ? 2 : 1;
    controller_.takeBackTo(game.line()[game.depth() - std::min(moves, game.depth())]);
    enter(State::Solving);
}

void PuzzleTrainer::help(bool whole) {
    if (state_ == State::Refuted) takeBack();
    if (state_ != State::Solving) return;
    const auto work = [position = controller_.position(),
                       rest = restOfSolution(puzzle_, controller_.game().history())](
                          const std::stop_token& stop) {
        return rest.empty() ? engine::Solver().solve(position, engine::SolveMode::Vct, timeToSolve, stop).line
                            : rest;
    };
    worker_.start(work, [this, whole](std::vector<Point> line) {
        foundNoWin_ = line.empty();
        if (!foundNoWin_) note(false);
        if (!foundNoWin_ && !whole) line.resize(1);
        shownLine_ = std::move(line);
        showsSolution_ = whole;
        emit changed();
    });
}

}  // namespace gomoku
