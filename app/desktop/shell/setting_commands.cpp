#include "app/desktop/shell/setting_commands.h"

#include <QActionGroup>

#include "app/desktop/look/theme.h"

namespace gomoku {

SettingCommands::SettingCommands(Settings& settings, Translations& translations, QWidget* parent)
    : CommandGroup(nullptr, parent), settings_(settings) {
    addLanguages(translations);
    connectThemes();

    bindSwitch(coordinatesAction, Settings::Switch::Coordinates);
    bindSwitch(moveNumbersAction, Settings::Switch::MoveNumbers);
    bindSwitch(soundAction, Settings::Switch::Sound);
    bindSwitch(animationAction, Settings::Switch::Animation);
    bindSwitch(confirmMovesAction, Settings::Switch::ConfirmMoves);
    bindSwitch(markThreatsAction, Settings::Switch::MarkThreats);
    bindSwitch(warnOfLossAction, Settings::Switch::WarnOfLoss);
}

void SettingCommands::bindSwitch(QAction* action, Settings::Switch which) {
    action->setCheckable(true);
    action->setChecked(settings_.isOn(which));
    connect(action, &QAction::triggered, this,
            [this, which](bool on) { settings_.setOn(which, on); });
}

void SettingCommands::addLanguages(Translations& translations) {
    auto* group = new QActionGroup(this);
    const auto addLanguage = [&](const char* name, Language language) {
        QAction* action = add({name});
        connect(action, &QAction::triggered, this, [this, &translations, language] {
            translations.setLanguage(language);
            settings_.setLanguage(language);
        });
        action->setText(nativeName(language));
        action->setCheckable(true);
        action->setChecked(translations.language() == language);
        languageMenu->addAction(group->addAction(action));
    };
    addLanguage("chinese", Language::Chinese);
    addLanguage("english", Language::English);
}

void SettingCommands::connectThemes() {
    auto* group = new QActionGroup(this);
    const auto connectTheme = [&](QAction* action, Theme theme) {
        connect(action, &QAction::triggered, this, [this, theme] {
            applyTheme(theme);
            settings_.setTheme(theme);
        });
        action->setCheckable(true);
        action->setChecked(settings_.theme() == theme);
        themeMenu->addAction(group->addAction(action));
    };
    connectTheme(systemThemeAction, Theme::System);
    connectTheme(lightThemeAction, Theme::Light);
    connectTheme(darkThemeAction, Theme::Dark);
    themeMenu->addSeparator();
    themeMenu->addAction(highContrastAction);
    bindSwitch(highContrastAction, Settings::Switch::HighContrast);
    applyTheme(settings_.theme());
}

}  // namespace gomoku
