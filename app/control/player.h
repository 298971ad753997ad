#pragma once

#include <optional>

#include <QJsonObject>
#include <QString>

#include "core/game/record.h"

namespace gomoku {

/// Who fills a seat.
struct Player {
    /// The computer's level; nothing for a person.
    std::optional<int> level;

    [[nodiscard]] bool isPerson() const { return !level; }

    /// "human", or a level's number, as in options and settings.
    [[nodiscard]] QString code() const;
    [[nodiscard]] static std::optional<Player> ofCode(const QString& code);

    /// The name that a record gives the computer. It is the same in every language.
    [[nodiscard]] std::string recordName() const;
    [[nodiscard]] static Player ofRecordName(const std::string& name);

    friend bool operator==(const Player&, const Player&) = default;
};

using Players = PerSeat<Player>;

/// The one seat that a person holds, if the computer holds the other.
[[nodiscard]] std::optional<Seat> lonePerson(const Players& players);

/// What the New game dialog asks.
struct GameSetup {
    Rules rules;
    Players players;
    PerSeat<QString> names;
    bool drawForColours = false;

    /// A person as Black against level 2.
    [[nodiscard]] static GameSetup firstLaunch();

    [[nodiscard]] QJsonObject toJson() const;

    /// Whatever is missing or impossible in `json` is as at the first launch.
    [[nodiscard]] static GameSetup ofJson(const QJsonObject& json);

    friend bool operator==(const GameSetup&, const GameSetup&) = default;
};

}  // namespace gomoku
