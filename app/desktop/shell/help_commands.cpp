#include "app/desktop/shell/help_commands.h"

#include <QMessageBox>

#include "app/desktop/look/icons.h"
#include "app/desktop/look/widgets.h"
#include "app/desktop/shell/help_dialog.h"
#include "app/desktop/shell/shortcuts_dialog.h"

namespace gomoku {

HelpCommands::HelpCommands(const CommandSet& commands, QWidget* window) : QObject(window) {
    commands.on(Command::HowToPlay, this, [window] { present(new HelpDialog(window)); });
    commands.on(Command::Shortcuts, this, [window] { present(new ShortcutsDialog(window)); });
    commands.on(Command::About, this, [window] { showAbout(window); });
}

void HelpCommands::showAbout(QWidget* window) {
    auto* box = new QMessageBox(window);
    box->setWindowTitle(tr("About Gomoku"));
    box->setIconPixmap(applicationIcon().pixmap(QSize(72, 72), window->devicePixelRatioF()));
    box->setText("<h3>" + tr("Gomoku %1").arg(GOMOKU_VERSION) + "</h3>");
    box->setInformativeText(
        tr("Five in a row, to play and to study.\n\nFree software under the MIT licence. Built with Qt %1.")
            .arg(qVersion()));
    present(box);
}

}  // namespace gomoku
