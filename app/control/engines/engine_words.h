#pragma once

#include <QCoreApplication>
#include <QString>

#include "app/control/play/engine_program.h"
#include "core/match/player.h"

namespace gomoku {

/// What has gone wrong with another engine, in the current language.
struct EngineWords {
    Q_DECLARE_TR_FUNCTIONS(EngineWords)

public:
    [[nodiscard]] static QString fault(const match::Fault& fault);
    [[nodiscard]] static QString engineFailed(const EngineProgram& engine,
                                              const match::Fault& fault);
};

}  // namespace gomoku
