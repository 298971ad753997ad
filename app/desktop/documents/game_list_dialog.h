#pragma once

#include <QDialog>
#include <QLabel>
#include <QPushButton>
#include <QTableView>

#include "app/control/base/worker.h"
#include "core/formats/catalogue.h"

namespace gomoku {

/// The games of one file, searchable by player, event and date.
class GameListDialog : public QDialog {
    Q_OBJECT

public:
    GameListDialog(formats::Catalogue games, int current, QWidget* parent);

signals:
    void gameChosen(int index);

private:
    class Model;

    void search(const QString& words);
    void showGames(std::vector<int> indices, int selectedRow);
    void openCurrent();

    formats::Catalogue games_;
    Model* model_;
    QTableView* table_ = new QTableView;
    QLabel* count_;
    QPushButton* open_ = nullptr;
    Worker searcher_;
};

}  // namespace gomoku
