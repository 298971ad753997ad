#pragma once

#include "core/formats/read.h"

namespace gomoku::formats {

using Records = std::vector<Record>;
using Failure = tl::unexpected<ReadError>;

/// What every parser needs while it reads one input: the options, the limits, and places for errors.
class Reading {
public:
    enum class Input : std::uint8_t { Text, Binary };

    /// `input` and `options` must outlive this. Text is UTF-8 with line feeds.
    Reading(std::string_view input, const ReadOptions& options, Input kind = Input::Text)
        : input_(input), options_(options), kind_(kind) {}

    [[nodiscard]] std::string_view input() const { return input_; }
    [[nodiscard]] const ReadOptions& options() const { return options_; }

    /// An error at `where`, which is a part of the input and becomes the error's detail.
    [[nodiscard]] Failure fail(ReadError::Cause cause, std::string_view where) const;
    [[nodiscard]] Failure fail(ReadError::Cause cause, std::string_view where, std::string_view detail) const;

    /// The rules for a game: what it states at `where`, filled in and overridden by the options.
    [[nodiscard]] Read<Rules> rules(std::string_view where, std::optional<Size> size,
                                    std::optional<WinRule> winRule,
                                    std::optional<int> winLength = std::nullopt) const;

    /// The point that `word` names, which must be on a board of `size`.
    [[nodiscard]] Read<Point> point(std::string_view word, Size size) const;

    /// Counts a node or a game read at `where`, reports progress, and says if reading must stop.
    [[nodiscard]] Read<void> countNode(std::string_view where) {
        return ++nodes_ % nodesBetweenChecks == 1 ? check(where) : Read<void>{};
    }
    [[nodiscard]] Read<void> countGame(std::string_view where);

private:
    static constexpr std::size_t nodesBetweenChecks = 10'000;
    static_assert(maxNodes % nodesBetweenChecks == 0);

    [[nodiscard]] Read<void> check(std::string_view where) const;

    std::string_view input_;
    const ReadOptions& options_;
    Input kind_;
    std::size_t nodes_ = 0;
    std::size_t games_ = 0;
};

/// Builds a record of one line, in which the colours alternate unless they are given.
class LineBuilder {
public:
    LineBuilder(Reading& reading, const Rules& rules) : reading_(reading), record_{.rules = rules} {}

    /// Adds a stone, or a pass if there is no point, that was read at `where`.
    [[nodiscard]] Read<void> add(std::string_view where, std::optional<Point> point,
                                 std::optional<Colour> colour = std::nullopt);

    /// Adds the stone that `word` names.
    [[nodiscard]] Read<void> addNamed(std::string_view word);

    [[nodiscard]] Record& record() { return record_; }
    [[nodiscard]] NodeId last() const { return last_; }

private:
    Reading& reading_;
    Record record_;
    NodeId last_ = NodeId::Root;
    Colour turn_ = Colour::Black;
};

/// The win rule that free text, such as "Soosyrv-8", "4" or "Standard1", points to.
[[nodiscard]] std::optional<WinRule> winRuleNamedIn(std::string_view text);

}  // namespace gomoku::formats
