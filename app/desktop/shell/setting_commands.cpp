#include "app/desktop/shell/setting_commands.h"

#include <QActionGroup>

#include "app/desktop/look/theme.h"

namespace gomoku {

SettingCommands::SettingCommands(Commands& commands, Settings& settings, Translations& translations)
    : CommandGroup(commands, nullptr), settings_(settings) {
    addLanguages(translations);
    addThemes();

    using Switch = Settings::Switch;
    constexpr MenuPlace view{Menu::View, 2};
    addSwitch({"coordinates", QT_TR_NOOP("Coordinates"), view}, Switch::Coordinates);
    addSwitch({"moveNumbers", QT_TR_NOOP("Move numbers"), view, "F4"}, Switch::MoveNumbers);
    constexpr MenuPlace feel{Menu::Settings, 1};
    addSwitch({"sound", QT_TR_NOOP("Sound"), feel}, Switch::Sound);
    addSwitch({"animation", QT_TR_NOOP("Animation"), feel}, Switch::Animation);
    addSwitch({"confirmMoves", QT_TR_NOOP("Confirm before placing"), feel}, Switch::ConfirmMoves);
    constexpr MenuPlace help{Menu::Settings, 2};
    addSwitch({"markThreats", QT_TR_NOOP("Mark the opponent's fours and open threes"), help},
              Switch::MarkThreats);
    addSwitch({"warnOfLoss", QT_TR_NOOP("Warn me after a losing move"), help}, Switch::WarnOfLoss);
}

QAction& SettingCommands::addSwitch(const Command& command, Settings::Switch which) {
    QAction& action = add(command, this, [this, which](bool on) { settings_.setOn(which, on); });
    action.setCheckable(true);
    action.setChecked(settings_.isOn(which));
    return action;
}

void SettingCommands::addLanguages(Translations& translations) {
    QMenu& menu = addMenu(
        {"language", QT_TR_NOOP("Language"), MenuPlace{Menu::Settings, 0}, nullptr, "language"});
    auto* group = new QActionGroup(this);
    const auto addLanguage = [&](const char* name, Language language) {
        QAction& action = add({name}, this, [this, &translations, language] {
            translations.setLanguage(language);
            settings_.setLanguage(language);
        });
        action.setText(nativeName(language));
        action.setCheckable(true);
        action.setChecked(translations.language() == language);
        menu.addAction(group->addAction(&action));
    };
    addLanguage("chinese", Language::Chinese);
    addLanguage("english", Language::English);
}

void SettingCommands::addThemes() {
    QMenu& menu = addMenu({"theme", QT_TR_NOOP("Theme"), MenuPlace{Menu::Settings, 0}});
    auto* group = new QActionGroup(this);
    const auto addTheme = [&](const Command& command, Theme theme) {
        QAction& action = add(command, this, [this, theme] {
            applyTheme(theme);
            settings_.setTheme(theme);
        });
        action.setCheckable(true);
        action.setChecked(settings_.theme() == theme);
        menu.addAction(group->addAction(&action));
    };
    addTheme({"systemTheme", QT_TR_NOOP("As the system")}, Theme::System);
    addTheme({"lightTheme", QT_TR_NOOP("Light")}, Theme::Light);
    addTheme({"darkTheme", QT_TR_NOOP("Dark")}, Theme::Dark);
    menu.addSeparator();
    menu.addAction(&addSwitch({"highContrast", QT_TR_NOOP("High-contrast board")},
                              Settings::Switch::HighContrast));
    applyTheme(settings_.theme());
}

}  // namespace gomoku
