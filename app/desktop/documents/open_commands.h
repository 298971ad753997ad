#pragma once

#include <QMimeData>

#include "app/desktop/board/activity.h"

namespace gomoku {

/// Opening records, and the lists that they are chosen from.
class OpenCommands : public CommandGroup {
    Q_OBJECT

public:
    explicit OpenCommands(const Desk& desk);

protected:
    /// Takes what is dropped on the window, and Esc while a file is being read.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void addCommands();
    void addOlderFilesMenu();
    void followFiles();

    /// A file, or the text of a record.
    void openData(const QMimeData& data);
    /// One after another, so that each has its tab.
    void openFiles(const QStringList& paths);
    void askToOpen();
    void askForEncoding();
    void showHistory();
    void showGameList(const formats::Catalogue& games);
    void fillRecentMenu(QMenu& menu);
    void updateActions();

    const CurrentGame& controller_;
    const Session& session_;
    GameFiles& files_;
    Settings& settings_;
    Notices& notices_;
};

}  // namespace gomoku
