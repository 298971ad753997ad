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
#include "app/control/play/scoreboard.h"
#include "app/desktop/play/club_settings.h"
#include "app/desktop/play/player_box.h"

namespace gomoku {

/// Players, rule and board, with the rare settings folded away.
class NewGameDialog : public QDialog {
    Q_OBJECT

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
    void addRareSettings(const GameSetup& setup);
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
    QComboBox* rule_ = new QComboBox;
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
