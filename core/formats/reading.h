#pragma once

#include "core/formats/coverage.h"
#include "core/formats/encoding.h"
#include "core/formats/phrases.h"
#include "core/formats/read.h"

namespace gomoku::formats {

using Records = std::vector<Record>;
using Failure = tl::unexpected<ReadError>;

/// What every parser needs while it reads one input: the options, the limits, places for errors,
/// and somewhere to put each game.
class Reading {
public:
    enum class Input : std::uint8_t { Text, Binary };

    /// `input` and `options` must outlive this. Text is UTF-8, and but for SGF its lines end in
    /// line feeds.
    Reading(std::string_view input, const ReadOptions& options, Input kind = Input::Text)
        : input_(input), options_(options), kind_(kind) {}

    [[nodiscard]] std::string_view input() const { return input_; }
    [[nodiscard]] const ReadOptions& options() const { return options_; }

    /// Says that the input is `original` after `halfWidth`. It must outlive this.
    void setOriginal(std::string_view original) { original_ = original; }

    /// A part of the input as its author wrote it, for names and comments.
    [[nodiscard]] std::string original(std::string_view part) const;

    /// An error at `where`, which is a part of the input and becomes the error's detail.
    [[nodiscard]] Failure fail(ReadError::Cause cause, std::string_view where) const;
    [[nodiscard]] Failure fail(ReadError::Cause cause, std::string_view where,
                               std::string_view detail) const;

    /// The rules for a game: what it states at `where`, filled in and overridden by the options.
    [[nodiscard]] Read<Rules> rules(std::string_view where, std::optional<Size> size,
                                    std::optional<WinRule> winRule,
                                    std::optional<int> winLength = std::nullopt) const;

    /// Whether the win rule of a game that states only this comes from the defaults.
    [[nodiscard]] bool assumesRule(std::optional<WinRule> stated = std::nullopt) const {
        return !stated && !options_.winRule;
    }

    /// The point that `word` names, which must be on a board of `size`.
    [[nodiscard]] Read<Point> point(std::string_view word, Size size) const;

    /// Counts a node or a game read at `where`, reports progress, and says if reading must stop.
    [[nodiscard]] Read<void> countNode(std::string_view where) {
        ++nodes_;
        return nodes_ % nodesBetweenChecks == 1 ? check(where) : Read<void>{};
    }
    [[nodiscard]] Read<void> countGame(std::string_view where);

    /// For a reader that counts before it builds: whether so many games and nodes are too many, or
    /// reading has been cancelled. A file past the limits must be refused before it has filled the
    /// memory.
    [[nodiscard]] Read<void> checkCounts(std::size_t games, std::size_t nodes) const;

    /// How a format whose games simply follow each other is read.
    struct Sequence {
        std::string_view (*takeGame)(Scanner& text);
        std::size_t (*countMoves)(std::string_view game);  ///< By a quick look.
        Read<Record> (*readGame)(Reading& reading, std::string_view game);
    };

    /// Counts all the games of `text`, and then reads each.
    [[nodiscard]] Read<Records> readSequence(std::string_view text, const Sequence& sequence);

    /// Reports progress up to `where`, and says if reading must stop.
    [[nodiscard]] Read<void> check(std::string_view where) const;

    /// Notes something doubtful at `where`, in the game that was last counted unless that has been
    /// added.
    void warn(ReadWarning::Cause cause, std::string_view where);
    void warn(ReadWarning::Cause cause, std::string_view where, std::string_view detail);

    /// False once further warnings would be dropped, so that none need be looked for.
    [[nodiscard]] bool takesWarnings() const;
    [[nodiscard]] const std::vector<ReadWarning>& warnings() const { return warnings_; }

    /// Notes that `text`, a part of the input, gave no game.
    void passOver(std::string_view text);
    [[nodiscard]] Coverage& coverage() { return coverage_; }

    /// Once all is read, fails if most of the input was passed over or skipped.
    [[nodiscard]] Read<void> checkCoverage() const;

    /// Takes each game, good or bad, with its number and its part of the input.
    using Sink = std::function<void(int number, std::string_view source, Read<Record> game)>;

    /// Without a sink, games are kept for `takeRecords`, and a bad one fails the whole.
    void setSink(Sink sink) { sink_ = std::move(sink); }

    /// Counts the game in `source`, reads it with `read` and hands it over. It fails if reading
    /// must stop.
    [[nodiscard]] Read<void> addGame(std::string_view source,
                                     const std::function<Read<Record>()>& read);

    /// The same for an input that is one game.
    [[nodiscard]] Read<Records> readOnlyGame(const std::function<Read<Record>()>& read) {
        return addGame(input_, read).map([&] { return takeRecords(); });
    }
    [[nodiscard]] Records takeRecords() { return std::move(records_); }

    /// For a binary format: chooses the encoding of the text within it, of which `sample` has all
    /// that is not ASCII. Short strings often pass for UTF-8 by chance, so all are judged together.
    [[nodiscard]] Read<void> chooseEncodingOf(std::string_view sample);

    /// A string of that text as UTF-8, with line feeds for line ends.
    [[nodiscard]] std::string decoded(std::string_view bytes);
    [[nodiscard]] const EncodingNote& encoding() const { return encoding_; }

private:
    static constexpr std::size_t nodesBetweenChecks = 10'000;
    static constexpr std::size_t gamesBetweenChecks = 100;
    static_assert(maxNodes % nodesBetweenChecks == 0 && maxGames % gamesBetweenChecks == 0);

    /// The last place that was worked out. The next is usually near, which saves a pass over the
    /// input.
    struct Place {
        std::size_t offset = 0;
        int line = 1;
        int column = 1;
    };
    void movePlaceTo(std::size_t offset) const;
    [[nodiscard]] bool holds(std::string_view part) const;

    /// The same character in the input and in the original.
    struct Twins {
        std::size_t input = 0;
        std::size_t original = 0;
    };
    [[nodiscard]] std::size_t originalOffset(std::size_t offset) const;

    std::string_view input_;
    std::string_view original_;
    mutable Twins twins_;
    const ReadOptions& options_;
    Input kind_;
    std::size_t nodes_ = 0;
    std::size_t games_ = 0;
    bool isInGame_ = false;
    mutable Place place_;
    Sink sink_;
    Records records_;
    std::vector<ReadWarning> warnings_;
    Coverage coverage_;
    std::optional<ReadError> firstSkipped_;
    /// The first with points or numbers in it, if there is one.
    std::string_view firstPassedOver_;
    bool hasPassedOverPoints_ = false;
    EncodingNote encoding_;
    std::optional<Decoder> decoder_;
};

/// `failure`, saying what the input seems to be.
[[nodiscard]] Failure lookingLike(Likeness likeness, Failure failure);

/// Notes that set up the stones of `board`. Without a `turn`, Black is to move unless it has more
/// stones.
[[nodiscard]] Notes setUpOf(const Board& board, std::optional<Colour> turn);

/// Builds a record of one line, in which the colours alternate unless they are given.
class LineBuilder {
public:
    LineBuilder(Reading& reading, const Rules& rules)
        : reading_(reading), record_{.rules = rules} {}

    /// Adds a stone, or a pass if there is no point, that was read at `where`.
    [[nodiscard]] Read<void> add(std::string_view where, std::optional<Point> point,
                                 std::optional<Colour> colour = std::nullopt);

    /// Adds the stone that `word` names.
    [[nodiscard]] Read<void> addNamed(std::string_view word);

    [[nodiscard]] Record& record() { return record_; }
    [[nodiscard]] NodeId last() const { return last_; }
    [[nodiscard]] Colour turn() const { return turn_; }
    [[nodiscard]] int moves() const { return moves_; }

private:
    Reading& reading_;
    Record record_;
    NodeId last_ = NodeId::Root;
    Colour turn_ = Colour::Black;
    int moves_ = 0;
};

}  // namespace gomoku::formats
