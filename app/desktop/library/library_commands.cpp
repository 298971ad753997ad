#include "app/desktop/library/library_commands.h"

#include "app/control/explorer/attached_sources.h"
#include "app/desktop/documents/record_picker.h"
#include "app/desktop/documents/suggested_path.h"
#include "core/game/branch.h"
#include "core/rules/position_key.h"

namespace gomoku {

namespace {

/// The libraries that the explorer asks, and those that were opened lately.
QStringList librariesInUse(Settings& settings) {
    const AttachedSources sources(settings, {}, [](const QString& /*path*/) { return false; });
    QStringList paths;
    for (const AttachedSource& source : sources.list()) paths << source.path;
    paths << settings.recentFiles();
    paths.removeDuplicates();
    paths.removeIf([](const QString& path) { return !path.endsWith(".lib", Qt::CaseInsensitive); });
    return paths;
}

}  // namespace

LibraryCommands::LibraryCommands(const Desk& desk)
    : CommandGroup(desk.commands, &desk.board.view()),
      controller_(desk.controller),
      presenter_(desk.board),
      workspace_(desk.session.workspace()),
      files_(desk.session.files()),
      settings_(desk.settings),
      editor_(desk.controller) {
    addMerging();
    addReordering();
    addTurning();
    followEditor(desk.notices);
    connect(&controller_, &CurrentGame::changed, this, &LibraryCommands::updateActions);
    updateActions();
}

void LibraryCommands::addMerging() {
    constexpr MenuPlace place{Menu::Library, 0};
    add({"mergeFiles", QT_TR_NOOP("Merge files into this record…"), place}, this,
        &LibraryCommands::askForFilesToMerge);
    QMenu& libraries = addMenu({"mergeInto", QT_TR_NOOP("Merge this record into"), place});
    connect(&libraries, &QMenu::aboutToShow, this,
            [this, &libraries] { fillLibraryMenu(libraries); });
    add({"exportBranch", QT_TR_NOOP("Export this branch…"), place}, this,
        &LibraryCommands::askWhereToExport);
}

void LibraryCommands::addReordering() {
    constexpr MenuPlace place{Menu::Library, 3};
    const auto move = [this](int offset) {
        controller_->edit([offset](Game& game) { moveVariation(game, offset); });
    };
    add({"variationUp", QT_TR_NOOP("Move the variation up"), place, "Ctrl+Shift+Up"}, this,
        [move] { move(-1); });
    add({"variationDown", QT_TR_NOOP("Move the variation down"), place, "Ctrl+Shift+Down"}, this,
        [move] { move(1); });
}

void LibraryCommands::addTurning() {
    QMenu& menu =
        addMenu({"turnRecord", QT_TR_NOOP("Rotate, mirror or shift"), MenuPlace{Menu::Library, 3}});
    const auto addTurn = [&](const Command& command, Symmetry symmetry, Step shift) {
        turns_ << &add(command, this,
                       [this, symmetry, shift] { transformAsSeen(symmetry, shift); });
        menu.addAction(turns_.back());
    };
    addTurn({"turnRight", QT_TR_NOOP("Rotate clockwise")}, {false, 1}, {});
    addTurn({"turnLeft", QT_TR_NOOP("Rotate anticlockwise")}, {false, 3}, {});
    addTurn({"mirrorSides", QT_TR_NOOP("Mirror left and right")}, {true, 0}, {});
    addTurn({"mirrorEnds", QT_TR_NOOP("Mirror top and bottom")}, {true, 2}, {});
    menu.addSeparator();
    addTurn({"shiftUp", QT_TR_NOOP("Shift up"), {}, "Alt+Shift+Up"}, {}, {0, 1});
    addTurn({"shiftDown", QT_TR_NOOP("Shift down"), {}, "Alt+Shift+Down"}, {}, {0, -1});
    addTurn({"shiftLeft", QT_TR_NOOP("Shift left"), {}, "Alt+Shift+Left"}, {}, {-1, 0});
    addTurn({"shiftRight", QT_TR_NOOP("Shift right"), {}, "Alt+Shift+Right"}, {}, {1, 0});
    turns_ << menu.menuAction();
}

void LibraryCommands::followEditor(Notices& notices) {
    connect(&editor_, &LibraryEditor::busyChanged, &notices, [this, &notices](bool isBusy) {
        if (isBusy) {
            notices.beginProgress([] { return tr("Changing the record…"); },
                                  [this] { editor_.cancel(); });
        } else {
            notices.endProgress();
        }
    });
    connect(&editor_, &LibraryEditor::merged, &notices, [&notices](qsizetype moves) {
        notices.showNews(
            moves == 0 ? tr("Merged. Every move was there already.")
                       : tr("Merged, with %Ln new move(s).", nullptr, static_cast<int>(moves)));
    });
    connect(&editor_, &LibraryEditor::progressed, &notices, &Notices::setProgress);
    connect(&editor_, &LibraryEditor::remarked, &notices, &Notices::showRemarks);
    connect(&editor_, &LibraryEditor::failed, &notices, &Notices::showProblem);
}

void LibraryCommands::askForFilesToMerge() {
    const auto merge = [this](const QStringList& paths) {
        std::vector<Source> files;
        for (const QString& path : paths) {
            files.push_back({.path = path,
                             .defaults = {.size = controller_->game().rules().size},
                             .olderEncoding = settings_.olderEncoding()});
        }
        editor_.mergeFiles(files);
    };
    askForRecords(window(), tr("Merge files into this record"), suggestedFolder(files_, settings_),
                  merge);
}

Workspace::Then LibraryCommands::mergeLater() {
    return [this, record = controller_->game().record()] {
        controller_->setMode(Mode::Study);
        editor_.merge(record);
    };
}

void LibraryCommands::fillLibraryMenu(QMenu& menu) {
    menu.clear();
    const auto offer = [&](const QString& name, const std::function<void()>& merge) {
        QString text = menu.fontMetrics().elidedText(name, Qt::ElideMiddle, 520);
        menu.addAction(text.replace('&', "&&"), this, merge);
    };
    QStringList unopened = librariesInUse(settings_);
    for (const GameTab& record : workspace_.tabs()) {
        unopened.removeAll(workspace_.pathOf(record));
        if (record.id == workspace_.front().id || record.id == workspace_.gameToPlay()) continue;
        offer(workspace_.nameOf(record),
              [this, id = record.id] { workspace_.show(id, mergeLater()); });
    }
    for (const QString& path : unopened) {
        offer(Files::shortNameOf(path),
              [this, path] { files_.open({.path = path}, mergeLater()); });
    }
    menu.addSeparator();
    menu.addAction(tr("A library on disk…"), this, [this] {
        const auto open = [this](const QStringList& paths) {
            files_.open({.path = paths.value(0)}, mergeLater());
        };
        askForRecords(window(), tr("Choose the library"), suggestedFolder(files_, settings_), open,
                      QFileDialog::ExistingFile);
    });
}

void LibraryCommands::askWhereToExport() {
    std::vector<FileKind> kinds{{"SGF", "sgf"}, {tr("RenLib library"), "lib"}};
    const std::optional<Source>& source = files_.source();
    if (source && source->writableAs == formats::FileType{formats::Format::RenLib}) {
        std::swap(kinds.front(), kinds.back());
    }
    askWhereToSave(
        window(), tr("Export this branch"), suggestedPath(files_) + tr(" (branch)"), kinds,
        [this](const QString& path) { files_.exportBranch(path); }, Replacing::AskedLater);
}

/// Left and up are those of the screen, however the view is turned.
void LibraryCommands::transformAsSeen(Symmetry symmetry, Step shift) {
    const Symmetry view = presenter_.orientation();
    // About the centre of a board of three lines, a step is a point.
    const Point stepped = view.inverse().apply(Point{1, 1}.moved(shift), {3, 3});
    editor_.transform(combined(combined(view, symmetry), view.inverse()),
                      {stepped.column - 1, stepped.row - 1});
}

void LibraryCommands::updateActions() {
    const Game& game = controller_->game();
    const bool isStudying = controller_->mode() == Mode::Study;
    enable({"mergeFiles", "exportBranch"}, isStudying);
    enable({"mergeInto"}, !controller_->isInNetworkGame());
    enable({"variationUp"}, isStudying && canMoveVariation(game, -1));
    enable({"variationDown"}, isStudying && canMoveVariation(game, 1));
    for (QAction* turn : turns_) turn->setEnabled(isStudying);
}

}  // namespace gomoku
