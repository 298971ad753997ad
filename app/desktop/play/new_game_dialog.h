#pragma once

#include <chrono>

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

#include "app/control/base/settings.h"
#include "app/control/play/game_setup.h"
#include "app/control/play/scoreboard.h"
#include "app/desktop/look/widgets.h"
#include "app/desktop/play/player_widgets.h"

namespace gomoku {

/// The rows of the New game dialog that clubs need: the opening rule, a named opening, and the
/// clock.
class ClubSettings : public QObject {
    Q_OBJECT

public:
    /// Adds its rows to `form`.
    ClubSettings(QFormLayout& form, const GameSetup& setup);

    void applyTo(GameSetup& setup) const;

signals:
    void changed();
    /// The user has chosen an opening rule, which is usually played with this win rule.
    void presetChosen(gomoku::WinRule rule);

private:
    void addClock(const TimeControl& control);
    void refresh();

    QFormLayout& form_;
    QComboBox* opening_ = named("opening", new QComboBox);
    QLabel* summary_;
    QComboBox* start_ = named("start", new QComboBox);
    QComboBox* clock_ = named("clock", new QComboBox);
    QSpinBox* moveSeconds_ = new QSpinBox;
    QSpinBox* gameMinutes_ = new QSpinBox;
    QSpinBox* increment_ = new QSpinBox;
};

/// Asks for the players, the rule and the board of a new game. Rarely used options are folded under
/// More settings. Start is disabled, with the reason shown, while the choices cannot be played.
class NewGameDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(NewGameDialog)

public:
    /// To play from a position, only the players are asked for.
    enum class Purpose : std::uint8_t { NewGame, PlayFromHere };

    NewGameDialog(Purpose purpose, const GameSetup& setup, const Settings& settings,
                  const Scoreboard& scoreboard, QWidget* parent);

    [[nodiscard]] GameSetup setup() const;
    [[nodiscard]] std::chrono::seconds thinkingTime() const {
        return std::chrono::seconds(thinkingTime_->value());
    }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void addPlayers(const GameSetup& setup, const Settings& settings, const Scoreboard& scoreboard);
    void addRules(const Rules& rules);
    void addAdvancedSettings(const GameSetup& setup);
    void refresh();

    Purpose purpose_;
    QFormLayout* playerForm_ = new QFormLayout;
    QWidget* ruleSettings_ = new QWidget;
    QFormLayout* ruleForm_ = new QFormLayout(ruleSettings_);
    PerSeat<QLabel*> seatLabels_{{new QLabel, new QLabel}};
    PerSeat<PlayerBox*> players_{{new PlayerBox, new PlayerBox}};
    PerSeat<QLineEdit*> names_{{new QLineEdit, new QLineEdit}};
    QCheckBox* drawForColours_ = new QCheckBox;
    QSpinBox* thinkingTime_ = new QSpinBox;
    QComboBox* rule_ = named("rule", new QComboBox);
    QLabel* ruleSummary_;
    QComboBox* size_ = new QComboBox;
    QSpinBox* columns_ = new QSpinBox;
    QSpinBox* rows_ = new QSpinBox;
    QSpinBox* winLength_ = new QSpinBox;
    QCheckBox* foulLoses_ = new QCheckBox;
    ClubSettings* club_ = nullptr;
    QLabel* problem_;
    QPushButton* start_ = nullptr;
};

}  // namespace gomoku
