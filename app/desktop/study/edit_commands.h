#pragma once

#include "app/desktop/board/activity.h"
#include "app/desktop/library/label_commands.h"

namespace gomoku {

/// Changing a record's lines and information, and the tools that set up and mark.
class EditCommands : public CommandGroup {
    Q_OBJECT

public:
    explicit EditCommands(const Desk& desk);

    [[nodiscard]] const QList<QAction*>& toolActions() const { return tools_; }

    /// A click then plays a move again.
    void putToolDown() { command("moveTool").setChecked(true); }

signals:
    void toolTakenUp();

private:
    void addRuleMenu(const Desk& desk);
    void addTools();
    [[nodiscard]] BoardPresenter::Tool stoneTool(Colour colour);
    [[nodiscard]] BoardPresenter::Tool markTool(Mark::Kind kind);
    void erase(Point point);
    void askForInformation();
    void updateActions();

    CurrentGame& controller_;
    BoardPresenter& presenter_;
    LabelCommands* labels_;
    QList<QAction*> tools_;
};

}  // namespace gomoku
