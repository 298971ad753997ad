#include "app/desktop/board/activity.h"

namespace gomoku {

Activity::Activity(Commands& commands, BoardView& board)
    : CommandGroup(commands, &board), board_(board) {}

QAction& Activity::addSwitch(Command command) {
    command.place = {Menu::View, 0};
    command.isAnywhere = true;
    switch_ = &add(command);
    switch_->setCheckable(true);
    return *switch_;
}

}  // namespace gomoku
