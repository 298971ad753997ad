#pragma once

#include <QCoreApplication>

#include "app/control/documents/load_job.h"
#include "core/game/merge.h"

namespace gomoku {

/// Growing a library from records, of which some may not fit. It blocks, and any thread may do it.
class Merging {
    Q_DECLARE_TR_FUNCTIONS(Merging)
public:
    explicit Merging(Record library, std::stop_token stop = {});

    /// A record that is refused changes nothing.
    [[nodiscard]] Result<> add(const Record& record);
    /// Gives why each game that was left out was left out. `name` is what messages call the games'
    /// file.
    [[nodiscard]] QStringList addGames(const formats::Catalogue& games, const QString& name,
                                       const std::function<void(double)>& progress = {});

    /// A line that is sound under one rule may be a foul or no win under another.
    [[nodiscard]] QStringList remarksOnRules() const;

    [[nodiscard]] const Record& library() const { return library_; }
    [[nodiscard]] int addedRecords() const { return addedRecords_; }
    [[nodiscard]] std::size_t addedMoves() const { return addedMoves_; }
    /// Where the main line of the last record ends in the library.
    [[nodiscard]] NodeId end() const { return end_; }

private:
    Record library_;
    MergeIndex index_;
    std::stop_token stop_;
    std::map<WinRule, int> otherRules_;
    int addedRecords_ = 0;
    std::size_t addedMoves_ = 0;
    NodeId end_ = NodeId::Root;
};

}  // namespace gomoku
