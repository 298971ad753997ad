#include "app/cli/match_journal.h"

#include <QCryptographicHash>
#include <QJsonArray>

#include "app/control/base/text.h"

namespace gomoku::cli {
namespace {

QString digestOf(const std::vector<match::Opening>& openings) {
    QCryptographicHash hash(QCryptographicHash::Sha256);
    for (const match::Opening& opening : openings)
        hash.addData(QByteArray::fromStdString(toText(opening) + '\n'));
    return QString::fromLatin1(hash.result().toHex());
}

template <typename ValueOf>
QJsonArray forBothSeats(const ValueOf& valueOf) {
    return {valueOf(Seat::First), valueOf(Seat::Second)};
}

}  // namespace

QJsonObject journalSettings(const MatchSetup& setup, const match::MatchPlan& plan) {
    const auto entrant = [&](Seat seat) {
        const Player& player = setup.entrants[seat];
        return player.engine ? player.engine->path : QString::number(*player.level);
    };
    const auto time = [&](Seat seat) { return static_cast<qint64>(setup.moveTime[seat].count()); };
    const auto threads = [&](Seat seat) { return setup.threads[seat].value_or(0); };
    return {
        {"command", "match"},
        {"A", entrant(Seat::First)},
        {"B", entrant(Seat::Second)},
        {"rule", toQString(toText(plan.rules.winRule))},
        {"size", toQString(toText(plan.rules.size))},
        {"opening", toQString(toText(plan.rules.opening))},
        {"openings", digestOf(plan.openings)},
        {"time", forBothSeats(time)},
        {"threads", forBothSeats(threads)},
        {"seed", QString::number(plan.seed)},
        {"sprt", plan.sprt ? QJsonArray{plan.sprt->lowerElo, plan.sprt->upperElo} : QJsonArray{}}};
}

QJsonObject journalResult(const match::PlayedGame& game) {
    const bool isFirstsWin = game.winner == game.colourOf[Seat::First];
    QJsonObject result{
        {"game", game.index + 1},
        {"winner", game.winner ? (isFirstsWin ? "A" : "B") : "draw"},
        {"ms", forBothSeats([&](Seat seat) { return game.time[seat].total.count(); })},
        {"moves", forBothSeats([&](Seat seat) { return game.time[seat].moves; })}};
    if (game.fault)
        result["forfeit"] = game.fault->kind == match::Fault::Kind::OutOfTime ? "time" : "fault";
    return result;
}

std::optional<match::PlayedGame> gameOfJournal(const QJsonObject& result) {
    const int number = result["game"].toInt();
    const QString winner = result["winner"].toString();
    if (number < 1 || (winner != "A" && winner != "B" && winner != "draw")) return std::nullopt;
    // The standing asks only whose colour won, not which colour that was.
    match::PlayedGame game{.index = number - 1, .colourOf = {{Colour::Black, Colour::White}}};
    if (winner != "draw") game.winner = game.colourOf[winner == "A" ? Seat::First : Seat::Second];
    if (result.contains("forfeit")) {
        using Kind = match::Fault::Kind;
        game.fault = match::Fault{result["forfeit"] == "time" ? Kind::OutOfTime : Kind::Crashed};
    }
    for (const Seat seat : seats) {
        const auto index = static_cast<qsizetype>(seat);
        const int moves = result["moves"][index].toInt(-1);
        if (moves < 0 || moves > 2 * maxSide * maxSide) return std::nullopt;
        game.time[seat] = {
            std::chrono::duration<double, std::milli>(result["ms"][index].toDouble()), moves};
    }
    return game;
}

}  // namespace gomoku::cli
