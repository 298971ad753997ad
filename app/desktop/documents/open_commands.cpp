#include "app/desktop/documents/open_commands.h"

#include <QActionGroup>
#include <QClipboard>
#include <QDropEvent>
#include <QFileDialog>
#include <QGuiApplication>

#include "app/control/base/text.h"
#include "app/desktop/documents/encoding_dialog.h"
#include "app/desktop/documents/game_list_dialog.h"
#include "app/desktop/documents/history_dialog.h"
#include "app/desktop/documents/record_picker.h"
#include "app/desktop/documents/suggested_path.h"

namespace gomoku {

OpenCommands::OpenCommands(const Desk& desk)
    : CommandGroup(desk.commands, &desk.board.view()),
      controller_(desk.controller),
      session_(desk.session),
      files_(desk.session.files()),
      settings_(desk.settings),
      notices_(desk.notices) {
    addCommands();
    addOlderFilesMenu();
    followFiles();
    window()->setAcceptDrops(true);
    window()->installEventFilter(this);
    connect(&controller_, &CurrentGame::fileChanged, this, &OpenCommands::updateActions);
    connect(&settings_, &Settings::changed, this, &OpenCommands::updateActions);
    updateActions();
}

void OpenCommands::addCommands() {
    const auto anywhere = [](Command command) {
        command.isAnywhere = true;
        return command;
    };
    constexpr MenuPlace opening{Menu::File, 0};
    add(anywhere({"open", QT_TR_NOOP("Open…"), opening, "Ctrl+O", "open"}), this,
        &OpenCommands::askToOpen);
    QMenu& recent = addMenu(anywhere({"recentFiles", QT_TR_NOOP("Open recent"), opening}));
    connect(&recent, &QMenu::aboutToShow, this, [this, &recent] { fillRecentMenu(recent); });
    add(anywhere({"history", QT_TR_NOOP("Earlier games…"), opening, "Ctrl+H"}), this,
        &OpenCommands::showHistory);
    add(anywhere(
            {"paste", QT_TR_NOOP("Paste a game or position"), MenuPlace{Menu::Edit, 0}, "Ctrl+V"}),
        this, [this] {
            if (const QMimeData* data = QGuiApplication::clipboard()->mimeData()) openData(*data);
        });

    constexpr MenuPlace thisFile{Menu::File, 1};
    add({"gameList", QT_TR_NOOP("Games in this file…"), thisFile, "Ctrl+L"}, &files_,
        &GameFiles::listGames);
    add({"reopen", QT_TR_NOOP("Reopen with encoding…"), thisFile}, this,
        &OpenCommands::askForEncoding);
}

void OpenCommands::addOlderFilesMenu() {
    QMenu& menu = addMenu({.name = "olderFiles",
                           .text = QT_TR_NOOP("Encoding of older files"),
                           .place = MenuPlace{Menu::Settings, 0},
                           .isAnywhere = true});
    auto* group = new QActionGroup(this);
    for (const std::string_view name : formats::usualEncodings) {
        if (name.starts_with("UTF")) continue;
        const QString encoding = toQString(name);
        QAction* action = menu.addAction(
            QString(), this, [this, encoding] { settings_.setOlderEncoding(encoding); });
        action->setObjectName("older " + encoding);
        group->addAction(action)->setCheckable(true);
        inEveryLanguage(
            window(), [action, encoding] { action->setText(EncodingDialog::describe(encoding)); });
        connect(&menu, &QMenu::aboutToShow, action, [this, action, name] {
            const std::string chosen = settings_.olderEncoding().toStdString();
            action->setChecked(name == (chosen.empty() ? formats::defaultOlderEncoding : chosen));
        });
    }
}

void OpenCommands::followFiles() {
    connect(&files_, &GameFiles::loadingChanged, this, [this](bool isLoading) {
        if (isLoading) {
            notices_.beginProgress([] { return tr("Opening…"); },
                                   [this] { files_.cancelLoading(); });
        } else {
            notices_.endProgress();
        }
    });
    connect(&files_, &GameFiles::loadingProgressed, &notices_, &Notices::setProgress);
    connect(&files_, &GameFiles::opened, this, [this](const QString& path) {
        if (!files_.isOwnFile(path)) settings_.addRecentFile(path);
        // It may have been on the board already, while another board was on show.
        command(controller_->mode() == Mode::Study ? "study" : "play").trigger();
        if (files_.gameCount() > 1) files_.listGames();
    });
    connect(&files_, &GameFiles::gamesListed, this, &OpenCommands::showGameList);
    connect(&files_, &GameFiles::remarked, &notices_, &Notices::showRemarks);
    connect(&files_, &GameFiles::encodingDoubted, this, [this] {
        notices_.offer({"otherEncoding", tr("Another encoding…"), [this] { askForEncoding(); }});
    });
}

void OpenCommands::updateActions() {
    files_.setStudyRule(settings_.studyRule());
    files_.setOlderEncoding(settings_.olderEncoding());
    enable({"gameList"}, files_.gameCount() > 1);
    enable({"reopen"}, files_.source().has_value());
    enable({"recentFiles"}, !settings_.recentFiles().isEmpty());
}

bool OpenCommands::eventFilter(QObject* /*watched*/, QEvent* event) {
    // This comes before any shortcut, so Esc may stand for other commands too.
    const bool isEscape = event->type() == QEvent::ShortcutOverride &&
                          static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape;
    if (isEscape && files_.isLoading()) {
        files_.cancelLoading();
        event->accept();
        return true;
    }
    if (event->type() != QEvent::DragEnter && event->type() != QEvent::Drop) return false;
    auto* drop = static_cast<QDropEvent*>(event);
    const QMimeData& data = *drop->mimeData();
    if (!data.hasUrls() && !data.hasText()) return false;
    if (event->type() == QEvent::Drop) openData(data);
    drop->acceptProposedAction();
    return true;
}

void OpenCommands::openData(const QMimeData& data) {
    QStringList paths;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile()) paths << url.toLocalFile();
    }
    paths.isEmpty() ? files_.openPasted(data.text()) : openFiles(paths);
}

void OpenCommands::openFiles(const QStringList& paths) {
    if (paths.isEmpty()) return;
    files_.open({.path = paths.front()}, [this, paths] { openFiles(paths.mid(1)); });
}

void OpenCommands::askToOpen() {
    const auto open = [this](const QStringList& paths) { openFiles(paths); };
    askForRecords(window(), tr("Open a record"), suggestedFolder(files_, settings_), open);
}

void OpenCommands::askForEncoding() {
    if (!files_.source()) return;
    auto* dialog = new EncodingDialog(*files_.source(), window());
    connect(dialog, &QDialog::accepted, this, [this, dialog, source = *files_.source()]() mutable {
        if (dialog->isForAllOlderFiles()) settings_.setOlderEncoding(dialog->encoding());
        source.encoding = dialog->encoding();
        files_.open(source);
    });
    present(dialog);
}

void OpenCommands::showHistory() {
    auto* dialog = new HistoryDialog(session_.folders().history(), window());
    connect(dialog, &HistoryDialog::gameChosen, this,
            [this](const QString& path) { files_.open({.path = path}); });
    present(dialog);
}

void OpenCommands::showGameList(const formats::Catalogue& games) {
    updateActions();
    auto* dialog = new GameListDialog(games, files_.gameIndex(), window());
    // Another file may finish loading while the list is open.
    const QMetaObject::Connection closing =
        connect(&controller_, &CurrentGame::gameReplaced, dialog, &QDialog::reject);
    connect(dialog, &GameListDialog::puzzlesWanted, &files_, &GameFiles::openListedAsPuzzles);
    connect(dialog, &GameListDialog::gameChosen, this, [this, closing](int index) {
        disconnect(closing);
        if (index != files_.gameIndex()) files_.openGame(index);
        updateActions();
    });
    present(dialog);
}

void OpenCommands::fillRecentMenu(QMenu& menu) {
    menu.clear();
    for (const QString& path : settings_.recentFiles()) {
        QString text = menu.fontMetrics().elidedText(Files::nameOf(path), Qt::ElideMiddle, 520);
        menu.addAction(text.replace('&', "&&"), this,
                       [this, path] { files_.open({.path = path}); });
    }
}

}  // namespace gomoku
