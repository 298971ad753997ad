#include "app/desktop/explorer/found_games_list.h"

#include <QHeaderView>

#include "app/control/explorer/explorer_words.h"

namespace gomoku {
namespace {

QString textOfFoundGame(const GameSummary& game, int column) {
    constexpr std::array results{"", "1–0", "0–1", "½–½"};
    switch (column) {
    case FoundGamesModel::PlayersColumn: return ExplorerWords::players(game);
    case FoundGamesModel::ResultColumn: return results.at(static_cast<std::size_t>(game.result));
    case FoundGamesModel::MovesColumn: return QString::number(game.moves);
    default: return game.date ? QString::number(game.date->year) : QString();
    }
}

}  // namespace

void FoundGamesModel::refresh() {
    const std::vector<Explorer::ListedGame>& found = explorer_.answer().games;
    const auto isSameGame = [](const Explorer::ListedGame& left,
                               const Explorer::ListedGame& right) {
        return left.summary.id == right.summary.id && left.sourceName == right.sourceName;
    };
    if (std::ranges::mismatch(games_, found, isSameGame).in1 != games_.end()) {
        beginResetModel();
        games_ = found;
        endResetModel();
    } else if (found.size() > games_.size()) {
        beginInsertRows({}, static_cast<int>(games_.size()), static_cast<int>(found.size()) - 1);
        games_ = found;
        endInsertRows();
    } else {
        games_ = found;
    }
}

int FoundGamesModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(games_.size());
}

int FoundGamesModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

bool FoundGamesModel::canFetchMore(const QModelIndex& parent) const {
    return !parent.isValid() && explorer_.hasMoreGames();
}

QVariant FoundGamesModel::data(const QModelIndex& index, int role) const {
    const Explorer::ListedGame& game = games_.at(index.row());
    if (role == Qt::DisplayRole) return textOfFoundGame(game.summary, index.column());
    if (role == Qt::ToolTipRole) return plainTip(ExplorerWords::details(game));
    if (role == Qt::TextAlignmentRole) return headerData(index.column(), Qt::Horizontal, role);
    return {};
}

QVariant FoundGamesModel::headerData(int section, Qt::Orientation /*orientation*/, int role) const {
    if (role == Qt::DisplayRole) {
        return QStringList{tr("Black – White"), tr("Result"), tr("Moves", "how many"), tr("Year")}
            .value(section);
    }
    if (role == Qt::ToolTipRole)
        return tr("Click a game to open it at this position. 1–0 is a win for Black.");
    if (role != Qt::TextAlignmentRole) return {};
    return (Qt::AlignVCenter | (section == PlayersColumn ? Qt::AlignLeft : Qt::AlignHCenter))
        .toInt();
}

FoundGamesList::FoundGamesList(Explorer& explorer, FoundGamesModel* model)
    : ExplorerList(model), model_(model) {
    setObjectName("explorerGames");
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(FoundGamesModel::PlayersColumn, QHeaderView::Stretch);
    connect(this, &ExplorerList::chosen, &explorer,
            [model, &explorer](int row) { explorer.fetch(model->games().at(row)); });
}

void FoundGamesList::refresh() {
    model_->refresh();
    fitColumn(FoundGamesModel::ResultColumn, "½–½");
    fitColumn(FoundGamesModel::MovesColumn, "888");
    fitColumn(FoundGamesModel::YearColumn, "8888");
    const auto hasDate = [](const Explorer::ListedGame& game) {
        return game.summary.date.has_value();
    };
    setColumnHidden(FoundGamesModel::YearColumn, std::ranges::none_of(model_->games(), hasDate));
    viewport()->update();
}

}  // namespace gomoku
