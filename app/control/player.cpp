#include "app/control/player.h"

#include "core/engine/levels.h"

namespace gomoku {
namespace {

constexpr std::string_view computerName = "Gomoku level ";

QString keyOf(Seat seat) {
    return seat == Seat::First ? "first" : "second";
}

}  // namespace

QString Player::code() const {
    return level ? QString::number(*level) : "human";
}

std::optional<Player> Player::ofCode(const QString& code) {
    if (code == "human") return Player{};
    const int number = code.toInt();
    if (number < engine::lowestLevel || number > engine::highestLevel) return std::nullopt;
    return Player{number};
}

std::string Player::recordName() const {
    return level ? std::string(computerName) + std::to_string(*level) : "";
}

Player Player::ofRecordName(const std::string& name) {
    if (!name.starts_with(computerName)) return {};
    return ofCode(QString::fromStdString(name.substr(computerName.size()))).value_or(Player{});
}

std::optional<Seat> lonePerson(const Players& players) {
    for (const Seat seat : seats) {
        if (players[seat].isPerson() && !players[opponent(seat)].isPerson()) return seat;
    }
    return std::nullopt;
}

GameSetup GameSetup::firstLaunch() {
    return {.players = {{Player{}, Player{2}}}};
}

QJsonObject GameSetup::toJson() const {
    QJsonObject json{{"size", QString::fromStdString(toText(rules.size))},
                     {"win", rules.winLength},
                     {"rule", QString::fromStdString(std::string(toText(rules.winRule)))},
                     {"foulLoses", rules.foulPolicy == FoulPolicy::Lose},
                     {"drawForColours", drawForColours}};
    for (const Seat seat : seats)
        json[keyOf(seat)] = QJsonObject{{"player", players[seat].code()}, {"name", names[seat]}};
    return json;
}

GameSetup GameSetup::ofJson(const QJsonObject& json) {
    GameSetup setup = firstLaunch();
    const Rules rules{parseSize(json["size"].toString().toStdString()).value_or(Size{}), json["win"].toInt(5),
                      parseWinRule(json["rule"].toString().toStdString()).value_or(WinRule::Freestyle),
                      json["foulLoses"].toBool() ? FoulPolicy::Lose : FoulPolicy::Refuse};
    if (!rules.error()) setup.rules = rules;
    setup.drawForColours = json["drawForColours"].toBool();
    for (const Seat seat : seats) {
        const QJsonValue entry = json[keyOf(seat)];
        setup.players[seat] = Player::ofCode(entry["player"].toString()).value_or(setup.players[seat]);
        setup.names[seat] = entry["name"].toString();
    }
    return setup;
}

}  // namespace gomoku
