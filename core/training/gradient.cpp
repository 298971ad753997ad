#include "core/training/gradient.h"

#include <algorithm>
#include <cmath>
#include <memory>

#include "core/engine/network/inputs.h"
#include "core/training/row_cache.h"
#include "core/training/spots.h"

// Highway includes this file again for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/training/gradient.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "core/training/tiles_inl.h"

HWY_BEFORE_NAMESPACE();
namespace gomoku::training::HWY_NAMESPACE {  // NOLINT(readability-identifier-naming)
namespace {

/// The way of one rule's samples through the network and back.
class Pass {
public:
    Pass(const Model& model, Model* gradient, WinRule rule)
        : model_(model), gradient_(gradient), rows_(model, rule) {}

    Loss run(const Sample& sample) {
        const Colour mover = colours[sample.stones % 2];
        const Role role = roleOf(sample.game->rules.winRule, mover);
        head_ = &model_.of(role);
        headGradient_ = gradient_ ? &gradient_->of(role) : nullptr;
        viewFlip_ = mover == Colour::Black ? 0 : channelCount;
        tiles_.begin(sample.game->rules.size, *head_);
        findSpots(sample, spots_);

        Units<inputCount> inputs;
        for (int flag = 0; flag < flagCount; ++flag) {
            inputs.values[firstFlagInput + flag] = static_cast<float>((sample.flags >> flag) & 1U);
        }
        sumByTile();
        tiles_.survey(inputs);
        Units<hiddenCount> hidden = forward(head_->first, inputs);
        rectify(hidden);
        Loss loss = outcomeLoss(sample, hidden);
        FeatureUnits commonWeights = forward(head_->policy, hidden);
        tiles_.gate(commonWeights);
        loss.policy = policyLoss(sample);
        if (gradient_) {
            tiles_.gateBack(commonWeights, *headGradient_);
            backward(head_->policy, headGradient_->policy, hidden, commonWeights);
            rectifySlopes(hidden);
            backward(head_->first, headGradient_->first, inputs, hidden);
            tiles_.surveyBack(inputs, *headGradient_);
            spread();
        }
        return loss;
    }

    void finish() {
        if (gradient_) rows_.addSlopesTo(*gradient_);
    }

private:
    /// A spot on its way through.
    struct alignas(64) SpotUnits {
        FeatureFloats features;
        std::array<RowCache::Row*, 1 + directionCount> rows;
        float score;  ///< And later the slope by it.
    };

    void sumByTile() {
        for (std::size_t index = 0; index < spots_.size(); ++index) {
            SpotUnits& point = points_[index];
            point.score = 0;
            std::ranges::transform(spots_[index].lookups, point.rows.begin(),
                                   [&](int lookup) { return &rows_[lookup]; });
            const auto rows = point.rows;
            float* tile = tiles_[spots_[index].tile].sum.values.data();
            for (std::size_t lane = 0; lane < featureCount; lane += hn::Lanes(floats)) {
                auto sum = hn::Zero(floats);
                for (const RowCache::Row* row : rows)
                    sum = hn::Add(sum, hn::Load(floats, &row->values[lane ^ viewFlip_]));
                const auto feature = hn::Min(hn::Max(sum, hn::Zero(floats)), hn::Set(floats, 1));
                hn::Store(feature, floats, &point.features[lane]);
                hn::Store(hn::Add(hn::Load(floats, tile + lane), feature), floats, tile + lane);
            }
        }
    }

    void spread() {
        for (std::size_t index = 0; index < spots_.size(); ++index) {
            const SpotUnits& point = points_[index];
            const TilePass::Tile& tile = tiles_[spots_[index].tile];
            const auto rows = point.rows;
            const auto scoreSlope = hn::Set(floats, point.score);
            for (std::size_t lane = 0; lane < featureCount; lane += hn::Lanes(floats)) {
                const auto feature = hn::Load(floats, &point.features[lane]);
                const auto isUnclipped =
                    hn::And(hn::Gt(feature, hn::Zero(floats)), hn::Lt(feature, hn::Set(floats, 1)));
                const auto slope = hn::IfThenElseZero(
                    isUnclipped, hn::MulAdd(hn::Load(floats, &tile.moveWeights.values[lane]),
                                            scoreSlope, hn::Load(floats, &tile.sum.slopes[lane])));
                for (RowCache::Row* row : rows) {
                    float* slopes = &row->slopes[lane ^ viewFlip_];
                    hn::Store(hn::Add(hn::Load(floats, slopes), slope), floats, slopes);
                }
            }
        }
    }

    Loss outcomeLoss(const Sample& sample, Units<hiddenCount>& hidden) {
        Units<hiddenCount> second = forward(head_->second, hidden);
        rectify(second);
        Loss loss{.value = outputLoss(head_->value, gradient_ ? &headGradient_->value : nullptr,
                                      second, sample.chance, 1)};
        if (!sample.game->isSideLine) {
            loss.draw = outputLoss(head_->draw, gradient_ ? &headGradient_->draw : nullptr, second,
                                   sample.game->winner ? 0 : 1, drawWeight);
        }
        if (gradient_) {
            rectifySlopes(second);
            backward(head_->second, headGradient_->second, hidden, second);
        }
        return loss;
    }

    /// Calls `visit(spot, point)` for each candidate.
    template <typename Visit>
    HWY_INLINE void forEachCandidate(Visit visit) {
        for (std::size_t index = 0; index < spots_.size(); ++index) {
            if (spots_[index].isCandidate) visit(spots_[index], points_[index]);
        }
    }

    double policyLoss(const Sample& sample) {
        if (sample.candidates.isEmpty()) return 0;
        const auto moveAt = [&](int index) {
            return index < 0 ? noCell : toCell(sample.game->moves[index].point);
        };
        const Offsets fromOtherLast(moveAt(sample.stones - 1));
        const Offsets fromOwnLast(moveAt(sample.stones - 2));
        const auto pressure = static_cast<std::size_t>(sample.pressure);

        float best = -HUGE_VALF;
        forEachCandidate([&](const Spot& spot, SpotUnits& point) HWY_ATTR {
            point.score = dot(point.features, tiles_[spot.tile].moveWeights.values) +
                          head_->nearness[pressure].toOtherLast[fromOtherLast.of(spot.cell)] +
                          head_->nearness[pressure].toOwnLast[fromOwnLast.of(spot.cell)];
            best = std::max(best, point.score);
        });
        const std::vector<MoveShare> shares = moveShares(sample.game->moves[sample.stones]);
        const auto wantedOf = [&](const Spot& spot) {
            const auto found = std::ranges::find(shares, spot.cell, &MoveShare::cell);
            return found == shares.end() ? 0.0F : found->share;
        };
        float total = 0;
        double loss = 0;
        forEachCandidate([&](const Spot& spot, SpotUnits& point) HWY_ATTR {
            loss += wantedOf(spot) * (best - point.score);
            total += point.score = std::exp(std::max(point.score - best, -20.0F));
        });
        if (gradient_) {
            forEachCandidate([&](const Spot& spot, SpotUnits& point) HWY_ATTR {
                const float slope = point.score =
                    policyWeight * (point.score / total - wantedOf(spot));
                headGradient_->nearness[pressure].toOtherLast[fromOtherLast.of(spot.cell)] += slope;
                headGradient_->nearness[pressure].toOwnLast[fromOwnLast.of(spot.cell)] += slope;
                addScaled<featureCount>(tiles_[spot.tile].moveWeights.slopes.data(),
                                        point.features.data(), slope);
            });
        }
        return loss + std::log(total);
    }

    const Model& model_;
    Model* gradient_;
    RowCache rows_;

    // Of the present sample.
    const RoleParameters<float>* head_ = nullptr;
    RoleParameters<float>* headGradient_ = nullptr;
    std::size_t viewFlip_ =
        0;  ///< Turns a place among features with the mover's view first into one with Black's.
    std::vector<Spot> spots_;
    std::array<SpotUnits, maxSide * maxSide> points_;
    TilePass tiles_;
};

}  // namespace

Loss summedLoss(const Model& model, std::span<const Sample> samples, Model* gradient) {
    Loss sum;
    for (const WinRule rule : winRules) {
        std::unique_ptr<Pass> pass;
        for (const Sample& sample : samples) {
            if (sample.game->rules.winRule != rule) continue;
            if (!pass) pass = std::make_unique<Pass>(model, gradient, rule);
            const Loss loss = pass->run(sample);
            sum.value += loss.value;
            sum.policy += loss.policy;
            sum.draw += loss.draw;
        }
        if (pass) pass->finish();
    }
    return sum;
}

}  // namespace gomoku::training::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gomoku::training {

HWY_EXPORT(summedLoss);  // NOLINT(readability-identifier-naming)

Loss lossOn(const Model& model, std::span<const Sample> samples, Model* gradient) {
    const Loss sum = HWY_DYNAMIC_DISPATCH(summedLoss)(model, samples, gradient);
    const auto count = static_cast<double>(std::max<std::size_t>(samples.size(), 1));
    return {sum.value / count, sum.policy / count, sum.draw / count};
}

}  // namespace gomoku::training
#endif
