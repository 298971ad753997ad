#pragma once

#include <QObject>
#include <QPointer>

#include "app/control/base/settings.h"
#include "app/control/session.h"
#include "app/desktop/look/command_set.h"

namespace gomoku {

/// The Engines menu.
class EngineCommands : public QObject {
    Q_OBJECT

public:
    EngineCommands(const CommandSet& commands, const GameController& controller, Session& session,
                   Settings& settings, QWidget* window);

    /// Adds the program at `path` to the user's engines.
    void add(const QString& path);

signals:
    void finished(const QString& news);
    void failed(const QString& message);

private:
    void askForEngine();

    Settings& settings_;
    QWidget* window_;
    QPointer<QWidget> log_;
    QPointer<QWidget> match_;
};

}  // namespace gomoku
