#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/engine/search_types.h"

/// What an engine prints about its search.
namespace gomoku::protocol {

/// MESSAGE lines, which any host shows or passes over.
[[nodiscard]] std::vector<std::string> reportMessages(const engine::SearchResult& result, Size size);

/// Blocks of INFO lines, as Rapfi prints them for a host that has sent "INFO show_detail 2".
[[nodiscard]] std::vector<std::string> reportDetails(const engine::SearchResult& result, Size size);

/// Puts such blocks together again.
class DetailReader {
public:
    explicit DetailReader(Size size) : size_(size) {}

    /// Whether `line` completes a block, and so changes the result.
    bool read(std::string_view line);

    [[nodiscard]] const engine::SearchResult& result() const { return result_; }

private:
    [[nodiscard]] bool finishBlock();

    Size size_;
    engine::SearchResult result_;
    std::size_t rank_ = 0;
    engine::ScoredLine line_;
};

}  // namespace gomoku::protocol
