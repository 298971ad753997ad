#pragma once

#include <QDialog>
#include <QLabel>
#include <QPushButton>
#include <QTableView>

#include "app/control/base/worker.h"
#include "core/formats/catalogue.h"

namespace gomoku {

/// The games of one file, searchable by player, event, date and number.
class GameListDialog : public QDialog {
    Q_OBJECT

public:
    GameListDialog(formats::Catalogue games, int current, QWidget* parent);

signals:
    void gameChosen(int index);
    void puzzlesRequested();

protected:
    /// Up and Down in the search field move through the list.
    bool eventFilter(QObject* watched, QEvent* event) override;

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
