#pragma once

#include <QComboBox>
#include <QDialog>
#include <QPushButton>

#include "app/control/base/settings.h"
#include "app/control/base/worker.h"
#include "app/desktop/look/widgets.h"
#include "app/desktop/print/handout_form.h"
#include "app/desktop/print/page_preview.h"

namespace gomoku {

/// A handout's choices beside its pages, which are made again off the GUI thread whenever a choice
/// changes.
class PrintDialog : public QDialog {
    Q_OBJECT

public:
    /// It takes over `form`.
    PrintDialog(const QString& title, HandoutForm* form, Settings& settings, QWidget* parent);

    /// Shows how saving or printing went.
    void report(const QString& text) { status_->setText(text); }

signals:
    void pdfWanted(const std::shared_ptr<const gomoku::print::Pages>& pages);
    void printingWanted(const std::shared_ptr<const gomoku::print::Pages>& pages);

private:
    void offerPapers(Settings& settings);
    void makePages();

    HandoutForm* form_;
    QComboBox* paper_ = new QComboBox;
    PagePreview* preview_ = new PagePreview;
    QLabel* status_ = makeLabel(TextStyle::Quiet);
    QPushButton* print_ = new QPushButton(tr("Print…"));
    QPushButton* savePdf_ = new QPushButton(tr("Save as PDF…"));
    Worker worker_;
};

}  // namespace gomoku
