#include "app/desktop/shell/help_commands.h"

#include <QMessageBox>

#include "app/desktop/look/icons.h"
#include "app/desktop/look/widgets.h"
#include "app/desktop/shell/help_dialog.h"
#include "app/desktop/shell/shortcuts_dialog.h"

namespace gomoku {

HelpCommands::HelpCommands(Commands& commands) : CommandGroup(commands, nullptr) {
    constexpr MenuPlace place{Menu::Help, 0};
    add({"howToPlay", QT_TR_NOOP("How to play"), place, "F1", "help"}, this,
        [this] { present(new HelpDialog(window())); });
    add({"shortcuts", QT_TR_NOOP("Keyboard shortcuts"), place, "Ctrl+K"}, this,
        [this] { present(new ShortcutsDialog(window())); });
    add({"about", QT_TR_NOOP("About"), place}, this, &HelpCommands::showAbout);
    add({"quit", QT_TR_NOOP("Quit"), MenuPlace{Menu::Game, 9}, "Ctrl+Q"}, window(),
        &QWidget::close);
}

void HelpCommands::showAbout() {
    auto* box = new QMessageBox(window());
    box->setWindowTitle(tr("About Gomoku"));
    box->setIconPixmap(applicationIcon().pixmap(QSize(72, 72), window()->devicePixelRatioF()));
    box->setText("<h3>" + tr("Gomoku %1").arg(GOMOKU_VERSION) + "</h3>");
    box->setInformativeText(tr("Five in a row, to play and to study.\n\nFree software under the "
                               "MIT licence. Built with Qt %1.")
                                .arg(qVersion()));
    present(box);
}

}  // namespace gomoku
