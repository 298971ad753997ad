#pragma once

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QSpinBox>

#include "app/control/play/game_setup.h"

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
    QComboBox* opening_ = new QComboBox;
    QLabel* summary_;
    QComboBox* start_ = new QComboBox;
    QComboBox* clock_ = new QComboBox;
    QSpinBox* moveSeconds_ = new QSpinBox;
    QSpinBox* gameMinutes_ = new QSpinBox;
    QSpinBox* increment_ = new QSpinBox;
};

}  // namespace gomoku
