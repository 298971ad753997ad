#pragma once

#include <QFileDialog>

#include "app/control/base/settings.h"
#include "app/control/game_files.h"

namespace gomoku {

/// The dialogs that ask for files in the formats that the program reads. Each returns at once, and
/// calls `chosen` later unless the user cancels.
class FileDialogs {
    Q_DECLARE_TR_FUNCTIONS(FileDialogs)

public:
    using Chosen = std::function<void(const QStringList&)>;

    static void askForRecords(QWidget* parent, const QString& title, const QString& folder,
                              const Chosen& chosen,
                              QFileDialog::FileMode mode = QFileDialog::ExistingFiles);
    /// Asks for the explorer's sources, which may be game databases too.
    static void askForSources(QWidget* parent, const QString& title, const QString& folder,
                              const Chosen& chosen);

private:
    static void ask(QFileDialog* dialog, const QString& filter, const Chosen& chosen);
};

/// The folder of the file that was opened last, or else the home folder.
[[nodiscard]] QString recentFolder(const Settings& settings);

/// A path without its ending, beside the game's own file if it has one.
[[nodiscard]] QString suggestedPath(const GameFiles& files);
/// Where to look for a file to open.
[[nodiscard]] QString suggestedFolder(const GameFiles& files, const Settings& settings);

}  // namespace gomoku
