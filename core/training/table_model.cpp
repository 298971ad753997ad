#include "core/training/table_model.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace gomoku::training {
namespace {

using engine::combinationCount;
using engine::offsetCount;
using engine::threatMaskCount;

// Where each of one role's tables starts among its entries.
constexpr int ownValueAt = 0;
constexpr int otherValueAt = ownValueAt + combinationCount;
constexpr int threatValueAt = otherValueAt + combinationCount;
constexpr int firstPolicyAt = threatValueAt + threatMaskCount * threatMaskCount;
constexpr int otherPolicyAt = combinationCount;
constexpr int fromOtherLastAt = 2 * combinationCount;
constexpr int fromOwnLastAt = fromOtherLastAt + offsetCount;
constexpr int policySize = fromOwnLastAt + offsetCount;
constexpr int roleSize = firstPolicyAt + engine::pressureCount * policySize;

constexpr float meanDecay = 0.9F;
constexpr float squareDecay = 0.995F;
/// Large enough that a parameter with a tiny gradient, one of a rare entry, moves only slowly.
constexpr float damping = 3e-4F;
constexpr float weightDecay = 1e-5F;
/// A value is summed over a whole board, so its parameters take smaller steps than those of moves.
constexpr float valueStepShare = 0.1F;

/// Names a parameter: a table, a kind of part, and which one.
using PartKey = std::array<int, 3>;

std::vector<PartKey> partsOfCombination(int table, int combination) {
    const auto& shapes =
        engine::CombinationTable::instance().shapes(static_cast<engine::Combination>(combination));
    std::vector<PartKey> parts{{table, 0, combination}};
    for (std::size_t first = 0; first < shapes.size(); ++first) {
        const int shape = static_cast<int>(shapes[first]);
        parts.push_back({table, 1, shape});
        for (std::size_t second = first + 1; second < shapes.size(); ++second) {
            parts.push_back({table, 2, shape * engine::shapeCount + static_cast<int>(shapes[second])});
        }
    }
    return parts;
}

std::vector<PartKey> partsOf(int entry) {
    if (entry < threatValueAt) {
        const int combination = entry % combinationCount;
        const auto index = static_cast<engine::Combination>(combination);
        if (engine::CombinationTable::instance().shapes(index).front() < engine::Shape::Two) return {};
        return partsOfCombination(entry - combination, combination);
    }
    if (entry < firstPolicyAt) {
        const int masks = entry - threatValueAt;
        return {{threatValueAt, 0, masks},
                {threatValueAt, 1, masks / threatMaskCount},
                {threatValueAt, 2, masks % threatMaskCount},
                {threatValueAt, 3, 0}};
    }
    const int withinPolicy = (entry - firstPolicyAt) % policySize;
    if (withinPolicy >= fromOtherLastAt) return {{entry, 0, 0}};
    return partsOfCombination(entry - withinPolicy % combinationCount, withinPolicy % combinationCount);
}

template <typename Visit>
void forEachValueEntry(const Sample& sample, Visit visit) {
    const int role = sample.role * roleSize;
    for (const auto [combination, cells] : sample.own) visit(role + ownValueAt + combination, cells);
    for (const auto [combination, cells] : sample.other) visit(role + otherValueAt + combination, cells);
    visit(role + threatValueAt + sample.ownThreats * threatMaskCount + sample.otherThreats, 1);
}

std::array<int, 4> policyEntries(const Sample& sample, const Sample::Candidate& move) {
    const int at = sample.role * roleSize + firstPolicyAt + static_cast<int>(sample.pressure) * policySize;
    return {at + move.own, at + otherPolicyAt + move.other, at + fromOtherLastAt + move.fromOtherLast,
            at + fromOwnLastAt + move.fromOwnLast};
}

double valueLoss(const Sample& sample, std::span<const float> entries, std::span<float> gradients) {
    float logit = 0;
    forEachValueEntry(sample, [&](int entry, float cells) { logit += cells * entries[entry]; });
    const float chance = std::clamp(1 / (1 + std::exp(-logit)), 1e-6F, 1 - 1e-6F);
    if (!gradients.empty()) {
        forEachValueEntry(
            sample, [&](int entry, float cells) { gradients[entry] += cells * (chance - sample.chance); });
    }
    return -sample.chance * std::log(chance) - (1 - sample.chance) * std::log(1 - chance);
}

double policyLoss(const Sample& sample, std::span<const float> entries, std::span<float> gradients) {
    if (sample.candidates.empty()) return 0;
    std::vector<float> odds;
    odds.reserve(sample.candidates.size());
    float total = 0;
    for (const Sample::Candidate& move : sample.candidates) {
        float logit = 0;
        for (const int entry : policyEntries(sample, move)) logit += entries[entry];
        total += odds.emplace_back(std::exp(logit));
    }
    for (std::size_t index = 0; index < odds.size() && !gradients.empty(); ++index) {
        const float error = odds[index] / total - (index == 0 ? 1.0F : 0.0F);
        for (const int entry : policyEntries(sample, sample.candidates[index])) gradients[entry] += error;
    }
    return -std::log(odds.front() / total);
}

}  // namespace

TableModel::TableModel()
    : entries_(std::size_t{engine::Weights::RoleCount} * roleSize), partsOfEntry_(entries_.size()) {
    constexpr int allRoles = engine::Weights::RoleCount;
    std::map<std::pair<PartKey, int>, std::uint32_t> indices;
    for (int entry = 0; entry < std::ssize(entries_); ++entry) {
        for (const PartKey& part : partsOf(entry % roleSize)) {
            for (const int role : {allRoles, entry / roleSize}) {
                const auto next = static_cast<std::uint32_t>(indices.size());
                partsOfEntry_[entry].push_back(indices.try_emplace({part, role}, next).first->second);
            }
        }
    }
    parameters_.resize(indices.size());
}

Loss TableModel::evaluate(std::span<const Sample> samples, std::span<float> gradients) const {
    Loss sum;
    for (const Sample& sample : samples) {
        sum.value += valueLoss(sample, entries_, gradients);
        sum.policy += policyLoss(sample, entries_, gradients);
    }
    const auto count = static_cast<double>(std::max<std::size_t>(samples.size(), 1));
    return {sum.value / count, sum.policy / count};
}

Loss TableModel::loss(std::span<const Sample> samples) const {
    return evaluate(samples, {});
}

void TableModel::learn(std::span<const Sample> batch, float rate) {
    std::vector<float> gradients(entries_.size());
    evaluate(batch, gradients);
    for (std::size_t entry = 0; entry < entries_.size(); ++entry) {
        if (gradients[entry] == 0) continue;
        const float gradient = gradients[entry] / static_cast<float>(batch.size());
        for (const std::uint32_t part : partsOfEntry_[entry]) parameters_[part].gradient += gradient;
    }

    ++steps_;
    const float meanBias = 1 - std::pow(meanDecay, static_cast<float>(steps_));
    const float squareBias = 1 - std::pow(squareDecay, static_cast<float>(steps_));
    for (Parameter& parameter : parameters_) {
        const float gradient = parameter.gradient + weightDecay * parameter.value;
        parameter.gradient = 0;
        parameter.mean = std::lerp(gradient, parameter.mean, meanDecay);
        parameter.meanSquare = std::lerp(gradient * gradient, parameter.meanSquare, squareDecay);
        parameter.value -=
            rate * parameter.mean / meanBias / (std::sqrt(parameter.meanSquare / squareBias) + damping);
    }

    for (std::size_t entry = 0; entry < entries_.size(); ++entry) {
        float sum = 0;
        for (const std::uint32_t part : partsOfEntry_[entry]) sum += parameters_[part].value;
        entries_[entry] = entry % roleSize < threatValueAt ? sum * valueStepShare : sum;
    }
}

std::unique_ptr<engine::Weights> TableModel::toWeights() const {
    auto weights = std::make_unique<engine::Weights>();
    auto entry = entries_.begin();
    const auto fill = [&](std::span<std::int16_t> table, double scale) {
        for (std::int16_t& weight : table) {
            weight = static_cast<std::int16_t>(std::clamp(std::round(*entry++ * scale), -30000.0, 30000.0));
        }
    };
    constexpr double perLogit = engine::scorePerLogit * engine::valueScale;
    for (engine::MoverTables& tables : weights->tables) {
        fill(tables.ownValue, perLogit);
        fill(tables.otherValue, perLogit);
        for (auto& row : tables.threatValue) fill(row, perLogit);
        for (engine::MoverTables::Policy& policy : tables.policy) {
            fill(policy.own, engine::policyScale);
            fill(policy.other, engine::policyScale);
            fill(policy.fromOtherLast, engine::policyScale);
            fill(policy.fromOwnLast, engine::policyScale);
        }
    }
    return weights;
}

}  // namespace gomoku::training
