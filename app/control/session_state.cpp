#include "app/control/session_state.h"

#include <QCryptographicHash>
#include <QJsonArray>

namespace gomoku {
namespace {

QJsonArray toArray(const std::vector<int>& numbers) {
    QJsonArray array;
    for (const int number : numbers) array.append(number);
    return array;
}

std::vector<int> toNumbers(const QJsonValue& json) {
    std::vector<int> numbers;
    for (const QJsonValue value : json.toArray()) numbers.push_back(value.toInt());
    return numbers;
}

}  // namespace

SessionState SessionState::caughtUpWith(const Record& record, const QString& digest) const {
    SessionState state{.route = std::vector<int>(record.tree.mainLine().size() - 1, 0),
                       .mode = mode,
                       .clock = gameDigest.isEmpty() ? Clock() : clock,
                       .edited = record.tree.size() > 1 || record.tree.hasNotes(NodeId::Root),
                       .gameDigest = digest};
    const Game game(record);
    for (const Seat seat : seats) {
        const bool isAsBefore = !players[seat].isPerson() && players[seat].recordName() == game.nameOf(seat);
        state.players[seat] = isAsBefore ? players[seat] : Player::ofRecordName(game.nameOf(seat));
    }
    return state;
}

QJsonObject SessionState::toJson() const {
    QJsonObject json{{"cursor", toArray(route)},
                     {"line", toArray(lineRoute)},
                     {"players", QJsonArray{players[Seat::First].toJson(), players[Seat::Second].toJson()}},
                     {"mode", mode == Mode::Study ? "study" : "play"},
                     {"edited", edited},
                     {"unsaved", unsaved},
                     {"scored", scored},
                     {"gameDigest", gameDigest}};
    if (clock.isUsed()) {
        const auto left = [&](Seat seat) { return static_cast<qint64>(clock.left(seat, {}).count()); };
        json["clock"] = gomoku::toJson(clock.control());
        json["millisecondsLeft"] = QJsonArray{left(Seat::First), left(Seat::Second)};
    }
    if (source) json["source"] = source->toJson();
    return json;
}

SessionState SessionState::ofJson(const QJsonObject& json) {
    SessionState state{.route = toNumbers(json["cursor"]),
                       .lineRoute = toNumbers(json["line"]),
                       .mode = json["mode"] == "study" ? Mode::Study : Mode::Play,
                       .edited = json["edited"].toBool(),
                       .unsaved = json["unsaved"].toBool(),
                       .scored = json["scored"].toBool(),
                       .gameDigest = json["gameDigest"].toString()};
    PerSeat<Clock::Duration> left;
    for (const Seat seat : seats) {
        state.players[seat] = Player::ofJson(json["players"][static_cast<int>(seat)]).value_or(Player{});
        left[seat] = Clock::Duration(std::max(json["millisecondsLeft"][static_cast<int>(seat)].toInt(), 0));
    }
    state.clock = Clock(timeControlOfJson(json["clock"]), left);
    state.source = Source::ofJson(json["source"]);
    return state;
}

QString SessionState::digestOf(std::string_view sgf) {
    const QByteArrayView bytes(sgf.data(), std::ssize(sgf));
    return QString::fromLatin1(QCryptographicHash::hash(bytes, QCryptographicHash::Md5).toHex());
}

}  // namespace gomoku
