#pragma once

#include <optional>

#include <QJsonObject>
#include <QString>

#include "app/control/engines/engine_program.h"
#include "core/game/clock.h"
#include "core/game/record.h"
#include "core/rules/named_opening.h"

namespace gomoku {

/// Who fills a seat: the built-in engine at a level, another engine, or else a person.
struct Player {
    std::optional<int> level;
    std::optional<EngineProgram> engine;

    [[nodiscard]] bool isPerson() const { return !level && !engine; }

    /// "human", a level's number, or the path of an engine that can be run.
    [[nodiscard]] static std::optional<Player> ofOption(const QString& text);

    [[nodiscard]] QJsonValue toJson() const;
    [[nodiscard]] static std::optional<Player> ofJson(const QJsonValue& json);

    /// The name that a record gives a computer player. It is the same in every language.
    [[nodiscard]] std::string recordName() const;
    [[nodiscard]] static bool isComputersName(const std::string& name);

    /// A level, or else a person: no record can make us start a program.
    [[nodiscard]] static Player ofRecordName(const std::string& name);

    friend bool operator==(const Player&, const Player&) = default;
};

using Players = PerSeat<Player>;

/// The one seat that a person holds, if the computer holds the other.
[[nodiscard]] std::optional<Seat> lonePerson(const Players& players);

[[nodiscard]] QJsonObject toJson(const TimeControl& control);
[[nodiscard]] TimeControl timeControlOfJson(const QJsonValue& json);

/// What the New game dialog asks.
struct GameSetup {
    Rules rules;
    Players players;
    PerSeat<QString> names;
    bool drawForColours = false;
    TimeControl timeControl;
    std::optional<NamedOpening> start;

    /// A person as Black against level 2.
    [[nodiscard]] static GameSetup firstLaunch();

    /// The record to begin with, without its players; nothing if the rules do not allow `start`.
    [[nodiscard]] std::optional<Record> firstRecord() const;

    [[nodiscard]] QJsonObject toJson() const;

    /// Whatever is missing or impossible in `json` is as at the first launch.
    [[nodiscard]] static GameSetup ofJson(const QJsonObject& json);

    friend bool operator==(const GameSetup&, const GameSetup&) = default;
};

}  // namespace gomoku
