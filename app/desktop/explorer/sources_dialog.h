#pragma once

#include <QComboBox>
#include <QDialog>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTreeWidget>

#include "app/control/explorer/database_jobs.h"

namespace gomoku {

/// The explorer's sources, each with a tick, and under each database its imports.
class SourcesDialog : public QDialog {
    Q_OBJECT

public:
    SourcesDialog(AttachedSources& sources, DatabaseJobs& jobs, const Settings& settings,
                  QWidget* parent);

signals:
    /// The dialog has closed for it.
    void importWanted();

private:
    [[nodiscard]] QPushButton* makeButton(const char* name, const QString& text);
    void fill();
    void showChosen();
    void removeChosen();
    [[nodiscard]] const AttachedSource* chosenSource() const;
    [[nodiscard]] std::optional<ImportSummary> chosenImport() const;

    AttachedSources& sources_;
    DatabaseJobs& jobs_;
    QTreeWidget* list_ = new QTreeWidget;
    QPlainTextEdit* details_ = new QPlainTextEdit;
    QComboBox* encoding_;
    QPushButton* remove_;
};

}  // namespace gomoku
