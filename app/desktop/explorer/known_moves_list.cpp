#include "app/desktop/explorer/known_moves_list.h"

#include <QPainter>
#include <QStyledItemDelegate>

#include "app/control/base/text.h"
#include "app/control/explorer/database_words.h"
#include "app/control/explorer/explorer_words.h"
#include "app/desktop/look/icons.h"
#include "app/render/inks.h"

namespace gomoku {
namespace {

/// Puts a bar of the mover's wins and the draws beside the score.
class ScoreDelegate final : public QStyledItemDelegate {
public:
    explicit ScoreDelegate(KnownMovesModel* model) : QStyledItemDelegate(model), model_(model) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        QStyledItemDelegate::paint(painter, option, index);
        const ResultCounts& results = model_->moves().at(index.row()).results;
        const int withResult = results.blackWins + results.draws + results.whiteWins;
        if (withResult == 0) return;

        const int textWidth = option.fontMetrics.horizontalAdvance("100%") + 8;
        const QRect bar(option.rect.left() + 8, option.rect.center().y() - 3,
                        option.rect.width() - textWidth - 8, 8);
        const auto fill = [&](int games, const QColor& colour) {
            const int width = qRound(1.0 * bar.width() * games / withResult);
            painter->fillRect(QRect(bar.topLeft(), QSize(width, bar.height())), colour);
        };
        const QColor grey(0x94, 0x97, 0x9C);
        painter->fillRect(bar.adjusted(-1, -1, 1, 1), grey);
        const int wins = model_->mover() == Colour::Black ? results.blackWins : results.whiteWins;
        fill(withResult, option.palette.color(QPalette::Base));
        fill(wins + results.draws, grey);
        fill(wins, ink::candidate);
    }

private:
    const KnownMovesModel* model_;
};

}  // namespace

void KnownMovesModel::refresh() {
    beginResetModel();
    moves_ = explorer_.answer().findings.moves();
    endResetModel();
}

int KnownMovesModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(moves_.size());
}

int KnownMovesModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

QString KnownMovesModel::textOf(const KnownMove& move, int column) const {
    switch (column) {
    case MoveColumn: return DatabaseWords::move(move);
    case GamesColumn:
        return move.results.games == 0 ? QString() : QLocale().toString(move.results.games);
    case ScoreColumn: return DatabaseWords::score(move.results, mover());
    default: break;
    }
    const QString words = (oneLine(move.label()) + "  " + oneLine(move.comment())).trimmed();
    return words.isEmpty() && move.isInLibrary ? "•" : words;
}

QVariant KnownMovesModel::data(const QModelIndex& index, int role) const {
    const KnownMove& move = moves_.at(index.row());
    if (role == Qt::DisplayRole) return textOf(move, index.column());
    if (role == Qt::ToolTipRole) return plainTip(ExplorerWords::bySource(explorer_.answer(), move));
    const bool isFigure = index.column() == GamesColumn || index.column() == ScoreColumn;
    if (role == Qt::TextAlignmentRole && isFigure)
        return (Qt::AlignVCenter | Qt::AlignRight).toInt();
    return {};
}

QVariant KnownMovesModel::headerData(int section, Qt::Orientation /*orientation*/, int role) const {
    if (role == Qt::DisplayRole) {
        return QStringList{tr("Move", "a column of next moves"), tr("Games", "how many"),
                           tr("Score", "a share of the points"), tr("Library")}
            .value(section);
    }
    if (role == Qt::DecorationRole && section == ScoreColumn) return stoneIcon(mover());
    if (role == Qt::ToolTipRole) {
        return QStringList{tr("Click a move to play it."),
                           tr("The games in which it was played here. More may reach the next "
                              "position by another order."),
                           tr("What the side to move took: its wins and half of the draws, in the "
                              "games that have a "
                              "result. In the bar its wins are blue, and the draws grey."),
                           tr("The label and the comment. A dot is a library's move with neither.")}
            .value(section);
    }
    if (role != Qt::TextAlignmentRole) return {};
    return (Qt::AlignVCenter | (section == ScoreColumn ? Qt::AlignHCenter : Qt::AlignLeft)).toInt();
}

KnownMovesList::KnownMovesList(Explorer& explorer, KnownMovesModel* model)
    : ExplorerList(model), model_(model) {
    setObjectName("explorerMoves");
    setItemDelegateForColumn(KnownMovesModel::ScoreColumn, new ScoreDelegate(model));
    connect(this, &ExplorerList::chosen, &explorer,
            [this, &explorer](int row) { explorer.play(moves().at(row)); });
}

void KnownMovesList::refresh() {
    model_->refresh();
    const int mostGames = moves().empty() ? 0 : moves().front().results.games;
    fitColumn(KnownMovesModel::MoveColumn, "M15");
    fitColumn(KnownMovesModel::GamesColumn, QLocale().toString(std::max(mostGames, 88'888)));
    fitColumn(KnownMovesModel::ScoreColumn, "100% 0000");
    // Either kind of source has the whole width when the other has nothing to say.
    const bool isInLibrary = std::ranges::any_of(moves(), &KnownMove::isInLibrary);
    setColumnHidden(KnownMovesModel::GamesColumn, isInLibrary && mostGames == 0);
    setColumnHidden(KnownMovesModel::ScoreColumn, isInLibrary && mostGames == 0);
    setColumnHidden(KnownMovesModel::LibraryColumn, !isInLibrary);
    if (hasFocus()) setCurrentIndex(model_->index(0, 0));
}

}  // namespace gomoku
