#include "app/desktop/analysis/analysis_panel.h"

#include "app/control/analysis/analysis_words.h"
#include "app/desktop/analysis/lines_view.h"
#include "app/desktop/analysis/proof_view.h"

namespace gomoku {

AnalysisPanel::AnalysisPanel(const Desk& desk, Analysis& analysis)
    : analyser_(analysis.analyser()),
      lines_(new LinesView(desk, analysis)),
      proof_(new ProofView(desk, analysis)) {
    status_->setObjectName("analysisStatus");
    effort_->setObjectName("analysisEffort");
    for (QLabel* label : {status_, advice_}) label->setAlignment(Qt::AlignTop);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(9, 8, 9, 8);
    layout->setSpacing(4);
    layout->addWidget(status_);
    layout->addWidget(effort_);
    for (QWidget* part : std::initializer_list<QWidget*>{advice_, lines_, proof_})
        layout->addWidget(part, 1);

    seconds_.setInterval(std::chrono::milliseconds(500));
    seconds_.callOnTimeout(this, &AnalysisPanel::refresh);
    connect(&analysis, &Analysis::changed, this, &AnalysisPanel::refresh);
    inEveryLanguage(this, [this] {
        const QStringList paragraphs{
            tr("Best moves (F7) shows up to ten lines, and follows you through the record."),
            tr("Forced win (F8) proves a win, with an answer to every defence."),
            tr("Defences (F9) gives a score to every move that may hold.")};
        advice_->setText(paragraphs.join("\n\n"));
        refresh();
    });
}

void AnalysisPanel::refresh() {
    const Analyser::Task task = analyser_.task();
    const bool isActive = task != Analyser::Task::None;
    status_->setText(AnalysisWords::status(analyser_));
    status_->setVisible(isActive);
    // Its sentences come and go as the defences are found, and the buttons below must stay where
    // they are.
    status_->setMinimumHeight(task == Analyser::Task::Defences ? 3 * fontMetrics().lineSpacing()
                                                               : 0);
    effort_->setText(AnalysisWords::effort(analyser_));
    effort_->setVisible(analyser_.scoresMoves() || analyser_.isRunning());
    advice_->setVisible(!isActive);
    lines_->setVisible(analyser_.scoresMoves());
    proof_->setVisible(task == Analyser::Task::ForcedWin);
    analyser_.isRunning() ? seconds_.start() : seconds_.stop();
}

}  // namespace gomoku
