#pragma once

#include <QCoreApplication>

#include "app/control/base/files.h"
#include "app/control/engines/engine_log.h"
#include "app/control/play/player.h"
#include "core/game/record.h"
#include "core/match/match.h"

namespace gomoku {

/// Who plays a match, and how its games are kept: what the terminal and the window have in common.
struct MatchSetup {
    Q_DECLARE_TR_FUNCTIONS(MatchSetup)

public:
    Rules rules;
    Players entrants;  ///< Neither is a person.
    PerSeat<std::chrono::milliseconds> moveTime;
    std::chrono::milliseconds tolerance{2000};
    int games = 100;
    /// Where it is not given, a level has one and an engine chooses.
    PerSeat<std::optional<int>> threads;

    /// `log` may be null.
    [[nodiscard]] match::MatchPlan plan(const std::shared_ptr<EngineLog>& log = {}) const;

    [[nodiscard]] QString nameOf(Seat seat) const;

    [[nodiscard]] Record recordOf(const match::PlayedGame& game) const;

    /// Who lost `game` by a fault, and why.
    /// @pre `game.fault`
    [[nodiscard]] QString forfeitLine(const match::PlayedGame& game) const;
    [[nodiscard]] static QString scoreLine(const match::Tally& tally);
    [[nodiscard]] QString timeLine(const match::Standing& standing, Seat seat) const;
};

}  // namespace gomoku
