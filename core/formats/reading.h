#pragma once

#include "core/formats/encoding.h"
#include "core/formats/read.h"

namespace gomoku::formats {

using Records = std::vector<Record>;
using Failure = tl::unexpected<ReadError>;

/// What every parser needs while it reads one input: the options, the limits, places for errors, and
/// somewhere to put each game.
class Reading {
public:
    enum class Input : std::uint8_t { Text, Binary };

    /// `input` and `options` must outlive this. Text is UTF-8, and but for SGF its lines end in line feeds.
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

    /// Reports progress up to `where`, and says if reading must stop.
    [[nodiscard]] Read<void> check(std::string_view where) const;

    /// Notes something doubtful at `where`, in the game that was last counted unless that has been added.
    void warn(ReadWarning::Cause cause, std::string_view where);
    void warn(ReadWarning::Cause cause, std::string_view where, std::string_view detail);
    [[nodiscard]] const std::vector<ReadWarning>& warnings() const { return warnings_; }

    /// Takes each game, good or bad, with its number and its part of the input.
    using Sink = std::function<void(int number, std::string_view source, Read<Record> game)>;

    /// Without a sink, games are kept for `takeRecords`, and a bad one fails the whole.
    void setSink(Sink sink) { sink_ = std::move(sink); }

    /// Counts the game in `source`, reads it with `read` and hands it over. It fails if reading must stop.
    [[nodiscard]] Read<void> addGame(std::string_view source, const std::function<Read<Record>()>& read);
    [[nodiscard]] Records takeRecords() { return std::move(records_); }

    /// A binary format's reader names the encoding of the text within it here.
    [[nodiscard]] EncodingNote& encoding() { return encoding_; }

private:
    static constexpr std::size_t nodesBetweenChecks = 10'000;
    static constexpr std::size_t gamesBetweenChecks = 100;
    static_assert(maxNodes % nodesBetweenChecks == 0);

    /// The last place that was worked out. The next is usually near, which saves a pass over the input.
    struct Place {
        std::size_t offset = 0;
        int line = 1;
        int column = 1;
    };
    void movePlaceTo(std::size_t offset) const;
    [[nodiscard]] bool holds(std::string_view part) const;

    std::string_view input_;
    const ReadOptions& options_;
    Input kind_;
    std::size_t nodes_ = 0;
    std::size_t games_ = 0;
    bool isInGame_ = false;
    mutable Place place_;
    Sink sink_;
    Records records_;
    std::vector<ReadWarning> warnings_;
    EncodingNote encoding_;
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
