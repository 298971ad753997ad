#pragma once

#include <array>
#include <memory>
#include <mutex>

#include "core/rules/rules.h"

namespace gomoku::engine {

/// A table for each win rule, built when some thread first asks for it.
template <typename Table>
class PerRule {
public:
    /// `arguments` go to the table's constructor, after the rule.
    template <typename... Arguments>
    const Table& get(WinRule rule, const Arguments&... arguments) const {
        Slot& slot = slots_[static_cast<std::size_t>(rule)];
        std::call_once(slot.built,
                       [&] { slot.table = std::make_unique<Table>(rule, arguments...); });
        return *slot.table;
    }

private:
    struct Slot {
        std::once_flag built;
        std::unique_ptr<const Table> table;
    };
    mutable std::array<Slot, winRules.size()> slots_;
};

}  // namespace gomoku::engine
