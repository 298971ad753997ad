#pragma once

#include <QObject>

#include "app/control/session.h"
#include "app/desktop/board/board_presenter.h"
#include "app/desktop/look/command_set.h"

namespace gomoku {

/// The ways in which a game leaves the program, other than Save.
class ExportCommands : public QObject {
    Q_OBJECT

public:
    ExportCommands(const CommandSet& commands, const GameController& controller, Session& session,
                   const BoardPresenter& presenter, QWidget* window);

signals:
    void finished(const QString& message);
    void failed(const QString& message);

private:
    /// It is called on a worker thread.
    using Contents = std::function<Result<std::string>()>;

    void copyPosition();
    void exportRecord(formats::Format format, const QString& ending);
    void exportDiagram(const QString& ending);
    void exportAllGames();
    void askAndWrite(const QString& ending, const Contents& contents);

    const GameController& controller_;
    Session& session_;
    const BoardPresenter& presenter_;
    QWidget* window_;
    Worker writer_;
};

}  // namespace gomoku
