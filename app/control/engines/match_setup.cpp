#include "app/control/engines/match_setup.h"

#include "app/control/engines/engine_words.h"
#include "app/control/engines/process_player.h"
#include "app/control/play/words.h"

namespace gomoku {

match::MatchPlan MatchSetup::plan(const std::shared_ptr<EngineLog>& log) const {
    match::MatchPlan made{.rules = rules, .games = games};
    for (const Seat seat : seats) {
        const ProcessPlayer::Timing timing{moveTime[seat], tolerance};
        made.players[seat] = [player = entrants[seat], timing, count = threads[seat],
                              log](std::uint64_t seed) -> std::unique_ptr<match::Player> {
            if (player.level) {
                return std::make_unique<match::LevelPlayer>(
                    engine::MoveRequest{.level = *player.level,
                                        .time = timing.move,
                                        .threads = count.value_or(1),
                                        .seed = seed});
            }
            auto entrant = std::make_unique<ProcessPlayer>(*player.engine, timing, seed, log);
            entrant->setThreads(count);
            return entrant;
        };
    }
    return made;
}

QString MatchSetup::nameOf(Seat seat) const {
    return Words::player(entrants[seat]);
}

Record MatchSetup::recordOf(const match::PlayedGame& game) const {
    Record record = Record::ofMoves(rules, game.actions);
    for (const Seat seat : seats)
        record.info.players[game.colourOf[seat]] = entrants[seat].recordName();
    record.info.round = std::to_string(game.index + 1);
    record.info.result = {game.winner, {}};
    if (game.fault) {
        record.info.result->how = game.fault->kind == match::Fault::Kind::OutOfTime ? "T" : "F";
        record.tree.editNotes(record.tree.mainLine().back()).comment =
            EngineWords::fault(*game.fault).toStdString();
    }
    return record;
}

QString MatchSetup::forfeitLine(const match::PlayedGame& game) const {
    const Seat loser = game.winner == game.colourOf[Seat::First] ? Seat::Second : Seat::First;
    return tr("%1 forfeits game %2. %3")
        .arg(nameOf(loser), QString::number(game.index + 1), EngineWords::fault(*game.fault));
}

QString MatchSetup::scoreLine(const match::Tally& tally) {
    return tr("won %1, lost %2, drawn %3: %4%, Elo %5 ± %6")
        .arg(tally.wins)
        .arg(tally.losses)
        .arg(tally.draws)
        .arg(100 * tally.score(), 0, 'f', 1)
        .arg(qRound(tally.elo()))
        .arg(qRound(tally.margin()));
}

QString MatchSetup::timeLine(const match::Standing& standing, Seat seat) const {
    return tr("%1: %2 ms a move; time forfeits (not scored): %3; other faults: %4")
        .arg(nameOf(seat), QString::number(standing.time[seat].meanMilliseconds(), 'f', 1),
             QString::number(standing.timeForfeits[seat]),
             QString::number(standing.otherFaults[seat]));
}

}  // namespace gomoku
