#pragma once

#include <QProgressBar>
#include <QVBoxLayout>

#include "app/desktop/coach/coach.h"
#include "app/desktop/coach/coach_card.h"
#include "app/desktop/coach/summary_card.h"

namespace gomoku {

/// A review's progress, and then its summary, its graph and its verdict on the move at the cursor.
class ReviewPanel : public QWidget {
    Q_OBJECT

public:
    ReviewPanel(CurrentGame& controller, Coach& coach, const Commands& commands);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void refresh();
    [[nodiscard]] std::vector<Choice> choicesFor(const coach::Review& review,
                                                 const std::optional<JudgedMove>& move);
    void showVerdict(const coach::Review& review);

    CurrentGame& controller_;
    Coach& coach_;
    const Commands& commands_;
    QVBoxLayout* layout_ = new QVBoxLayout(this);
    Card* graphCard_ = new Card;
    QLabel* title_ = makeLabel(TextStyle::Quiet);
    SummaryCard* summary_;
    CoachCard* card_ = new CoachCard;
    QProgressBar* progress_ = new QProgressBar;
};

}  // namespace gomoku
