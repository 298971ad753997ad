#pragma once

#include "app/control/analysis/analyser.h"
#include "app/desktop/board/activity.h"

namespace gomoku {

/// The commands that study the position on the board, and the marks that they put on it.
class Analysis : public CommandGroup {
    Q_OBJECT

public:
    explicit Analysis(const Desk& desk);

    [[nodiscard]] Analyser& analyser() { return analyser_; }

    /// Whether something is being searched for, or its findings are on show.
    [[nodiscard]] bool isActive() const { return analyser_.task() != Analyser::Task::None; }

    /// Ends any search, and takes its findings off the board.
    void stop();

    /// Shows the line that starts on `point`, in place of the scores.
    void preview(std::optional<Point> point);

    /// Shows these moves of the proof from the cursor on, and the defences that come next.
    void previewProof(std::vector<Point> moves);

signals:
    /// The user has asked for something that `AnalysisPanel` shows.
    void consulted();
    void changed();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void addCommands(const Desk& desk);
    void toggle(Analyser::Task task);
    void advise(BoardPicture& picture) const;
    void markScores(BoardPicture& picture) const;
    void markProof(BoardPicture& picture) const;
    void updateActions();

    CurrentGame& controller_;
    BoardPresenter& presenter_;
    Analyser analyser_;
    std::optional<Point> hovered_;
    std::optional<Point> previewed_;
    std::vector<Point> proofMoves_;
};

}  // namespace gomoku
