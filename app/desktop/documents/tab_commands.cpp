#include "app/desktop/documents/tab_commands.h"

#include "app/control/base/rules_json.h"
#include "app/desktop/documents/empty_record_dialog.h"

namespace gomoku {

TabCommands::TabCommands(const Desk& desk, SaveCommands& saving)
    : CommandGroup(desk.commands, &desk.board.view()),
      controller_(desk.controller),
      workspace_(desk.session.workspace()),
      saving_(saving),
      notices_(desk.notices),
      settings_(desk.settings) {
    add({.name = "newRecord",
         .text = QT_TR_NOOP("New library or study…"),
         .place = MenuPlace{Menu::File, 0},
         .keys = "Ctrl+B",
         .isAnywhere = true},
        this, &TabCommands::askForEmptyRecord);
    constexpr MenuPlace place{Menu::File, 3};
    add({"nextRecord", QT_TR_NOOP("Next open record"), place, "Ctrl+Tab"}, this,
        [this] { showNeighbour(1); });
    add({"previousRecord", QT_TR_NOOP("Previous open record"), place, "Ctrl+Shift+Tab"}, this,
        [this] { showNeighbour(-1); });
    QAction& back = add({"back", QT_TR_NOOP("Back"), place, "Alt+Left", "previous"}, this,
                        [this] { leaveBoard([this] { workspace_.goBack(); }); });
    add({"closeRecord", QT_TR_NOOP("Close the record"), place, "Ctrl+W"}, this,
        [this] { close(workspace_.front().id); });

    bar_ = new RecordBar(workspace_, back);
    connect(bar_, &RecordBar::showWanted, this, &TabCommands::show);
    connect(bar_, &RecordBar::closeWanted, this, &TabCommands::close);
    connect(&workspace_, &Workspace::changed, this, &TabCommands::updateActions);
    connect(&workspace_, &Workspace::openedBehind, this, [this](const QString& name) {
        notices_.showNews(tr("%1 is open, and waits until this game is over.").arg(name));
    });
    updateActions();
}

void TabCommands::updateActions() {
    const bool hasOthers = workspace_.tabs().size() > 1;
    enable({"nextRecord", "previousRecord"}, hasOthers);
    enable({"back"}, workspace_.canGoBack());
    enable({"closeRecord"}, hasOthers || controller_->mode() == Mode::Study);
}

void TabCommands::askForEmptyRecord() {
    // Most libraries are of Renju, whatever was last played.
    const QJsonValue last = settings_.value("newRecordRules");
    const Rules usual =
        last.isObject() ? rulesOfJson(last.toObject()) : Rules{.winRule = WinRule::Renju};
    auto* dialog = new EmptyRecordDialog(usual, window());
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        settings_.set("newRecordRules", rulesToJson(dialog->rules()));
        settings_.setStudyRule(dialog->rules().winRule);
        workspace_.open(Document(Game(dialog->rules())));
        if (controller_->mode() == Mode::Study) command("study").trigger();
    });
    present(dialog);
}

void TabCommands::leaveBoard(const std::function<void()>& leave) {
    if (!controller_->isInNetworkGame()) {
        leave();
        return;
    }
    askToConfirm(window(),
                 tr("Your opponent will be disconnected while this game is off the board."),
                 tr("Leave the game"), leave);
}

void TabCommands::show(Id id) {
    if (id == workspace_.front().id) return;
    leaveBoard([this, id] { workspace_.show(id); });
    // The bar goes by what is on the board, and the other record may not be there yet.
    QMetaObject::invokeMethod(bar_, &RecordBar::refresh, Qt::QueuedConnection);
}

void TabCommands::showNeighbour(int offset) {
    const std::vector<GameTab>& all = workspace_.tabs();
    const auto index = &workspace_.front() - all.data();
    show(all[(index + offset + std::ssize(all)) % std::ssize(all)].id);
}

void TabCommands::close(Id id) {
    const GameTab& tab = *workspace_.find(id);
    const bool hasFile = !workspace_.pathOf(tab).isEmpty();
    if (tab.document().isEdited() && tab.isUnsaved() && hasFile) {
        askToSave(tab);
        return;
    }
    const auto closeIt = [this, id, name = workspace_.nameOf(tab),
                          isKept = tab.document().isEdited() && !hasFile] {
        workspace_.close(id);
        if (isKept) notices_.showNews(tr("%1 is kept under Earlier games.").arg(name));
    };
    id == workspace_.front().id ? leaveBoard(closeIt) : closeIt();
}

void TabCommands::askToSave(const GameTab& tab) {
    const Id id = tab.id;
    const auto closeUnlessEditedSince = [this, id] {
        const GameTab* saved = workspace_.find(id);
        if (saved != nullptr && !saved->isUnsaved()) workspace_.close(id);
    };
    const auto save = [=, this] {
        workspace_.show(id, [=, this] { saving_.save(closeUnlessEditedSince); });
    };
    const QString text =
        tr("%1 has unsaved changes. If you close it without saving, your version is kept "
           "under Earlier games.");
    askToChoose(
        window(), tr("Close the record"), text.arg(workspace_.nameOf(tab)),
        {{"saveAndClose", tr("Save"), [this, save] { leaveBoard(save); }},
         {"closeUnsaved", tr("Close without saving"), [this, id] { workspace_.close(id); }}});
}

}  // namespace gomoku
