#pragma once

#include <QTreeView>

#include "app/control/explorer/explorer.h"

namespace gomoku {

/// A flat table whose rows are chosen by one click, or by Enter. A click leaves the keyboard with
/// the board.
class ExplorerList : public QTreeView {
    Q_OBJECT

public:
    /// The list takes ownership of `model`.
    explicit ExplorerList(QAbstractItemModel* model);

    /// Makes `column` wide enough for its heading and for `sample`.
    void fitColumn(int column, const QString& sample);

    [[nodiscard]] QSize minimumSizeHint() const override;

signals:
    void chosen(int row);
    /// The mouse or the keyboard has reached `row`, which is -1 once they have left the list.
    void rowHovered(int row);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
};

/// Plain text as a tooltip, which would otherwise take some for markup.
[[nodiscard]] QString plainTip(const QString& text);

/// The table behind `KnownMovesList`: a row for each move that the sources have in the current
/// position.
class KnownMovesModel : public QAbstractTableModel {
    Q_DECLARE_TR_FUNCTIONS(KnownMovesModel)

public:
    enum Column : std::uint8_t { MoveColumn, GamesColumn, ScoreColumn, LibraryColumn, ColumnCount };

    explicit KnownMovesModel(const Explorer& explorer) : explorer_(explorer) {}

    [[nodiscard]] const std::vector<LookupMove>& moves() const { return moves_; }
    [[nodiscard]] Colour mover() const { return explorer_.answer().findings.key().turn(); }
    void refresh();

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation,
                                      int role) const override;

private:
    [[nodiscard]] QString textOf(const LookupMove& move, int column) const;

    const Explorer& explorer_;
    std::vector<LookupMove> moves_;
};

/// The next moves that the explorer has found. Choosing one plays it.
class KnownMovesList : public ExplorerList {
public:
    explicit KnownMovesList(Explorer& explorer)
        : KnownMovesList(explorer, new KnownMovesModel(explorer)) {}

    /// In the order of the rows.
    [[nodiscard]] const std::vector<LookupMove>& moves() const { return model_->moves(); }
    void refresh();

private:
    KnownMovesList(Explorer& explorer, KnownMovesModel* model);

    KnownMovesModel* model_;
};

/// The table behind `FoundGamesList`: a row for each game that reached the current position. It
/// fetches more rows as the list is scrolled.
class FoundGamesModel : public QAbstractTableModel {
    Q_DECLARE_TR_FUNCTIONS(FoundGamesModel)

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
