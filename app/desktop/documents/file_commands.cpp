#include "app/desktop/documents/file_commands.h"

#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QStandardPaths>

#include "app/desktop/documents/game_list_dialog.h"
#include "app/desktop/documents/history_dialog.h"
#include "app/desktop/look/questions.h"
#include "app/desktop/look/widgets.h"

namespace gomoku {

FileCommands::FileCommands(const CommandSet& commands, const GameController& controller, Session& session,
                           Settings& settings, QWidget* window)
    : QObject(window),
      commands_(commands),
      session_(session),
      settings_(settings),
      window_(window),
      recentMenu_(new QMenu(window)),
      encodingMenu_(new QMenu(window)) {
    commands.on(Command::Open, this, &FileCommands::askToOpen);
    commands.on(Command::History, this, &FileCommands::showHistory);
    commands.on(Command::GameList, &session.files(), &GameFiles::listGames);
    commands.on(Command::SaveAs, this, &FileCommands::askToSaveAs);
    commands.on(Command::Save, this,
                [this] { session_.files().canSaveInPlace() ? session_.files().save() : askToSaveAs(); });
    commands.on(Command::Paste, this, [this] {
        if (const QMimeData* data = QGuiApplication::clipboard()->mimeData()) openData(session_, *data);
    });

    connect(&session.files(), &GameFiles::gamesListed, this, &FileCommands::showGameList);
    connect(&session.files(), &GameFiles::saved, &settings, &Settings::addRecentFile);
    connect(&session.files(), &GameFiles::opened, this, [this](const QString& path) {
        if (QFileInfo(path).dir() != QDir(session_.folders().history())) settings_.addRecentFile(path);
        if (session_.files().gameCount() > 1) session_.files().listGames();
    });
    connect(&session.files(), &GameFiles::lossesAhead, this, [this](const QString& explanation) {
        askToConfirm(window_, explanation, tr("Save anyway"), [this] { session_.files().acceptLosses(); });
    });
    connect(&session.files(), &GameFiles::sourceChangedOutside, this, &FileCommands::askToSaveAs);
    connect(&controller, &GameController::gameReplaced, this, &FileCommands::updateActions);
    connect(&controller, &GameController::fileChanged, this, &FileCommands::updateActions);
    connect(&settings, &Settings::changed, this, &FileCommands::updateActions);
    connect(recentMenu_, &QMenu::aboutToShow, this, &FileCommands::fillRecentMenu);
    connect(encodingMenu_, &QMenu::aboutToShow, this, &FileCommands::fillEncodingMenu);
    inEveryLanguage(window, [this] {
        recentMenu_->setTitle(tr("Open recent"));
        encodingMenu_->setTitle(tr("Reopen with encoding"));
    });
    updateActions();
}

void FileCommands::updateActions() {
    const std::optional<Source>& source = session_.files().source();
    commands_[Command::GameList].setEnabled(source && source->gameCount > 1);
    encodingMenu_->setEnabled(source.has_value());
    recentMenu_->setEnabled(!settings_.recentFiles().isEmpty());
}

void FileCommands::openData(Session& session, const QMimeData& data) {
    if (const QUrl url = data.urls().value(0); url.isLocalFile()) {
        session.files().open({.path = url.toLocalFile()});
    } else {
        session.files().openPasted(data.text());
    }
}

QString FileCommands::suggestedPath(const Session& session) {
    if (const auto& source = session.files().source();
        source && !source->path.startsWith(session.folders().data)) {
        const QFileInfo file(source->path);
        // One game must not be offered the name of the collection that it would overwrite.
        const QString number = source->gameCount > 1 ? '-' + QString::number(source->index + 1) : QString();
        return file.dir().filePath(file.completeBaseName() + number);
    }
    const QString documents = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
    return (QDir(documents).exists() ? documents : QDir::homePath()) +
           QDateTime::currentDateTime().toString("/yyyy-MM-dd-HHmm");
}

void FileCommands::askToOpen() {
    const QString filters =
        tr("Game records") + " (*.sgf *.lib *.psq *.pos *.rif *.xml *.txt *.gz);;" + tr("All files") + " (*)";
    const QString folder = QFileInfo(settings_.recentFiles().value(0, suggestedPath(session_))).path();
    auto* dialog = new QFileDialog(window_, tr("Open a record"), folder, filters);
    dialog->setFileMode(QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::fileSelected, this,
            [this](const QString& path) { session_.files().open({.path = path}); });
    present(dialog);
}

void FileCommands::askToSaveAs() {
    askWhereToSave(window_, tr("Save the game"), suggestedPath(session_), {{"SGF", "sgf"}},
                   [this](const QString& path) { session_.files().saveAs(path); });
}

void FileCommands::showHistory() {
    auto* dialog = new HistoryDialog(session_.folders().history(), window_);
    connect(dialog, &HistoryDialog::gameChosen, this,
            [this](const QString& path) { session_.files().open({.path = path}); });
    present(dialog);
}

void FileCommands::showGameList(const formats::Catalogue& games) {
    auto* dialog = new GameListDialog(games, session_.files().gameIndex(), window_);
    connect(dialog, &GameListDialog::gameChosen, &session_.files(), &GameFiles::openGame);
    present(dialog);
}

void FileCommands::fillRecentMenu() {
    recentMenu_->clear();
    for (const QString& path : settings_.recentFiles()) {
        const QString text = recentMenu_->fontMetrics().elidedText(Files::nameOf(path), Qt::ElideMiddle, 520);
        recentMenu_->addAction(QString(text).replace('&', "&&"), this,
                               [this, path] { session_.files().open({.path = path}); });
    }
}

void FileCommands::fillEncodingMenu() {
    encodingMenu_->clear();
    const std::initializer_list<std::pair<QString, QString>> encodings{
        {"", tr("Detect it")},
        {"UTF-8", "UTF-8"},
        {"GB18030", tr("Simplified Chinese (GB18030)")},
        {"Big5", tr("Traditional Chinese (Big5)")},
        {"Shift_JIS", tr("Japanese (Shift-JIS)")},
        {"CP949", tr("Korean (CP949)")},
        {"CP1251", tr("Cyrillic (Windows-1251)")},
        {"CP1252", tr("Western (Windows-1252)")},
    };
    for (const auto& [code, name] : encodings) {
        Source source = session_.files().source().value_or(Source{});
        const bool isCurrent = std::exchange(source.encoding, code) == code;
        QAction* action =
            encodingMenu_->addAction(name, this, [this, source] { session_.files().open(source); });
        action->setCheckable(true);
        action->setChecked(isCurrent);
    }
}

}  // namespace gomoku
