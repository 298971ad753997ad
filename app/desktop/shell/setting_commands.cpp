#include "app/desktop/shell/setting_commands.h"

#include "app/desktop/look/theme.h"

namespace gomoku {

SettingCommands::SettingCommands(const CommandSet& commands, Settings& settings, Translations& translations,
                                 QObject* parent)
    : QObject(parent) {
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
}

}  // namespace gomoku
