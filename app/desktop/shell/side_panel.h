#pragma once

#include <QTabBar>
#include <QWidget>

#include "app/control/session.h"
#include "app/desktop/study/coach.h"

namespace gomoku {

/// The column of cards beside the board. Some are for Play, and some for one of Study's two tabs.
class SidePanel : public QWidget {
    Q_OBJECT

public:
    SidePanel(GameController& controller, const Session& session, const Settings& settings, Coach& coach,
              const CommandSet& commands);

signals:
    /// With a level, if it is another than last time.
    void playAgainChosen(std::optional<int> level);
    void tryAgainChosen(const gomoku::Position& position);

private:
    /// When a card is on show.
    enum class When : std::uint8_t { Play, Study, RecordTab, AnalysisTab, UnlessPaused };

    void add(QWidget* card, When when, int stretch = 0);
    void refresh();

    const GameController& controller_;
    QTabBar* tabs_ = new QTabBar;
    std::vector<std::pair<QWidget*, When>> cards_;
};

}  // namespace gomoku
