#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/engine/search_types.h"

/// What an engine prints about its search.
namespace gomoku::protocol {

/// MESSAGE lines, which any host shows or passes over.
[[nodiscard]] std::vector<std::string> reportMessages(const engine::SearchResult& result,
                                                      Size size);

/// Blocks of INFO lines, as Rapfi prints them for a host that has sent "INFO show_detail 2".
[[nodiscard]] std::vector<std::string> reportDetails(const engine::SearchResult& result, Size size);

/// A win or loss in so many plies: "+M7" or "W7", "-M7" or "L7", and "+M*" where the number is
/// unknown.
[[nodiscard]] std::optional<engine::Score> parseDecisiveScore(std::string_view text);

/// A number such as "0.25", whatever the locale.
[[nodiscard]] std::optional<double> parseDecimal(std::string_view text);

[[nodiscard]] engine::Score scoreOfChance(double chance);

/// Puts a newly reported line in its place among the earlier ones. False if that would leave a gap.
[[nodiscard]] bool putLine(std::vector<engine::ScoredLine>& lines, std::size_t rank,
                           engine::ScoredLine line);

/// Puts the blocks of `reportDetails` together again.
class DetailReader {
public:
    explicit DetailReader(Size size) : size_(size) {}

    /// Whether `line` completes a block, and so changes the result.
    bool read(std::string_view line);

    [[nodiscard]] const engine::SearchResult& result() const { return result_; }

private:
    Size size_;
    engine::SearchResult result_;
    std::size_t rank_ = 0;
    engine::ScoredLine line_;
};

}  // namespace gomoku::protocol
