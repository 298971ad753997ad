#include "core/engine/network/weights.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>
#include <type_traits>

#include "embedded/networkWeights.h"

namespace gomoku::engine {
namespace {

using Stored = Parameters<std::int16_t>;

// The weights files of release 0.1.0. Their network is a part of today's: it has no rings,
// neighbourhoods or draws, and one role for freestyle and standard.

struct Version1Role {
    Rows<std::int16_t, shapePairCount> shapeRows;
    Layer<std::int16_t, firstExcessInput, hiddenCount> first;
    Layer<std::int16_t, hiddenCount, hiddenCount> second;
    Layer<std::int16_t, hiddenCount, featureCount> policy;
    std::array<Nearness<std::int16_t>, pressureCount> nearness;
    Output<std::int16_t> value;
};

struct Version1Parameters {
    Rows<std::int16_t, patternCount> patternRows;
    std::array<Version1Role, 4> roles;
};

static_assert(sizeof(Version1Parameters) == 587'584, "a released format must not change");

void upgradeRole(const Version1Role& old, RoleParameters<std::int16_t>& role) {
    role.shapeRows = old.shapeRows;
    std::ranges::copy(old.first.weights, role.first.weights.begin());
    role.first.biases = old.first.biases;
    role.second = old.second;
    role.policy = old.policy;
    role.nearness = old.nearness;
    role.value = old.value;

    // No weight reads the excesses, so the thresholds only give a later fit somewhere to start.
    role.thresholds.fill(storedScale / 4);
    role.draw.bias = -2 * storedScale;  // A draw in about eight games.
}

/// Fills `parameters`, which are all zero, so that they evaluate exactly as `old` does.
void upgrade(const Version1Parameters& old, Parameters<std::int16_t>& parameters) {
    parameters.patternRows = old.patternRows;
    for (std::size_t role = 0; role < old.roles.size(); ++role)
        upgradeRole(old.roles[role], parameters.roles[role]);
    parameters.of(Role::Standard) = parameters.of(Role::Freestyle);
}

constexpr std::string_view signature = "gomoku network 2\n";
constexpr std::string_view version1Signature = "gomoku network 1\n";

// The file is the signature and then the structure, byte for byte.
static_assert(std::has_unique_object_representations_v<Stored> &&
              std::endian::native == std::endian::little);

constexpr bool isWeightsFile(std::string_view start, std::size_t size) {
    return (start.starts_with(signature) && size == signature.size() + sizeof(Stored)) ||
           (start.starts_with(version1Signature) &&
            size == version1Signature.size() + sizeof(Version1Parameters));
}

static_assert(isWeightsFile(embedded::networkWeightsStart, embedded::networkWeightsSize),
              "resources/weights/network.bin is not a whole weights file");

}  // namespace

Weights::Weights(const Parameters<float>& parameters) {
    std::ranges::transform(
        numbersOf<const float>(parameters), numbersOf<std::int16_t>(*stored_).begin(),
        [](float number) {
            const float scaled = std::round(number * storedScale);
            return static_cast<std::int16_t>(std::clamp(scaled, -32767.0F, 32767.0F));
        });
}

const Weights& Weights::builtIn() {
    static const std::unique_ptr<Weights> weights = fromBytes(embedded::networkWeights());
    return *weights;
}

std::unique_ptr<Weights> Weights::untrained() {
    constexpr std::array<float, shapeCount> worth{0, 0, 1,  1,  1,  3,  4,  5,
                                                  5, 6, 12, 14, 12, 40, 60, 0};
    constexpr int own = 0;
    constexpr int other = channelCount;
    const auto parameters = std::make_unique<Parameters<float>>();
    for (RoleParameters<float>& role : parameters->roles) {
        // One channel holds the worth of a point, and one hidden unit each side's total.
        for (int pair = 0; pair < shapePairCount; ++pair)
            role.shapeRows[pair][0] = worth[pair / shapeCount] / 64;
        role.first.weights[own][0] = role.first.weights[other][1] = 3;
        role.second.weights[0][0] = role.second.weights[1][1] = 1;
        role.value.weights[0] = 1;
        role.value.weights[1] = -0.75F;
        role.draw.bias = -2;
        role.policy.biases[own] = 16;
        role.policy.biases[other] = 12;
    }
    return std::make_unique<Weights>(*parameters);
}

std::unique_ptr<Weights> Weights::fromBytes(std::string_view bytes) {
    if (!isWeightsFile(bytes, bytes.size())) return nullptr;
    std::unique_ptr<Weights> weights(new Weights);
    if (bytes.starts_with(signature)) {
        std::memcpy(weights->stored_.get(), bytes.data() + signature.size(), sizeof(Stored));
    } else {
        const auto old = std::make_unique<Version1Parameters>();
        std::memcpy(old.get(), bytes.data() + version1Signature.size(), sizeof(Version1Parameters));
        upgrade(*old, *weights->stored_);
    }
    return weights;
}

std::string Weights::toBytes() const {
    return std::string(signature).append(reinterpret_cast<const char*>(stored_.get()),
                                         sizeof(Stored));
}

std::unique_ptr<Parameters<float>> Weights::toFloats() const {
    auto parameters = std::make_unique<Parameters<float>>();
    std::ranges::transform(
        numbersOf<const std::int16_t>(*stored_), numbersOf<float>(*parameters).begin(),
        [](std::int16_t number) { return static_cast<float>(number) / storedScale; });
    return parameters;
}

}  // namespace gomoku::engine
