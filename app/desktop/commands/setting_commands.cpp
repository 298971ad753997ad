#include "app/desktop/commands/setting_commands.h"

#include <QMessageBox>

#include "app/desktop/dialogs/help_dialog.h"
#include "app/desktop/dialogs/shortcuts_dialog.h"
#include "app/desktop/look/icons.h"
#include "app/desktop/look/theme.h"
#include "app/desktop/look/widgets.h"

namespace gomoku {

SettingCommands::SettingCommands(const CommandSet& commands, Settings& settings, Translations& translations,
                                 QWidget* window)
    : QObject(window) {
    using Switch = Settings::Switch;
    const auto addSwitch = [&](Command command, Switch which) {
        commands[command].setCheckable(true);
        commands[command].setChecked(settings.isOn(which));
        commands.on(command, this, [&settings, which](bool on) { settings.setOn(which, on); });
    };
    addSwitch(Command::Sound, Switch::Sound);
    addSwitch(Command::Animation, Switch::Animation);
    addSwitch(Command::Coordinates, Switch::Coordinates);
    addSwitch(Command::MoveNumbers, Switch::MoveNumbers);
    addSwitch(Command::ConfirmMoves, Switch::ConfirmMoves);
    addSwitch(Command::HighContrast, Switch::HighContrast);
    addSwitch(Command::MarkThreats, Switch::MarkThreats);
    addSwitch(Command::WarnOfLoss, Switch::WarnOfLoss);

    commands.makeExclusive({Command::English, Command::Chinese});
    const auto addLanguage = [&](Command command, Language language) {
        commands[command].setChecked(translations.language() == language);
        commands.on(command, this, [&settings, &translations, language] {
            translations.setLanguage(language);
            settings.setLanguage(language);
        });
    };
    addLanguage(Command::English, Language::English);
    addLanguage(Command::Chinese, Language::Chinese);

    commands.makeExclusive({Command::SystemTheme, Command::LightTheme, Command::DarkTheme});
    const auto addTheme = [&](Command command, Theme theme) {
        commands[command].setChecked(settings.theme() == theme);
        commands.on(command, this, [&settings, theme] {
            applyTheme(theme);
            settings.setTheme(theme);
        });
    };
    addTheme(Command::SystemTheme, Theme::System);
    addTheme(Command::LightTheme, Theme::Light);
    addTheme(Command::DarkTheme, Theme::Dark);
    applyTheme(settings.theme());

    commands.on(Command::HowToPlay, this, [window] { present(new HelpDialog(window)); });
    commands.on(Command::Shortcuts, this, [window] { present(new ShortcutsDialog(window)); });
    commands.on(Command::About, this, [window] { showAbout(window); });
}

void SettingCommands::showAbout(QWidget* window) {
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
