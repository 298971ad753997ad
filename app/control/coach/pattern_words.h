#pragma once

#include <QCoreApplication>
#include <QString>

#include "core/coach/narration.h"
#include "core/coach/shapes.h"

namespace gomoku {

/// Shapes and lines of play in the current language, as a teacher would put them.
struct PatternWords {
    Q_DECLARE_TR_FUNCTIONS(PatternWords)

public:
    /// "Black", as the subject of a teacher's sentence.
    [[nodiscard]] static QString side(Colour colour);

    /// "an open three"; for a long win, "continuous fours".
    [[nodiscard]] static QString name(coach::Shape kind);

    /// What the name means, for someone who has never met it.
    [[nodiscard]] static QString meaning(coach::Shape kind);

    /// "a four-three at J9"
    [[nodiscard]] static QString means(coach::Shape kind, Point first);

    /// "Black makes a four: White must block at J9."
    [[nodiscard]] static QString caption(const coach::LineStep& step);

    /// Sentences one after another, without those that are empty.
    [[nodiscard]] static QString joined(const QStringList& sentences);

private:
    static QString attack(const coach::LineStep& step);
    static QString defence(const coach::LineStep& step);
    static QString quietMove(const coach::LineStep& step);
};

}  // namespace gomoku
