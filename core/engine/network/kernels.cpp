#include "core/engine/network/kernels.h"

#include <algorithm>
#include <bit>
#include <climits>
#include <cstring>
#include <utility>

// Highway includes this file again for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/engine/network/kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace gomoku::engine::HWY_NAMESPACE {  // NOLINT(readability-identifier-naming)
namespace {

namespace hn = hwy::HWY_NAMESPACE;

constexpr hn::CappedTag<std::int16_t, channelCount> narrow;
constexpr hn::RebindToUnsigned<decltype(narrow)> withoutSign;

constexpr int pooledScale = static_cast<int>(activationScale * poolingFactor);
constexpr int pooledShift = 1;
static_assert(featureScale >> pooledShift == pooledScale);

/// The excesses are shifted twice: before they are added up, so that they fit, and after.
constexpr int excessShift = 2;
static_assert(neighbourhoodScale >> 2 * excessShift == pooledScale);

constexpr int gateShift = 3;
static_assert((neighbourhoodScale * storedScale >> 15) << gateShift == activationScale);

using Narrow = hn::Vec<decltype(narrow)>;

HWY_INLINE Narrow activated(Narrow sums, Narrow knees) {
    const auto clipped = hn::Min(hn::Max(sums, hn::Zero(narrow)), hn::Set(narrow, featureScale));
    const auto square = hn::Mul(clipped, hn::Max(clipped, knees));
    return hn::MulFixedPoint15(square, hn::Set(narrow, (1 << 15) / featureScale));
}

void addPoint(const Features& sums, const Features& knees, Features& tile) {
    for (std::size_t lane = 0; lane < featureCount; lane += hn::Lanes(narrow)) {
        const auto features =
            activated(hn::Load(narrow, &sums[lane]), hn::Load(narrow, &knees[lane]));
        hn::Store(hn::Add(hn::Load(narrow, &tile[lane]), features), narrow, &tile[lane]);
    }
}

template <bool OfLines>
HWY_INLINE void change(const Network& network, std::span<const LineChange> changes, int fresh,
                       FeatureSlots& slots, Features* tiles) {
    const Features* const rows = network.rowByLookup.data();
    Features* const features = slots.features.get();
    Replaced* const replaced = slots.replaced.get();
    for (const LineChange each : changes) {
        const Slot old = std::exchange(slots.slotOf[each.cell], static_cast<Slot>(fresh));
        replaced[fresh] = {each.cell, old};
        Features& tile = tiles[slots.tileOf[each.cell]];
        const Features& from = rows[OfLines ? lookupOf(each.from, each.direction) : each.from];
        const Features& to = rows[OfLines ? lookupOf(each.to, each.direction) : each.to];
        for (std::size_t lane = 0; lane < featureCount; lane += hn::Lanes(narrow)) {
            const auto before = hn::Load(narrow, &features[old][lane]);
            const auto after = hn::Add(
                before, hn::Sub(hn::Load(narrow, &to[lane]), hn::Load(narrow, &from[lane])));
            hn::Store(after, narrow, &features[fresh][lane]);
            const auto knees = hn::Load(narrow, &network.knees[lane]);
            const auto gain = hn::Sub(activated(after, knees), activated(before, knees));
            hn::Store(hn::Add(hn::Load(narrow, &tile[lane]), gain), narrow, &tile[lane]);
        }
        ++fresh;
    }
}

void update(const Network& network, const StoneChanges& changes, int firstFree, FeatureSlots& slots,
            std::span<const Features> before, Features* after) {
    for (std::size_t tile = 0; tile < before.size(); ++tile) {
        for (std::size_t lane = 0; lane < featureCount; lane += hn::Lanes(narrow)) {
            hn::Store(hn::Load(narrow, &before[tile][lane]), narrow, &after[tile][lane]);
        }
    }
    const Features& filled = slots.features[slots.slotOf[changes.cell]];
    Features& tile = after[slots.tileOf[changes.cell]];
    for (std::size_t lane = 0; lane < featureCount; lane += hn::Lanes(narrow)) {
        const auto lost =
            activated(hn::Load(narrow, &filled[lane]), hn::Load(narrow, &network.knees[lane]));
        hn::Store(hn::Sub(hn::Load(narrow, &tile[lane]), lost), narrow, &tile[lane]);
    }
    change<true>(network, changes.lines, firstFree, slots, after);
    change<false>(network, changes.rings, firstFree + static_cast<int>(changes.lines.size()), slots,
                  after);
}

#if HWY_TARGET == HWY_SCALAR  // Its vectors have one lane, and so no pairs.

template <int Inputs, int Outputs>
void multiply(const PairedLayer<Inputs, Outputs>& layer, const Vector<Inputs>& inputs,
              std::int16_t floor, Vector<Outputs>& outputs) {
    for (int output = 0; output < Outputs; ++output) {
        std::int64_t sum = layer.biases[output];
        for (int input = 0; input < Inputs; ++input) {
            sum += inputs[input] * layer.weights[input / 2][2 * output + input % 2];
        }
        const std::int32_t scaled = static_cast<std::int32_t>(sum) >> weightBits;
        outputs[output] = static_cast<std::int16_t>(HWY_MIN(HWY_MAX(scaled, floor), INT16_MAX));
    }
}

constexpr hn::ScalableTag<std::int32_t> wide;

#else

constexpr hn::Repartition<std::int32_t, decltype(narrow)> wide;

/// Outputs below `floor` are raised to it.
template <int Inputs, int Outputs>
HWY_INLINE void multiply(const PairedLayer<Inputs, Outputs>& layer, const Vector<Inputs>& inputs,
                         std::int16_t floor, Vector<Outputs>& outputs) {
    const hn::Rebind<std::int16_t, decltype(wide)> half;
    const std::size_t lanes = hn::Lanes(wide);
    // Two vectors of outputs at a time, so that each pair of inputs is loaded half as often.
    for (std::size_t first = 0; first < Outputs; first += 2 * lanes) {
        auto low = hn::Zero(wide);
        auto lowRest = low;
        auto high = low;
        auto highRest = low;
        for (int pair = 0; pair < Inputs / 2; ++pair) {
            std::int32_t both = 0;
            std::memcpy(&both, &inputs[2 * pair], sizeof both);
            const auto factors = hn::BitCast(narrow, hn::Set(wide, both));
            const std::int16_t* weights = &layer.weights[pair][2 * first];
            low = hn::ReorderWidenMulAccumulate(wide, factors, hn::Load(narrow, weights), low,
                                                lowRest);
            high = hn::ReorderWidenMulAccumulate(
                wide, factors, hn::Load(narrow, weights + 2 * lanes), high, highRest);
        }
        low =
            hn::Add(hn::RearrangeToOddPlusEven(low, lowRest), hn::Load(wide, &layer.biases[first]));
        high = hn::Add(hn::RearrangeToOddPlusEven(high, highRest),
                       hn::Load(wide, &layer.biases[first + lanes]));
        const auto least = hn::Set(half, floor);
        hn::Store(hn::Max(hn::DemoteTo(half, hn::ShiftRight<weightBits>(low)), least), half,
                  &outputs[first]);
        hn::Store(hn::Max(hn::DemoteTo(half, hn::ShiftRight<weightBits>(high)), least), half,
                  &outputs[first + lanes]);
    }
}

#endif

/// `valuesAt(lane)` gives a vector's worth of the values.
template <int Count, typename ValuesAt>
HWY_INLINE std::int32_t dot(ValuesAt valuesAt, const Vector<Count>& weights) {
    auto sum = hn::Zero(wide);
    auto rest = sum;
    for (std::size_t lane = 0; lane < Count; lane += hn::Lanes(narrow)) {
        sum = hn::ReorderWidenMulAccumulate(wide, valuesAt(lane), hn::Load(narrow, &weights[lane]),
                                            sum, rest);
    }
    return hn::GetLane(hn::SumOfLanes(wide, hn::RearrangeToOddPlusEven(sum, rest)));
}

/// Works out one vector's worth of every neighbourhood, and of the features and excesses of the
/// whole board.
HWY_INLINE void poolLanes(std::size_t lane, const Network::Head& head, const Tiling tiling,
                          const Features* tiles, Features* neighbourhood,
                          Vector<inputCount>& inputs) {
    static constexpr std::array<Features, maxTilesAcross> outside{};
    const auto threshold = hn::BitCast(withoutSign, hn::Load(narrow, &head.thresholds[lane]));
    const auto zero = hn::Zero(narrow);
    // A full board's sums need all sixteen bits.
    auto pooled = hn::Zero(withoutSign);
    auto excess = hn::Zero(withoutSign);
    for (int row = 0; row < tiling.rows(); ++row, tiles += tiling.columns()) {
        const Features* below = row > 0 ? tiles - tiling.columns() : outside.data();
        const Features* above = row + 1 < tiling.rows() ? tiles + tiling.columns() : outside.data();
        const auto stripAt = [&](int column) HWY_ATTR {
            const auto middle = hn::Load(narrow, &tiles[column][lane]);
            pooled = hn::Add(pooled, hn::BitCast(withoutSign, middle));
            return hn::Add(hn::Add(middle, hn::Load(narrow, &below[column][lane])),
                           hn::Add(middle, hn::Load(narrow, &above[column][lane])));
        };
        auto strip = stripAt(0);
        auto withLeft = strip;
        const auto finishTile = [&](decltype(zero) nextStrip) HWY_ATTR {
            const auto withRight = hn::Add(strip, nextStrip);
            const auto whole = hn::Add(withLeft, withRight);
            hn::Store(whole, narrow, &(*neighbourhood++)[lane]);
            const auto beyond = hn::SaturatedSub(hn::BitCast(withoutSign, whole), threshold);
            excess = hn::SaturatedAdd(excess, hn::ShiftRight<excessShift>(beyond));
            strip = nextStrip;
            withLeft = withRight;
        };
        for (int column = 1; column < tiling.columns(); ++column) finishTile(stripAt(column));
        finishTile(zero);
    }
    hn::Store(hn::BitCast(narrow, hn::ShiftRight<pooledShift>(pooled)), narrow, &inputs[lane]);
    hn::StoreU(hn::BitCast(narrow, hn::ShiftRight<excessShift>(excess)), narrow,
               &inputs[firstExcessInput + lane]);
}

/// Plain loops, which compilers turn into vector code.
HWY_INLINE Vector<hiddenCount> timesPartners(const Vector<hiddenCount>& sums,
                                             const Vector<hiddenCount>& gains) {
    constexpr int gainBits = std::countr_zero(unsigned{storedScale});
    constexpr int activationBits = std::countr_zero(unsigned{activationScale});
    constexpr int half = hiddenCount / 2;
    static_assert(partnerOf(0) == half);
    Vector<hiddenCount> partners;
    std::copy_n(sums.begin(), half, partners.begin() + half);
    std::copy_n(sums.begin() + half, half, partners.begin());
    Vector<hiddenCount> units;
    for (int unit = 0; unit < hiddenCount; ++unit) {
        const int factor = activationScale + (gains[unit] * partners[unit] >> gainBits);
        const int product = HWY_MAX(sums[unit], 0) * HWY_MIN(HWY_MAX(factor, INT16_MIN), INT16_MAX);
        units[unit] = static_cast<std::int16_t>(
            HWY_MIN(HWY_MAX(product >> activationBits, INT16_MIN), INT16_MAX));
    }
    return units;
}

void pool(const Network::Head& head, const Tiling& tiling, const Features* tiles, unsigned flags,
          BoardFeatures& result) {
    Vector<inputCount> inputs;
    for (int flag = 0; flag < flagCount; ++flag) {
        inputs[firstFlagInput + flag] =
            static_cast<std::int16_t>(((flags >> flag) & 1U) * activationScale);
    }
    for (std::size_t lane = 0; lane < featureCount; lane += hn::Lanes(narrow)) {
        poolLanes(lane, head, tiling, tiles, result.neighbourhoods.data(), inputs);
    }
    Vector<hiddenCount> sums;
    multiply(head.first, inputs, INT16_MIN, sums);
    result.first = timesPartners(sums, head.partnerGains);
    multiply(head.second, result.first, 0, result.second);
}

std::int32_t logit(const Network::Odds& odds, const BoardFeatures& pool) {
    const auto unitsAt = [&](std::size_t lane)
                             HWY_ATTR { return hn::Load(narrow, &pool.second[lane]); };
    return dot(unitsAt, odds.weights) + odds.bias;
}

HWY_INLINE void gate(const Network::Head& head, const Features& common,
                     const Features& neighbourhood, Features& weights) {
    for (std::size_t lane = 0; lane < featureCount; lane += hn::Lanes(narrow)) {
        const auto same = hn::MulFixedPoint15(hn::Load(narrow, &neighbourhood[lane]),
                                              hn::Load(narrow, &head.sameViewGates[lane]));
        const auto other =
            hn::MulFixedPoint15(hn::Load(narrow, &neighbourhood[lane ^ channelCount]),
                                hn::Load(narrow, &head.otherViewGates[lane]));
        hn::Store(hn::Add(hn::Load(narrow, &common[lane]),
                          hn::ShiftLeft<gateShift>(hn::Add(same, other))),
                  narrow, &weights[lane]);
    }
}

void scoreMoves(const Network::Head& head, const Features& knees, const BoardFeatures& pool,
                const FeatureSlots& slots, std::span<const Cell> moves, std::span<int> scores) {
    Features common;
    multiply(head.policy, pool.first, INT16_MIN, common);

    std::uint64_t tiles = 0;
    for (const Cell cell : moves) tiles |= std::uint64_t{1} << slots.tileOf[cell];
    std::array<Features, maxTileCount> weights;
    for (; tiles != 0; tiles &= tiles - 1) {
        const int tile = std::countr_zero(tiles);
        gate(head, common, pool.neighbourhoods[tile], weights[tile]);
    }

    constexpr int shift = std::countr_zero(unsigned{activationScale * featureScale / policyScale});
    const Features* features = slots.features.get();
    for (std::size_t index = 0; index < moves.size(); ++index) {
        const Cell move = moves[index];
        const Features& sums = features[slots.slotOf[move]];
        const auto featuresAt = [&](std::size_t lane) HWY_ATTR {
            return activated(hn::Load(narrow, &sums[lane]), hn::Load(narrow, &knees[lane]));
        };
        scores[index] = dot(featuresAt, weights[slots.tileOf[move]]) >> shift;
    }
}

int largestBelow(std::span<const int> numbers, int bound) {
    constexpr hn::CappedTag<int, Kernels::numbersAtOnce> ints;
    const auto none = hn::Set(ints, INT_MIN);
    auto largest = none;
    for (std::size_t first = 0; first < numbers.size(); first += hn::Lanes(ints)) {
        const auto some = hn::LoadU(ints, &numbers[first]);
        largest = hn::Max(largest, hn::IfThenElse(hn::Lt(some, hn::Set(ints, bound)), some, none));
    }
    return hn::GetLane(hn::MaxOfLanes(ints, largest));
}

}  // namespace

const Kernels* kernels() {
    static constexpr Kernels set{addPoint, update, pool, logit, scoreMoves, largestBelow};
    return &set;
}

}  // namespace gomoku::engine::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gomoku::engine {

HWY_EXPORT(kernels);  // NOLINT(readability-identifier-naming)

const Kernels& Kernels::best() {
    return *HWY_DYNAMIC_DISPATCH(kernels)();
}

}  // namespace gomoku::engine
#endif
