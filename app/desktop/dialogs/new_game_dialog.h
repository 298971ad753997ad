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

#include "app/control/player.h"
#include "app/control/scoreboard.h"

namespace gomoku {

/// Players, rule and board, with the rare settings folded away.
class NewGameDialog : public QDialog {
    Q_OBJECT

public:
    /// To play from a position, only the players are asked for.
    enum class Purpose : std::uint8_t { NewGame, PlayFromHere };

    NewGameDialog(Purpose purpose, const GameSetup& setup, std::chrono::seconds thinkingTime,
                  const Scoreboard& scoreboard, QWidget* parent);

    [[nodiscard]] GameSetup setup() const;
    [[nodiscard]] std::chrono::seconds thinkingTime() const {
        return std::chrono::seconds(thinkingTime_->value());
    }

private:
    void addPlayers(const GameSetup& setup, const Scoreboard& scoreboard);
    void addRules(const Rules& rules);
    void addRareSettings(const Rules& rules);
    void refresh();

    Purpose purpose_;
    QFormLayout* playerForm_ = new QFormLayout;
    QWidget* ruleSettings_ = new QWidget;
    QFormLayout* ruleForm_ = new QFormLayout(ruleSettings_);
    PerSeat<QComboBox*> players_{{new QComboBox, new QComboBox}};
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
    QLabel* problem_;
    QPushButton* start_ = nullptr;
};

}  // namespace gomoku
