#pragma once

#include <QPlainTextEdit>
#include <QPointer>

#include "app/desktop/explorer/explorer_commands.h"
#include "app/desktop/explorer/found_games_list.h"
#include "app/desktop/explorer/known_moves_list.h"
#include "app/desktop/explorer/move_tags.h"

namespace gomoku {

/// What the sources have for the position on the board: the next moves, a library's comment, and
/// the games. While it is out of sight nothing is asked, and the board is left alone.
class ExplorerPanel : public QWidget {
    Q_OBJECT

public:
    ExplorerPanel(const Desk& desk, ExplorerCommands& commands);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    [[nodiscard]] QLayout* makeTopRow(const Commands& commands);
    [[nodiscard]] QWidget* makeLists(Settings& settings);
    void connectBoard(const Desk& desk);
    void showAnswer();
    void showSources();
    void showFilter();
    void showTags();
    void showComment(const KnownMove* move);
    [[nodiscard]] QString summary() const;

    AttachedSources& sources_;
    Explorer& explorer_;
    const QAction& onBoard_;
    QPointer<MoveTags> tags_;
    QTimer slowAnswerTimer_;

    QLabel* summary_ = makeLabel();
    QLabel* otherRules_ = makeLabel();
    QLabel* absences_ = makeLabel(TextStyle::Quiet);
    QWidget* filterRow_ = new QWidget;
    QLabel* filter_ = makeLabel(TextStyle::Quiet);
    KnownMovesList* moves_;
    QPlainTextEdit* comment_ = new QPlainTextEdit;
    Card* commentCard_ = inCard(comment_);
    FoundGamesList* games_;
};

}  // namespace gomoku
