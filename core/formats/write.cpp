#include "core/formats/write.h"

#include <algorithm>

#include "core/formats/renlib_layout.h"
#include "core/formats/scanner.h"

namespace gomoku::formats {
namespace {

bool hasSetUp(const Record& record) {
    return std::ranges::any_of(record.tree.mainLine(),
                               [&](NodeId id) { return record.tree.notes(id).changesPosition(); });
}

/// The main line, with its set-up stones as moves of alternating colour before the others.
std::vector<Action> allStones(const Record& record) {
    const std::vector<NodeId> line = record.tree.mainLine();
    const auto firstMove =
        std::ranges::find_if(line, [&](NodeId id) { return record.tree.action(id).isMove(); });
    std::vector<Action> moves =
        alternatingStones(replay(record, {line.begin(), firstMove}).position.board());
    const std::vector<Action> played = record.mainMoves();
    moves.insert(moves.end(), played.begin(), played.end());
    return moves;
}

void addLossesOfTree(const GameTree& tree, std::set<Loss>& losses) {
    for (std::optional id = NodeId::Root; id; id = tree.nextInWalk(*id)) {
        const Notes& notes = tree.notes(*id);
        if (tree.nextSibling(*id)) losses.insert(Loss::Variations);
        if (!notes.comment.empty() || !notes.review.empty()) losses.insert(Loss::Comments);
        if (!notes.marks.empty()) losses.insert(Loss::Marks);
        if (!notes.foreign.empty()) losses.insert(Loss::Information);
    }
}

/// Whether games that are written one to a line are read back so: all as positions, or all from one
/// point.
bool linesStayApart(std::span<const Record> records) {
    const auto firstStone = [](const Record& record) {
        const std::vector<Action> moves = plainMoves(record, Format::MoveList);
        return moves.empty() ? Action() : moves.front();
    };
    if (records.size() < 2) return true;
    const Action first = firstStone(records.front());
    const auto startsAlike = [&](const Record& record) { return firstStone(record) == first; };
    return first.kind() != Action::Kind::Pass && std::ranges::all_of(records, startsAlike);
}

}  // namespace

std::vector<Action> plainMoves(const Record& record, Format format) {
    if (format == Format::MoveList && hasSetUp(record)) return {};
    std::vector<Action> moves = allStones(record);
    for (std::size_t index = 0; index < moves.size(); ++index) {
        const bool fits = moves[index].colour() == colours[index % 2] &&
                          (moves[index].isPlace() || format == Format::MoveList);
        if (!fits) moves.resize(format == Format::Psq ? index : 0);
    }
    return moves;
}

std::optional<FileType> fileTypeOfName(std::string_view name) {
    constexpr std::array<std::pair<std::string_view, FileType>, 5> endings{{
        {".sgf", {Format::Sgf}},
        {".sgf.gz", {Format::Sgf, true}},
        {".lib", {Format::RenLib}},
        {".psq", {Format::Psq}},
        {".txt", {Format::MoveList}},
    }};
    const std::string lower = lowerCase(name);
    for (const auto& [ending, type] : endings) {
        if (lower.ends_with(ending)) return type;
    }
    return std::nullopt;
}

std::optional<UnwritableReason> whyUnwritable(std::span<const Record> records, Format format) {
    if (format == Format::Sgf || format == Format::Psq || format == Format::MoveList)
        return std::nullopt;
    if (format != Format::RenLib) return UnwritableReason::ReadOnlyFormat;
    const auto fits = [](const Record& record) { return record.rules.size == renlib::boardSize; };
    if (!std::ranges::all_of(records, fits)) return UnwritableReason::BoardNot15x15;
    return std::nullopt;
}

std::set<Loss> lossesOf(std::span<const Record> records, Format format,
                        std::string_view olderEncoding) {
    if (format == Format::RenLib) return renlib::write(records, olderEncoding).losses;
    std::set<Loss> losses;
    if (format == Format::Sgf) return losses;
    if (format == Format::Psq && records.size() > 1) {
        losses.insert(Loss::OtherGames);
        records = records.first(1);
    }
    if (format == Format::MoveList && !linesStayApart(records)) losses.insert(Loss::GameBoundaries);
    for (const Record& record : records) {
        addLossesOfTree(record.tree, losses);
        const std::size_t written = plainMoves(record, format).size();
        if (format == Format::Psq && written < allStones(record).size()) losses.insert(Loss::Moves);
        if (format == Format::Psq ? hasSetUp(record) : written < record.mainMoves().size()) {
            losses.insert(Loss::MoveOrder);
        }
        Rules keptRules;
        if (format == Format::Psq) keptRules.size = record.rules.size;
        if (record.isRuleAssumed) keptRules.winRule = record.rules.winRule;
        if (record.rules != keptRules) losses.insert(Loss::Rules);
        if (record.info != GameInfo{}) losses.insert(Loss::Information);
    }
    return losses;
}

std::string writeRecords(std::span<const Record> records, Format format,
                         std::string_view olderEncoding) {
    if (format == Format::RenLib) return renlib::write(records, olderEncoding).bytes;
    if (format == Format::Psq) return writePsq(records.front());
    std::string text;
    for (const Record& record : records)
        text += format == Format::Sgf ? writeSgf(record) : writeMoveList(record) + '\n';
    return text;
}

}  // namespace gomoku::formats
