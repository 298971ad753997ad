#include "app/control/player.h"

#include <algorithm>

#include "core/engine/levels.h"

namespace gomoku {
namespace {

constexpr std::string_view levelName = "Gomoku level ";
constexpr std::string_view engineSuffix = " (engine)";

QString keyOf(Seat seat) {
    return seat == Seat::First ? "first" : "second";
}

std::optional<Player> personOrLevel(const QString& text) {
    if (text == "human") return Player{};
    const int number = text.toInt();
    if (number < engine::lowestLevel || number > engine::highestLevel) return std::nullopt;
    return Player{number};
}

QString nameOf(auto value) {
    return QString::fromStdString(std::string(toText(value)));
}

}  // namespace

std::optional<Player> Player::ofOption(const QString& text) {
    if (auto player = personOrLevel(text)) return player;
    const auto program = EngineProgram::find(text);
    return program ? std::optional(Player{.engine = program}) : std::nullopt;
}

QJsonValue Player::toJson() const {
    if (engine) return engine->toJson();
    return level ? QString::number(*level) : "human";
}

std::optional<Player> Player::ofJson(const QJsonValue& json) {
    if (const auto program = EngineProgram::ofJson(json)) return Player{.engine = program};
    return personOrLevel(json.toString());
}

std::string Player::recordName() const {
    if (engine) return engine->name().toStdString().append(engineSuffix);
    return level ? std::string(levelName) + std::to_string(*level) : "";
}

bool Player::isComputersName(const std::string& name) {
    return ofRecordName(name).level || name.ends_with(engineSuffix);
}

Player Player::ofRecordName(const std::string& name) {
    if (!name.starts_with(levelName)) return {};
    return personOrLevel(QString::fromStdString(name.substr(levelName.size()))).value_or(Player{});
}

std::optional<Seat> lonePerson(const Players& players) {
    for (const Seat seat : seats) {
        if (players[seat].isPerson() && !players[opponent(seat)].isPerson()) return seat;
    }
    return std::nullopt;
}

QJsonObject toJson(const TimeControl& control) {
    if (control.kind == TimeControl::Kind::None) return {};
    return {{control.kind == TimeControl::Kind::PerMove ? "perMove" : "perGame",
             static_cast<int>(control.time.count())},
            {"increment", static_cast<int>(control.increment.count())}};
}

TimeControl timeControlOfJson(const QJsonValue& json) {
    using std::chrono::seconds;
    if (const int time = json["perMove"].toInt(); time > 0)
        return {TimeControl::Kind::PerMove, seconds(time)};
    if (const int time = json["perGame"].toInt(); time > 0) {
        return {TimeControl::Kind::PerGame, seconds(time), seconds(std::max(json["increment"].toInt(), 0))};
    }
    return {};
}

GameSetup GameSetup::firstLaunch() {
    return {.players = {{Player{}, Player{2}}}};
}

std::optional<Record> GameSetup::firstRecord() const {
    return start ? Record::startingWith(rules, start->stones(rules.size)) : Record{.rules = rules};
}

QJsonObject GameSetup::toJson() const {
    QJsonObject json{{"size", nameOf(rules.size)},
                     {"win", rules.winLength},
                     {"rule", nameOf(rules.winRule)},
                     {"foulLoses", rules.foulPolicy == FoulPolicy::Lose},
                     {"opening", nameOf(rules.opening)},
                     {"start", start ? QString::fromStdString(start->code()) : QString()},
                     {"clock", gomoku::toJson(timeControl)},
                     {"drawForColours", drawForColours}};
    for (const Seat seat : seats)
        json[keyOf(seat)] = QJsonObject{{"player", players[seat].toJson()}, {"name", names[seat]}};
    return json;
}

GameSetup GameSetup::ofJson(const QJsonObject& json) {
    GameSetup setup = firstLaunch();
    const auto text = [&](const char* key) { return json[key].toString().toStdString(); };
    const Rules rules{parseSize(text("size")).value_or(Size{}), json["win"].toInt(5),
                      parseWinRule(text("rule")).value_or(WinRule::Freestyle),
                      json["foulLoses"].toBool() ? FoulPolicy::Lose : FoulPolicy::Refuse,
                      parseOpeningRule(text("opening")).value_or(OpeningRule::Free)};
    if (!rules.error()) setup.rules = rules;
    for (int index = 0; index < NamedOpening::count; ++index) {
        if (NamedOpening(index).code() == text("start")) setup.start = NamedOpening(index);
    }
    setup.timeControl = timeControlOfJson(json["clock"]);
    setup.drawForColours = json["drawForColours"].toBool();
    for (const Seat seat : seats) {
        const QJsonValue entry = json[keyOf(seat)];
        setup.players[seat] = Player::ofJson(entry["player"]).value_or(setup.players[seat]);
        setup.names[seat] = entry["name"].toString();
    }
    return setup;
}

}  // namespace gomoku
