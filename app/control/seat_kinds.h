#pragma once

#include "app/control/engines/engine_log.h"
#include "app/control/play/computer.h"
#include "app/control/play/seat_agent.h"

namespace gomoku {

/// The one place that knows every kind of seat. `computer` must outlive the agents.
[[nodiscard]] SeatFactory everyKindOfSeat(Computer& computer,
                                          const std::shared_ptr<EngineLog>& log);

}  // namespace gomoku
