#pragma once

#include "app/control/play/player.h"
#include "core/game/clock.h"
#include "core/game/game.h"
#include "core/rules/named_opening.h"

namespace gomoku {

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

    struct Start {
        Game game;
        Players players;
    };
    /// A game dated today, with the colours drawn if that is asked for.
    [[nodiscard]] Start begin() const;

    [[nodiscard]] QJsonObject toJson() const;

    /// Whatever is missing or impossible in `json` is as at the first launch.
    [[nodiscard]] static GameSetup ofJson(const QJsonObject& json);

    friend bool operator==(const GameSetup&, const GameSetup&) = default;
};

}  // namespace gomoku
