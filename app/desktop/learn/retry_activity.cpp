#include "app/desktop/learn/retry_activity.h"

#include "app/control/play/coach_words.h"
#include "app/control/play/words.h"

namespace gomoku {
namespace {

/// For a game that was not played against one of the levels.
constexpr int usualRetryLevel = 6;

}  // namespace

RetryActivity::RetryActivity(const Desk& desk) : PracticeActivity(desk), settings_(desk.settings) {
    card_->setTone(Card::Tone::Active);
    column().addWidget(card_);
    column().addStretch();

    add({.name = "tryAgain", .isAnywhere = true}, this,
        [this, &reviewed = desk.controller] { startBeforeMoveOf(reviewed.game()); });
    add({"retryUndo", QT_TR_NOOP("Take back"), MenuPlace{Menu::Game, 1}, "Ctrl+Z", "undo"}, &game(),
        &GameController::undo);
    add({"retryHint", QT_TR_NOOP("Hint"), MenuPlace{Menu::Game, 2}, "Ctrl+T", "hint"}, &game(),
        &GameController::findHint);
    connect(&game(), &GameController::changed, this, &RetryActivity::refresh);
    inEveryLanguage(card_, [this] { refresh(); });
}

void RetryActivity::startBeforeMoveOf(const Game& reviewed) {
    if (!reviewed.tree().action(reviewed.cursor()).isMove()) return;
    const Position before = positionBefore(reviewed.record(), reviewed.cursor());
    Rules rules = before.rules();
    rules.opening = OpeningRule::Free;
    start_ = Position(rules, before.board(), before.turn());
    const Player other = Player::ofRecordName(reviewed.info().players[opponent(before.turn())]);
    opponent_ = other.level ? other : Player{usualRetryLevel};
    emit wanted();
    startOver();
}

void RetryActivity::startOver() {
    Players players;
    players[opponent(start_.seatToAct())] = opponent_;
    game().setThinking(settings_.thinkingTime(), 1);
    game().open(Game(Record::ofPosition(start_)), players, Mode::Play);
}

void RetryActivity::refresh() {
    enable({"retryUndo"}, game().canUndo());
    enable({"retryHint"}, game().canHint());

    const Position& position = game().position();
    QString heading = tr("Try again");
    QString text = tr("You play %1 against %2. Your game stays as it was.")
                       .arg(Words::colour(start_.turn()), Words::player(opponent_));
    if (const auto& outcome = position.outcome()) {
        heading = outcome->winner == start_.turn() ? tr("You win!") : Words::result(outcome->winner);
        text = Words::reason(*outcome);
    } else if (const auto& hint = game().hint()) {
        text = CoachWords::hint(*hint, position);
    }
    card_->ask(heading, text,
               {{"backToReview", tr("Back to the review"), [this] { command("study").trigger(); }, true},
                {"startOver", tr("Start over"), [this] { startOver(); }}});
}

}  // namespace gomoku
