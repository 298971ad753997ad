// Highway includes this file once for each instruction set.
#if defined(GOMOKU_TRAINING_TILES_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef GOMOKU_TRAINING_TILES_INL_H
#undef GOMOKU_TRAINING_TILES_INL_H
#else
#define GOMOKU_TRAINING_TILES_INL_H
#endif

#include <cstring>

#include "core/engine/network/tiling.h"
#include "core/training/layers_inl.h"

HWY_BEFORE_NAMESPACE();
namespace gomoku::training::HWY_NAMESPACE {  // NOLINT(readability-identifier-naming)

using namespace engine;

using FeatureFloats = Floats<featureCount>;
using FeatureUnits = Units<featureCount>;

HWY_INLINE void addProducts(FeatureFloats& sum, const FeatureFloats& left,
                            const FeatureFloats& right) {
    for (std::size_t lane = 0; lane < featureCount; lane += hn::Lanes(floats)) {
        hn::StoreU(hn::MulAdd(hn::LoadU(floats, &left[lane]), hn::LoadU(floats, &right[lane]),
                              hn::LoadU(floats, &sum[lane])),
                   floats, &sum[lane]);
    }
}

HWY_INLINE FeatureFloats withViewsSwapped(const FeatureFloats& features) {
    FeatureFloats swapped;
    for (std::size_t lane = 0; lane < featureCount; lane += hn::Lanes(floats)) {
        hn::StoreU(hn::LoadU(floats, &features[lane ^ channelCount]), floats, &swapped[lane]);
    }
    return swapped;
}

/// The way of one position's tiles through the network and back.
class TilePass {
public:
    struct Tile {
        FeatureUnits sum;
        FeatureUnits neighbourhood;
        FeatureUnits moveWeights;
    };

    /// Starts on a position, with every sum at zero. `head` must last until the next.
    void begin(Size size, const RoleParameters<float>& head) {
        tiling_ = Tiling(size);
        head_ = &head;
        std::memset(static_cast<void*>(tiles_.data()), 0, tiles().size_bytes());
    }

    [[nodiscard]] Tile& operator[](int tile) { return tiles_[tile]; }

    /// Adds the whole board's features and surpluses to `inputs`.
    void survey(Units<inputCount>& inputs) {
        forEachNeighbour([](Tile& tile, const Tile& neighbour, float weight) HWY_ATTR {
            addScaled<featureCount>(tile.neighbourhood.values.data(), neighbour.sum.values.data(),
                                    weight);
        });
        for (const Tile& tile : tiles()) {
            FeatureFloats surplus;
            for (std::size_t lane = 0; lane < featureCount; lane += hn::Lanes(floats)) {
                const auto threshold = hn::Abs(hn::Load(floats, &head_->thresholds[lane]));
                const auto beyond =
                    hn::Sub(hn::Load(floats, &tile.neighbourhood.values[lane]), threshold);
                hn::StoreU(hn::Max(beyond, hn::Zero(floats)), floats, &surplus[lane]);
            }
            addScaled<featureCount>(inputs.values.data(), tile.sum.values.data(), poolingFactor);
            addScaled<featureCount>(&inputs.values[firstSurplusInput], surplus.data(),
                                    poolingFactor);
        }
    }

    void surveyBack(const Units<inputCount>& inputs, RoleParameters<float>& gradient) {
        for (Tile& tile : tiles()) {
            addScaled<featureCount>(tile.sum.slopes.data(), inputs.slopes.data(), poolingFactor);
            for (std::size_t lane = 0; lane < featureCount; lane += hn::Lanes(floats)) {
                const auto threshold = hn::Load(floats, &head_->thresholds[lane]);
                const auto hasSurplus =
                    hn::Gt(hn::Load(floats, &tile.neighbourhood.values[lane]), hn::Abs(threshold));
                const auto slope = hn::IfThenElseZero(
                    hasSurplus, hn::Mul(hn::Load(floats, &inputs.slopes[firstSurplusInput + lane]),
                                        hn::Set(floats, poolingFactor)));
                float* neighbourhood = &tile.neighbourhood.slopes[lane];
                hn::Store(hn::Add(hn::Load(floats, neighbourhood), slope), floats, neighbourhood);
                float* thresholds = &gradient.thresholds[lane];
                hn::Store(hn::NegMulAdd(slope, hn::CopySign(hn::Set(floats, 1), threshold),
                                        hn::Load(floats, thresholds)),
                          floats, thresholds);
            }
        }
        forEachNeighbour([](const Tile& tile, Tile& neighbour, float weight) HWY_ATTR {
            addScaled<featureCount>(neighbour.sum.slopes.data(), tile.neighbourhood.slopes.data(),
                                    weight);
        });
    }

    /// Gives each tile its weights for moves.
    void gate(const FeatureUnits& commonWeights) {
        for (Tile& tile : tiles()) {
            FeatureFloats& weights = tile.moveWeights.values = commonWeights.values;
            addProducts(weights, head_->gates.sameView, tile.neighbourhood.values);
            addProducts(weights, head_->gates.otherView,
                        withViewsSwapped(tile.neighbourhood.values));
        }
    }

    void gateBack(FeatureUnits& commonWeights, RoleParameters<float>& gradient) {
        const FeatureFloats otherViewGates = withViewsSwapped(head_->gates.otherView);
        for (Tile& tile : tiles()) {
            const FeatureFloats& slopes = tile.moveWeights.slopes;
            addScaled<featureCount>(commonWeights.slopes.data(), slopes.data(), 1);
            addProducts(gradient.gates.sameView, slopes, tile.neighbourhood.values);
            addProducts(gradient.gates.otherView, slopes,
                        withViewsSwapped(tile.neighbourhood.values));
            addProducts(tile.neighbourhood.slopes, slopes, head_->gates.sameView);
            addProducts(tile.neighbourhood.slopes, withViewsSwapped(slopes), otherViewGates);
        }
    }

private:
    std::span<Tile> tiles() { return std::span(tiles_).first(tiling_.count()); }

    /// Calls `visit(tile, neighbour, weight)` for each tile and each part of its neighbourhood.
    template <typename Visit>
    HWY_INLINE void forEachNeighbour(Visit visit) {
        const int columns = tiling_.columns();
        for (int row = 0; row < tiling_.rows(); ++row) {
            for (int column = 0; column < columns; ++column) {
                for (int up = std::max(row - 1, 0); up < std::min(row + 2, tiling_.rows()); ++up) {
                    for (int across = std::max(column - 1, 0);
                         across < std::min(column + 2, columns); ++across) {
                        const float weight = cornerWeight * (up == row ? 2.0F : 1.0F) *
                                             (across == column ? 2.0F : 1.0F);
                        visit(tiles_[row * columns + column], tiles_[up * columns + across],
                              weight);
                    }
                }
            }
        }
    }

    const RoleParameters<float>* head_ = nullptr;
    Tiling tiling_{Size{}};
    std::array<Tile, maxTileCount> tiles_;
};

}  // namespace gomoku::training::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
