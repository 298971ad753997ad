#pragma once

#include "app/control/explorer/explorer.h"
#include "app/desktop/explorer/explorer_list.h"

namespace gomoku {

class KnownMovesModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { MoveColumn, GamesColumn, ScoreColumn, LibraryColumn, ColumnCount };

    explicit KnownMovesModel(const Explorer& explorer) : explorer_(explorer) {}

    [[nodiscard]] const std::vector<KnownMove>& moves() const { return moves_; }
    [[nodiscard]] Colour mover() const { return explorer_.answer().findings.key().turn(); }
    void refresh();

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation,
                                      int role) const override;

private:
    [[nodiscard]] QString textOf(const KnownMove& move, int column) const;

    const Explorer& explorer_;
    std::vector<KnownMove> moves_;
};

/// The next moves that the explorer has found. Choosing one plays it.
class KnownMovesList : public ExplorerList {
public:
    explicit KnownMovesList(Explorer& explorer)
        : KnownMovesList(explorer, new KnownMovesModel(explorer)) {}

    /// In the order of the rows.
    [[nodiscard]] const std::vector<KnownMove>& moves() const { return model_->moves(); }
    void refresh();

private:
    KnownMovesList(Explorer& explorer, KnownMovesModel* model);

    KnownMovesModel* model_;
};

}  // namespace gomoku
