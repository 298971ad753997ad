#pragma once

#include <set>

#include <QCoreApplication>
#include <QString>

#include "app/control/engines/engine_program.h"
#include "core/formats/write.h"
#include "core/match/entrant.h"

namespace gomoku {

/// The core's errors as sentences in the current language.
struct ErrorWords {
    Q_DECLARE_TR_FUNCTIONS(ErrorWords)

public:
    /// Names `source`, the place and the cause.
    [[nodiscard]] static QString readError(const formats::ReadError& error, const QString& source);
    [[nodiscard]] static QString rulesError(RulesError error);

    /// What a format cannot hold, as one sentence.
    [[nodiscard]] static QString losses(const std::set<formats::Loss>& losses);
    [[nodiscard]] static QString fault(const match::Fault& fault);
    [[nodiscard]] static QString engineFailed(const EngineProgram& engine, const match::Fault& fault);

private:
    static QString cause(const formats::ReadError& error);
    static QString loss(formats::Loss loss);
};

}  // namespace gomoku
