#pragma once

namespace gomoku {

/// Lets screen readers see each point of every `BoardView`, whose scene items are invisible to them.
/// Its children are the points in reading order, from the top left of the unturned board.
void installBoardAccessibility();

}  // namespace gomoku
