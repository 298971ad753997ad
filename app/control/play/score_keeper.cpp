#include "app/control/play/score_keeper.h"

namespace gomoku {

void ScoreKeeper::watch(const LiveGame& game) {
    if (game_) game_->disconnect(this);
    game_ = &game;
    connect(&game, &LiveGame::resultCounted, this,
            [this](const Position& end) { enter(&Scoreboard::add, end); });
    connect(&game, &LiveGame::resultWithdrawn, this,
            [this](const Position& end) { enter(&Scoreboard::retract, end); });
}

void ScoreKeeper::enter(Entry entry, const Position& end) {
    const std::optional<Seat> person = game_->loneLocalSeat();
    if (!person) return;
    const std::optional<int> level = game_->players()[opponent(*person)].level;
    if (!level) return;

    using enum Scoreboard::GameResult;
    Scoreboard::GameResult result = Draw;
    if (const std::optional<Colour> winner = end.outcome()->winner) {
        result = winner == end.colourOf(*person) ? Win : Loss;
    }
    const Result<> entered = (scoreboard_.*entry)(*level, result);
    if (!entered) emit failed(entered.error());
    emit changed();
}

}  // namespace gomoku
