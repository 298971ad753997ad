#pragma once

#include <QObject>

#include "app/control/play/computer.h"

namespace gomoku::test {

/// The built-in engine of a `GameController` or of `Hints`.
inline Computer& computerOf(const QObject& owner) {
    return *owner.findChild<Computer*>();
}

/// Blocks until the search has ended. Its result is then queued but not yet delivered, as it may be
/// at any moment in real use.
inline void waitForSearch(const QObject& owner) {
    computerOf(owner).stopPondering();
    computerOf(owner).worker().wait();
}

}  // namespace gomoku::test
