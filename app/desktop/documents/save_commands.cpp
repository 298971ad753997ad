#include "app/desktop/documents/save_commands.h"

#include "app/desktop/documents/suggested_path.h"

namespace gomoku {

SaveCommands::SaveCommands(const Desk& desk)
    : CommandGroup(desk.commands, &desk.board.view()),
      controller_(desk.controller),
      files_(desk.session.files()) {
    constexpr MenuPlace place{Menu::File, 2};
    add({"save", QT_TR_NOOP("Save"), place, "Ctrl+S", "save"}, this, [this] { save({}); });
    add({"saveAs", QT_TR_NOOP("Save as…"), place, "Ctrl+Shift+S"}, this,
        [this] { askToSaveAs({}); });
    connect(&controller_, &CurrentGame::fileChanged, this, [this] {
        enable({"save"}, !files_.canSaveInPlace() || controller_->document().isUnsaved());
    });

    connect(&files_, &GameFiles::saved, this,
            [this, &notices = desk.notices, &settings = desk.settings](const QString& path) {
                if (!files_.isOwnFile(path)) settings.addRecentFile(path);
                notices.forgetSeenProblems();
                notices.showNews(tr("Saved as %1.").arg(Files::shortNameOf(path)));
            });
    connect(&files_, &GameFiles::lossesAhead, this, [this](const QString& explanation) {
        askToConfirm(window(), explanation, tr("Save anyway"), [this] { files_.acceptLosses(); });
    });
    connect(&files_, &GameFiles::sourceChangedOutside, this, &SaveCommands::askAboutOutsideChange);
}

void SaveCommands::save(const GameFiles::Then& then) {
    files_.canSaveInPlace() ? files_.save(then) : askToSaveAs(then);
}

void SaveCommands::askToSaveAs(const GameFiles::Then& then) {
    std::vector<FileKind> kinds{
        {"SGF", "sgf"}, {tr("Compressed SGF"), "sgf.gz"}, {tr("RenLib library"), "lib"}};
    const std::optional<Source>& source = files_.source();
    if (source && source->writableAs == formats::FileType{formats::Format::RenLib}) {
        std::swap(kinds.front(), kinds.back());
    }
    QString suggestion = suggestedPath(files_);
    if (controller_->document().hasSourceChanged()) suggestion += tr(" (my version)");
    askWhereToSave(
        window(), tr("Save the game"), suggestion, kinds,
        [this, then](const QString& path) { files_.saveAs(path, then); }, Replacing::AskedLater);
}

void SaveCommands::askAboutOutsideChange() {
    const Source source = *files_.source();
    const QString text =
        tr("Another program has changed %1 since it was opened, so nothing has been saved.\n\n"
           "You can save your version under another name. If you reload the file, your "
           "version is kept under Earlier games.")
            .arg(Files::shortNameOf(source.path));
    askToChoose(window(), tr("The file has changed"), text,
                {{"reload", tr("Reload"), [this, source] { files_.open(source); }},
                 {"saveAs", tr("Save as…"), [this] { askToSaveAs({}); }}});
}

}  // namespace gomoku
