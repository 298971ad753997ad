#pragma once

#include <QObject>

#include "app/control/game_controller.h"
#include "app/control/learn/puzzle_book.h"

namespace gomoku {

/// Sets puzzles, judges each move, and defends. It plays on a controller that no session saves.
class PuzzleTrainer : public QObject {
    Q_OBJECT

public:
    enum class State : std::uint8_t { Empty, Solving, Judging, Refuted, Solved };

    PuzzleTrainer(GameController& controller, PuzzleBook& book, QObject* parent = nullptr);

    [[nodiscard]] State state() const { return state_; }
    [[nodiscard]] bool hasStarted() const { return hasStarted_; }
    [[nodiscard]] bool isUnderWay() const { return controller_.game().canUndo(); }
    [[nodiscard]] PuzzleSet set() const { return set_; }
    [[nodiscard]] int index() const { return index_; }

    /// @pre `state() != State::Empty`
    [[nodiscard]] const coach::Puzzle& puzzle() const { return puzzle_; }
    [[nodiscard]] const coach::Answer& lastAnswer() const { return answer_; }
    [[nodiscard]] bool hadHelp() const { return noted_ && !solvedAlone_; }

    /// What is shown of the win from here: nothing, its first move, or all of it.
    [[nodiscard]] const std::vector<Point>& shownLine() const { return shownLine_; }
    [[nodiscard]] bool showsSolution() const { return showsSolution_; }
    /// Whether help was asked for, and no win could be found to give.
    [[nodiscard]] bool foundNoWin() const { return foundNoWin_; }

    /// Goes on where the user left off.
    void resume();
    void choose(PuzzleSet set);
    void openFile(const Source& source);
    /// For a file that has been read already.
    void openGames(const formats::Catalogue& games, const QString& path);
    void show(int index);
    void next();

    /// Drops any work, before the controller is used for something else.
    void putAway();

    void attempt(Point point);

    /// Takes back the user's last move and the reply to it.
    void takeBack();
    void showHint() { help(false); }
    void showSolution() { help(true); }

signals:
    void changed();
    /// See `Opened::remarks`.
    void remarked(const QStringList& remarks);
    void failed(const QString& message);

private:
    using ReadGames = std::function<Result<formats::Catalogue>(const std::stop_token&)>;

    void load(const QString& path, const ReadGames& read, bool makesRemarks);
    void help(bool whole);
    void note(bool solvedAlone);
    void enter(State state);
    void reportProblems(const Result<>& result);

    GameController& controller_;
    PuzzleBook& book_;
    State state_ = State::Empty;
    PuzzleSet set_ = PuzzleSet::Lessons;
    int index_ = 0;
    bool hasStarted_ = false;
    coach::Puzzle puzzle_;
    coach::Answer answer_;
    std::vector<Point> shownLine_;
    bool showsSolution_ = false;
    bool foundNoWin_ = false;
    bool noted_ = false;
    bool solvedAlone_ = false;
    Worker worker_;
};

}  // namespace gomoku
