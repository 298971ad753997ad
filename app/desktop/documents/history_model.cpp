#include "app/desktop/documents/history_model.h"

#include "app/control/base/files.h"
#include "app/control/play/words.h"
#include "app/render/diagram.h"

namespace gomoku {
namespace {

/// More than a screen holds. Rows that were only scrolled past are forgotten.
constexpr int mostRowsWanted = 40;

QImage smallBoard(const Position& position, int side) {
    BoardPicture picture = BoardPicture::of(position);
    picture.showsCoordinates = false;
    // Drawn large and scaled down, the lines are finer than a pixel and leave the stones in front.
    return diagramImage(picture, 3 * side)
        .scaled(side, side, Qt::KeepAspectRatio, Qt::SmoothTransformation);
}

QIcon untintedIcon(const QPixmap& pixmap) {
    QIcon icon(pixmap);
    icon.addPixmap(pixmap, QIcon::Selected);
    return icon;
}

}  // namespace

HistoryModel::HistoryModel(const QString& folder, double pixelRatio, QObject* parent)
    : QAbstractListModel(parent), pixelRatio_(pixelRatio) {
    QPixmap blank(QSize(boardSide, boardSide) * pixelRatio);
    blank.fill(Qt::transparent);
    blankBoard_ = untintedIcon(blank);
    soon_.setSingleShot(true);
    connect(&soon_, &QTimer::timeout, this, &HistoryModel::readNext);
    connect(&reader_, &Worker::failed, this, &HistoryModel::failed);

    const auto list = [folder](const std::stop_token& /*stop*/) { return History::paths(folder); };
    reader_.start(list, [this](QStringList paths) {
        beginResetModel();
        paths_ = std::move(paths);
        isListed_ = true;
        endResetModel();
    });
}

void HistoryModel::remove(int row) {
    beginRemoveRows({}, row, row);
    paths_.removeAt(row);
    endRemoveRows();
}

int HistoryModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(paths_.size());
}

QVariant HistoryModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid() || (role != Qt::DisplayRole && role != Qt::DecorationRole)) return {};
    const QString& path = paths_.at(index.row());
    const Row* row = rows_.object(path);
    if (row == nullptr) want(path);
    if (role == Qt::DecorationRole) return row != nullptr ? row->board : blankBoard_;
    return row != nullptr ? describe(row->entry) : tr("Reading…");
}

void HistoryModel::want(const QString& path) const {
    wanted_.removeAll(path);
    wanted_.append(path);
    if (wanted_.size() > mostRowsWanted) wanted_.removeFirst();
    soon_.start();
}

void HistoryModel::readNext() {
    wanted_.removeIf([this](const QString& path) { return rows_.contains(path); });
    if (wanted_.isEmpty() || reader_.isBusy()) return;
    const QString path = wanted_.takeLast();
    const auto read = [path, side = qRound(boardSide * pixelRatio_)](const std::stop_token& stop) {
        const History::Entry entry = History::read(path, stop);
        return std::pair(entry, smallBoard(entry.end, side));
    };
    reader_.start(read, [this, path](const std::pair<History::Entry, QImage>& found) {
        rows_.insert(path, new Row{found.first, untintedIcon(QPixmap::fromImage(found.second))});
        const QModelIndex place = index(static_cast<int>(paths_.indexOf(path)));
        if (place.isValid()) emit dataChanged(place, place);
        readNext();
    });
}

QString HistoryModel::describe(const History::Entry& entry) {
    const QString date = entry.saved.toString("yyyy-MM-dd HH:mm");
    if (!entry.problem.isEmpty()) return date + '\n' + entry.problem;
    if (!entry.changesTo.isEmpty()) {
        return tr("Unsaved edits to %1").arg(Files::shortNameOf(entry.changesTo)) + '\n' + date;
    }
    const QString players = tr("%1 – %2", "Black's name and White's")
                                .arg(Words::playerName(entry.info, Colour::Black),
                                     Words::playerName(entry.info, Colour::White));
    const QStringList facts{
        entry.info.result ? Words::result(entry.info.result->winner) : tr("Unfinished"),
        tr("%n move(s)", nullptr, entry.end.moveCount()), Words::rules(entry.end.rules())};
    return QStringList{players, facts.join(" · "), date}.join('\n');
}

}  // namespace gomoku
