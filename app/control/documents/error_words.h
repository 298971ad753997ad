#pragma once

#include <set>

#include <QCoreApplication>
#include <QString>

#include "core/formats/encoding.h"
#include "core/formats/write.h"

namespace gomoku {

/// The core's errors as sentences in the current language.
struct ErrorWords {
    Q_DECLARE_TR_FUNCTIONS(ErrorWords)

public:
    /// Names `source`, the place and the cause.
    [[nodiscard]] static QString readError(const formats::ReadError& error, const QString& source);
    [[nodiscard]] static QString skippedGame(const formats::SkippedGame& game,
                                             const QString& source);
    [[nodiscard]] static QString readWarning(const formats::ReadWarning& warning,
                                             const QString& source);

    /// Says in which encoding `source` was read, why, and how many bytes did not fit.
    [[nodiscard]] static QString encodingNote(const formats::EncodingNote& note,
                                              const QString& source);
    [[nodiscard]] static QString obstacle(formats::UnwritableReason obstacle);
    [[nodiscard]] static QString rulesError(RulesError error);

    /// What a format cannot hold, as one sentence.
    [[nodiscard]] static QString losses(const std::set<formats::Loss>& losses);

private:
    static QString cause(const formats::ReadError& error);
    static QString cause(const formats::ReadWarning& warning);
    static QString likeness(formats::GuessedType likeness);
    template <typename Problem>
    static QString placed(const Problem& problem, const QString& source);
    static QString gameOf(const QString& source, int number);
    static QString loss(formats::Loss loss);
};

}  // namespace gomoku
