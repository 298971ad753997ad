#pragma once

#include "app/desktop/board/activity.h"

namespace gomoku {

/// The ways in which a game leaves the program, other than Save.
class ExportCommands : public CommandGroup {
    Q_OBJECT

public:
    explicit ExportCommands(const Desk& desk);

private:
    using MakeDiagram = std::string (*)(const BoardPicture&);

    void copyPosition();
    void askWhere(const FileKind& kind, const std::function<void(const QString&)>& chosen);
    void exportDiagram(const FileKind& kind, MakeDiagram make);
    void announce(const QString& path);

    const CurrentGame& controller_;
    GameFiles& files_;
    const BoardView& board_;
    Notices& notices_;
    Worker writer_{Worker::WithoutThread::RunHere};
};

}  // namespace gomoku
