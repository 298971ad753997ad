#pragma once

#include <QCoreApplication>
#include <QString>

#include "core/coach/explanation.h"

namespace gomoku {

/// A verdict on a move, in the current language.
struct VerdictWords {
    Q_DECLARE_TR_FUNCTIONS(VerdictWords)

public:
    /// Whole sentences on what the move did, and what would have been better.
    [[nodiscard]] static QString verdict(const coach::Verdict& verdict,
                                         const coach::Explanation& why);

    /// Only what it did.
    [[nodiscard]] static QString reason(const coach::Verdict& verdict,
                                        const coach::Explanation& why);

    /// What the term in those sentences means. It may be empty.
    [[nodiscard]] static QString note(const coach::Verdict& verdict, const coach::Explanation& why);

    [[nodiscard]] static QString alreadyLost(const coach::Verdict& verdict);
    /// For the move that `coach::lastChanceBefore` gives.
    [[nodiscard]] static QString lastChance(int number);

private:
    static QString effect(const coach::Verdict& verdict, const coach::Explanation& why);
    static QString lossToo(const coach::Verdict& verdict);
    static QString ignoredThreat(const coach::Verdict& verdict, const coach::Explanation& why);
    static QString standing(const coach::Verdict& verdict, const coach::Explanation& why);
    static QString better(const coach::Verdict& verdict, const coach::Explanation& why);
};

}  // namespace gomoku
