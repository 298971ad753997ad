#pragma once

#include <QComboBox>
#include <QCoreApplication>
#include <QDialog>
#include <QImage>
#include <QLineEdit>
#include <QPushButton>
#include <QTabBar>
#include <QWidget>

#include "app/control/network/host.h"
#include "app/desktop/look/widgets.h"

namespace gomoku {

/// Text as a QR code. It is black on white in every theme, as some cameras read no other.
/// In a build without qrcodegen it hides itself.
class QrCode : public QWidget {
public:
    QrCode();

    void setText(const QString& text);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QImage modules_;  ///< A pixel to each.
};

/// Shows the links to a hosted game, as text and as a QR code, with advice in case nobody can
/// connect. It is not modal, and closes when every invited player has joined.
class InvitationDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(InvitationDialog)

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
    QTabBar* tabs_ = named("whichLink", new QTabBar);
    QrCode* code_ = new QrCode;
    QLabel* purpose_ = makeLabel();
    QLineEdit* link_ = named("link", new QLineEdit);
    QPushButton* copy_ = named("copyLink", new QPushButton);
    QComboBox* address_ = named("address", new QComboBox);
    QLabel* warning_ = makeLabel(TextStyle::Problem);
    QLabel* checks_ = makeLabel(TextStyle::Quiet);
};

}  // namespace gomoku
