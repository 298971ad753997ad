#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

#include "core/engine/network/network.h"
#include "core/engine/per_rule.h"

namespace gomoku::engine {

/// A set of the network's weights, as a weights file holds them. It is read-only, so engines and
/// threads can share it.
class Weights {
public:
    /// Rounds `parameters` to what a file can hold.
    explicit Weights(const Parameters<float>& parameters);

    /// The weights built into the program.
    [[nodiscard]] static const Weights& builtIn();

    /// A rough guess from the order of the shapes alone, to play the first games of training with.
    [[nodiscard]] static std::unique_ptr<Weights> untrained();

    /// Null if `bytes` is not a weights file of this or an earlier version.
    [[nodiscard]] static std::unique_ptr<Weights> fromBytes(std::string_view bytes);
    [[nodiscard]] std::string toBytes() const;

    [[nodiscard]] std::unique_ptr<Parameters<float>> toFloats() const;

    /// Laid out on first use, in a few milliseconds.
    [[nodiscard]] const Network& network(WinRule rule) const {
        return networks_.get(rule, *stored_);
    }

private:
    Weights() = default;

    std::unique_ptr<Parameters<std::int16_t>> stored_ =
        std::make_unique<Parameters<std::int16_t>>();
    PerRule<Network> networks_;
};

}  // namespace gomoku::engine
