#pragma once

#include <QPointer>

#include "app/desktop/board/activity.h"

namespace gomoku {

/// The user's other engines: adding them, their matches, their log and their faults.
class EngineCommands : public CommandGroup {
    Q_OBJECT

public:
    explicit EngineCommands(const Desk& desk);

private:
    void addPondering(CurrentGame& controller);
    void askForEngine();
    void addEngine(const QString& path);

    Settings& settings_;
    Notices& notices_;
    QPointer<QWidget> log_;
    QPointer<QWidget> match_;
};

}  // namespace gomoku
