#pragma once

#include <QCoreApplication>
#include <QString>

#include "core/rules/named_opening.h"
#include "core/rules/position.h"

namespace gomoku {

/// Opening rules, their steps and the 26 openings in the current language.
struct OpeningWords {
    Q_DECLARE_TR_FUNCTIONS(OpeningWords)

public:
    [[nodiscard]] static QString rule(OpeningRule rule);
    [[nodiscard]] static QString summary(OpeningRule rule);

    /// "Kagetsu (direct 4)"
    [[nodiscard]] static QString name(NamedOpening opening);

    /// What the seat to act has to do.
    /// @pre The opening is not over.
    [[nodiscard]] static QString instruction(const Position& position);

    /// An opening decision, as a button offers it in `position`.
    [[nodiscard]] static QString choice(Action action, const Position& position);

    /// @pre The opening rule is what refused `action` in `position`.
    [[nodiscard]] static QString refusal(Refusal refusal, Action action, const Position& position);
};

}  // namespace gomoku
