#pragma once

#include <QAbstractListModel>
#include <QCache>
#include <QIcon>
#include <QTimer>

#include "app/control/base/worker.h"
#include "app/control/storage/history.h"

namespace gomoku {

/// The earlier games, latest first. A game is read, off the GUI thread, only once its row is asked
/// for.
class HistoryModel : public QAbstractListModel {
    Q_OBJECT

public:
    static constexpr int boardSide = 96;

    HistoryModel(const QString& folder, double pixelRatio, QObject* parent);

    [[nodiscard]] bool isListed() const { return isListed_; }
    [[nodiscard]] const QString& pathAt(int row) const { return paths_.at(row); }
    void remove(int row);

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;

signals:
    void failed(const QString& message);

private:
    struct Row {
        History::Entry entry;
        QIcon board;
    };

    void want(const QString& path) const;
    void readNext();
    [[nodiscard]] static QString describe(const History::Entry& entry);

    double pixelRatio_;
    bool isListed_ = false;
    QStringList paths_;
    QCache<QString, Row> rows_{500};
    QIcon blankBoard_;
    mutable QStringList wanted_;  ///< The latest wish is last, and is met first.
    mutable QTimer soon_;
    Worker reader_;
};

}  // namespace gomoku
