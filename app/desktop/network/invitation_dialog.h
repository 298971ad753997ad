#pragma once

#include <QComboBox>
#include <QDialog>
#include <QLineEdit>
#include <QPushButton>
#include <QTabBar>

#include "app/control/network/host.h"
#include "app/desktop/look/widgets.h"
#include "app/desktop/network/qr_code.h"

namespace gomoku {

/// The links of the game that is being hosted, and what to do if they bring nobody. It is not
/// modal, and closes when those who were awaited have come.
class InvitationDialog : public QDialog {
    Q_OBJECT

public:
    InvitationDialog(Host& host, const CurrentGame& controller, QWidget* parent);

private:
    [[nodiscard]] QLayout* makeLinkColumn();
    [[nodiscard]] bool isAnyoneAwaited() const;

    void refresh();
    void showLink();

    Host& host_;
    const CurrentGame& controller_;
    bool wasAnyoneAwaited_ = false;
    QTabBar* tabs_ = new QTabBar;
    QrCode* code_ = new QrCode;
    QLabel* purpose_ = makeLabel();
    QLineEdit* link_ = new QLineEdit;
    QPushButton* copy_ = new QPushButton;
    QComboBox* address_ = new QComboBox;
    QLabel* warning_ = makeLabel(TextStyle::Problem);
    QLabel* checks_ = makeLabel(TextStyle::Quiet);
};

}  // namespace gomoku
