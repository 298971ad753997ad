#include "app/control/play/score_keeper.h"

#include <utility>

namespace gomoku {

ScoreKeeper::ScoreKeeper(const GameController& controller, const QString& path)
    : controller_(controller), scoreboard_(path), revision_(controller.revision()) {
    connect(&controller, &GameController::changed, this, &ScoreKeeper::followGame);
    connect(&controller, &GameController::played, this, &ScoreKeeper::count);
}

void ScoreKeeper::takeUp(bool isDone, bool hasBegun) {
    isDone_ = isDone;
    hasBegun_ = hasBegun;
    players_ = controller_.players();
    revision_ = controller_.revision();
}

/// A game says nothing about the level once a seat has changed hands, or it has been edited in Study.
void ScoreKeeper::followGame() {
    const bool hasNewPlayers = std::exchange(players_, controller_.players()) != controller_.players();
    if (hasNewPlayers && hasBegun_ && controller_.game().tree().size() > 1) isDone_ = true;
    if (std::exchange(revision_, controller_.revision()) == controller_.revision()) return;
    hasBegun_ = true;
    if (controller_.mode() == Mode::Study) isDone_ = true;
}

void ScoreKeeper::count() {
    const Position& position = controller_.position();
    const auto person = lonePerson(players_);
    const auto level = person ? players_[opponent(*person)].level : std::nullopt;
    if (!position.isOver() || !level || std::exchange(isDone_, true)) return;
    using GameResult = Scoreboard::GameResult;
    const auto winner = position.outcome()->winner;
    const GameResult unlessDrawn = winner == position.colourOf(*person) ? GameResult::Win : GameResult::Loss;
    const auto added = scoreboard_.add(*level, winner ? unlessDrawn : GameResult::Draw);
    if (!added) emit failed(added.error());
    emit changed();
}

}  // namespace gomoku
