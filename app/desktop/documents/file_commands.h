#pragma once

#include <QMenu>
#include <QMimeData>
#include <QObject>

#include "app/control/base/settings.h"
#include "app/control/session.h"
#include "app/desktop/look/command_set.h"

namespace gomoku {

/// Opening and saving records, and the lists that they are chosen from.
class FileCommands : public QObject {
    Q_OBJECT

public:
    FileCommands(const CommandSet& commands, const GameController& controller, Session& session,
                 Settings& settings, QWidget* window);

    [[nodiscard]] QMenu& recentMenu() const { return *recentMenu_; }
    [[nodiscard]] QMenu& encodingMenu() const { return *encodingMenu_; }

    /// Opens what was dropped or pasted: a file, or the text of a record.
    static void openData(Session& session, const QMimeData& data);

    /// A path without its ending, beside the game's own file if it has one.
    [[nodiscard]] static QString suggestedPath(const Session& session);

private:
    void askToOpen();
    void askToSaveAs();
    void showHistory();
    void showGameList(const formats::Catalogue& games);
    void fillRecentMenu();
    void fillEncodingMenu();
    void updateActions();

    const CommandSet& commands_;
    Session& session_;
    Settings& settings_;
    QWidget* window_;
    QMenu* recentMenu_;
    QMenu* encodingMenu_;
};

}  // namespace gomoku
