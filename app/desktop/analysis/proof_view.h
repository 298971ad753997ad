#pragma once

#include <map>

#include <QPushButton>

#include "app/desktop/analysis/analysis.h"
#include "app/desktop/analysis/findings_list.h"

namespace gomoku {

/// The proof from the position on the board on. A row is a defence with its answer, and with the
/// fours and blocks that follow. Its children are the defences after those, made when it is first
/// opened.
class ProofView : public QWidget {
    Q_OBJECT

public:
    ProofView(const Desk& desk, Analysis& analysis);

private:
    /// Where a row leads.
    struct Branch {
        std::vector<Point> moves;  ///< From the position on the board.
        analysis::ProofWalk walk;
    };

    void refresh();
    void addReplies(QTreeWidgetItem* parent, const Branch& branch);
    QTreeWidgetItem* addAnswer(QTreeWidgetItem* parent, Branch branch, const QString& sentence,
                               bool followsFours);
    void preview(const QTreeWidgetItem* row);

    Analysis& analysis_;
    Analyser& analyser_;
    std::map<const QTreeWidgetItem*, Branch> branches_;
    FindingsList* rows_ = new FindingsList(2, 0);
    QPushButton* addToRecord_ = new QPushButton;
    QPushButton* backToStart_ = new QPushButton;
};

}  // namespace gomoku
