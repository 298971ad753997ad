#pragma once

#include <QDialog>
#include <QLabel>
#include <QListView>
#include <QPushButton>

#include "app/desktop/documents/history_model.h"

namespace gomoku {

/// Earlier games, each with a small board, to reopen or delete.
class HistoryDialog : public QDialog {
    Q_OBJECT

public:
    HistoryDialog(const QString& folder, QWidget* parent);

signals:
    void gameChosen(const QString& path);

private:
    void openCurrent();
    void deleteCurrent();
    void refresh();

    HistoryModel* model_;
    QListView* list_ = new QListView;
    QLabel* message_;
    QPushButton* open_ = nullptr;
    QPushButton* delete_ = nullptr;
};

}  // namespace gomoku
