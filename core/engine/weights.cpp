#include "core/engine/weights.h"

#include <algorithm>
#include <bit>
#include <cstring>
#include <type_traits>

namespace gomoku::embedded {
std::string_view weightTables();
}

namespace gomoku::engine {
namespace {

constexpr std::string_view signature = "gomoku tables 1\n";

// The file is the signature and then the structure, byte for byte.
static_assert(std::has_unique_object_representations_v<Weights> &&
              std::endian::native == std::endian::little);

}  // namespace

const Weights& Weights::builtIn() {
    static const std::unique_ptr<Weights> weights = [] {
        // A build whose file is empty or out of date can still train a new one.
        auto stored = fromBytes(embedded::weightTables());
        return stored ? std::move(stored) : untrained();
    }();
    return *weights;
}

std::unique_ptr<Weights> Weights::untrained() {
    constexpr std::array<int, shapeCount> worth{0, 0, 1, 1, 1, 3, 4, 5, 5, 6, 12, 14, 12, 40, 60, 0};
    auto weights = std::make_unique<Weights>();
    for (MoverTables& tables : weights->tables) {
        for (Combination combination = 0; combination < combinationCount; ++combination) {
            int sum = 0;
            for (const Shape shape : CombinationTable::instance().shapes(combination)) {
                sum += worth[static_cast<std::size_t>(shape)];
            }
            const int value = std::min(valueScale * sum + sum * sum, 8000);
            tables.ownValue[combination] = static_cast<std::int16_t>(value);
            tables.otherValue[combination] = static_cast<std::int16_t>(-value * 3 / 4);
            for (MoverTables::Policy& policy : tables.policy) {
                policy.own[combination] = static_cast<std::int16_t>(sum * 32);
                policy.other[combination] = static_cast<std::int16_t>(sum * 24);
            }
        }
    }
    return weights;
}

std::unique_ptr<Weights> Weights::fromBytes(std::string_view bytes) {
    if (!bytes.starts_with(signature) || bytes.size() != signature.size() + sizeof(Weights)) return nullptr;
    auto weights = std::make_unique<Weights>();
    std::memcpy(weights.get(), bytes.data() + signature.size(), sizeof(Weights));
    return weights;
}

std::string Weights::toBytes() const {
    return std::string(signature).append(reinterpret_cast<const char*>(this), sizeof(Weights));
}

}  // namespace gomoku::engine
