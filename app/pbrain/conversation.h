#pragma once

#include <iosfwd>

#include "core/protocol/brain.h"

namespace gomoku::pbrain {

/// Hands the host's lines to `brain`, until END or the end of `input`. A second thread reads them,
/// so that a search can be stopped. If that cannot start, each line is read once the one before it
/// is answered.
void converse(std::istream& input, protocol::Brain& brain);

}  // namespace gomoku::pbrain
