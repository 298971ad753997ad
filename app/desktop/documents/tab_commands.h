#pragma once

#include "app/desktop/documents/record_bar.h"
#include "app/desktop/documents/save_commands.h"

namespace gomoku {

/// Starting an empty record, going from one open record to another, and closing them.
class TabCommands : public CommandGroup {
    Q_OBJECT

public:
    TabCommands(const Desk& desk, SaveCommands& saving);

    /// Whoever lays it out owns it.
    [[nodiscard]] RecordBar& bar() const { return *bar_; }

private:
    using Id = Workspace::Id;

    void askForEmptyRecord();
    void show(Id id);
    void showNeighbour(int offset);
    void close(Id id);
    void askToSave(const GameTab& tab);
    /// Asks first if that would interrupt a game with someone elsewhere.
    void leaveBoard(const std::function<void()>& leave);
    void updateActions();

    const CurrentGame& controller_;
    Workspace& workspace_;
    SaveCommands& saving_;
    Notices& notices_;
    Settings& settings_;
    RecordBar* bar_ = nullptr;
};

}  // namespace gomoku
