#pragma once

#include <QComboBox>
#include <QListView>
#include <QPlainTextEdit>
#include <QProgressBar>
#include <QPushButton>

#include "app/control/explorer/database_jobs.h"
#include "app/desktop/board/activity.h"

namespace gomoku {

/// Asks where some files' games are to go, and then shows the progress and what became of them. The
/// rest of the program can be used meanwhile.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    ImportDialog(const Desk& desk, const AttachedSources& sources, DatabaseJobs& jobs,
                 QStringList files, QWidget* parent);

    /// During the import this cancels it, and the dialog stays to say so.
    void reject() override;

private:
    [[nodiscard]] QWidget* makeForm(const Desk& desk, const AttachedSources& sources);
    void addDatabase(const QString& path);
    void askForDatabase();
    void start();
    void showReport(const Result<ImportReport>& report);

    DatabaseJobs& jobs_;
    const Settings& settings_;
    QStringList files_;
    QString ownFolder_;
    bool isImporting_ = false;

    QComboBox* database_ = new QComboBox;
    QComboBox* rule_ = new QComboBox;
    QComboBox* encoding_;
    QWidget* form_;
    QProgressBar* progress_ = new QProgressBar;
    QLabel* status_ = makeLabel();
    QPlainTextEdit* details_ = new QPlainTextEdit;
    QListView* duplicates_ = new QListView;
    QPushButton* start_ = nullptr;
    QPushButton* cancel_ = nullptr;
};

}  // namespace gomoku
