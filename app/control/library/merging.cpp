#include "app/control/library/merging.h"

#include "app/control/play/words.h"
#include "core/game/navigation.h"

namespace gomoku {

namespace {

/// A game that plays on a stone has been mistyped. In a tree that would be one bad line among many.
std::optional<IllegalMove> mistypedMoveOf(const Record& record) {
    const std::vector<NodeId> line = record.tree.mainLine();
    if (std::ranges::any_of(line, [&](NodeId id) { return isFork(record.tree, id); }))
        return std::nullopt;
    const std::optional<IllegalMove> illegal = replay(record, line).firstIllegal;
    return illegal && illegal->moveError == MoveError::Occupied ? illegal : std::nullopt;
}

}  // namespace

Merging::Merging(Record library, std::stop_token stop)
    : library_(std::move(library)), stop_(std::move(stop)) {}

Result<> Merging::add(const Record& record) {
    if (record.rules.size != library_.rules.size) {
        return tl::unexpected(
            tr("Its board is %1, and the library's is %2.")
                .arg(Words::size(record.rules.size), Words::size(library_.rules.size)));
    }
    if (const auto mistyped = mistypedMoveOf(record))
        return tl::unexpected(Words::illegalMove(*mistyped));

    // A file of more nodes could not be opened again. Only near the limit is a way back worth its
    // cost.
    std::optional<Record> before;
    if (library_.tree.size() + record.tree.size() > formats::maxNodes) before = library_;
    const MergeReport report = mergeInto(library_, index_, record, stop_);
    if (before && library_.tree.moveCount() >= formats::maxNodes) {
        library_ = std::move(*before);
        index_ = {};
        return tl::unexpected(
            tr("The library would have more than %L1 moves.").arg(formats::maxNodes));
    }
    if (!record.isRuleAssumed && record.rules.winRule != library_.rules.winRule)
        ++otherRules_[record.rules.winRule];
    ++addedRecords_;
    addedMoves_ += report.addedMoves;
    end_ = report.end;
    return {};
}

QStringList Merging::remarksOnRules() const {
    QStringList remarks;
    for (const auto& [rule, count] : otherRules_) {
        remarks
            << tr("%Ln record(s) of another rule, %1, went into this library, whose rule is %2.",
                  nullptr, count)
                   .arg(Words::winRule(rule), Words::winRule(library_.rules.winRule));
    }
    return remarks;
}

QStringList Merging::addGames(const formats::Catalogue& games, const QString& name,
                              const std::function<void(double)>& progress) {
    QStringList refusals;
    for (std::size_t index = 0; index < games.size() && !stop_.stop_requested(); ++index) {
        if (progress) progress(static_cast<double>(index) / static_cast<double>(games.size()));
        const Result<> added = add(games.record(index));
        if (added) continue;
        const QString number = QString::number(games.entry(index).number);
        refusals << tr("%1, game %2: %3").arg(name, number, added.error());
    }
    return refusals;
}

}  // namespace gomoku
