#pragma once

#include "app/control/explorer/explorer.h"
#include "app/desktop/explorer/explorer_list.h"

namespace gomoku {

class FoundGamesModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t {
        PlayersColumn,
        ResultColumn,
        MovesColumn,
        YearColumn,
        ColumnCount
    };

    explicit FoundGamesModel(Explorer& explorer) : explorer_(explorer) {}

    [[nodiscard]] const std::vector<Explorer::ListedGame>& games() const { return games_; }

    /// Rows that are still there keep their place, so that one game after another can be opened.
    void refresh();

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation,
                                      int role) const override;
    [[nodiscard]] bool canFetchMore(const QModelIndex& parent) const override;
    void fetchMore(const QModelIndex& /*parent*/) override { explorer_.listMoreGames(); }

private:
    Explorer& explorer_;
    std::vector<Explorer::ListedGame> games_;
};

/// The games that reached the position. Choosing one has the explorer fetch it.
class FoundGamesList : public ExplorerList {
public:
    explicit FoundGamesList(Explorer& explorer)
        : FoundGamesList(explorer, new FoundGamesModel(explorer)) {}

    void refresh();

private:
    FoundGamesList(Explorer& explorer, FoundGamesModel* model);

    FoundGamesModel* model_;
};

}  // namespace gomoku
