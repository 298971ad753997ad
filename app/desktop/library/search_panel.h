#pragma once

#include <QLineEdit>
#include <QTableView>

#include "app/control/library/comment_matches.h"
#include "app/desktop/board/activity.h"

namespace gomoku {

/// Lists the record's comments, or those with some text in them. Choosing one goes there.
class SearchPanel : public Card {
    Q_OBJECT

public:
    explicit SearchPanel(const Desk& desk);

    void startTyping();

signals:
    /// It is empty while the panel is out of sight.
    void textChanged(const QString& text);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void search();
    void goToRow(int row);
    void goOn(int rows);
    void refresh();

    CurrentGame& controller_;
    QWidget& board_;
    CommentMatches matches_;
    QLineEdit* field_ = new QLineEdit;
    QLabel* count_ = makeLabel(TextStyle::Quiet);
    /// A table, as a list would lay out each of a million rows.
    QTableView* list_ = new QTableView;
    bool goesOnWhenFound_ = false;
};

}  // namespace gomoku
