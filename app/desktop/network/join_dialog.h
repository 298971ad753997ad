#pragma once

#include <QDialog>
#include <QLineEdit>
#include <QPushButton>

#include "app/control/base/settings.h"
#include "app/control/network/guest.h"
#include "app/control/network/host.h"
#include "app/desktop/look/widgets.h"

namespace gomoku {

/// Asks for a link, and stays open until the host has let us in, so that it can say what went
/// wrong.
class JoinDialog : public QDialog {
    Q_OBJECT

public:
    JoinDialog(Guest& guest, const Host& host, Settings& settings, QWidget* parent);

private:
    [[nodiscard]] bool isOwnLink(const QString& text) const;

    void join();
    void showProgress(const QString& text, bool isProblem);

    Guest& guest_;
    const Host& host_;
    Settings& settings_;
    QLineEdit* link_ = new QLineEdit;
    QLineEdit* name_ = new QLineEdit;
    QLabel* progress_ = makeLabel(TextStyle::Quiet);
    QPushButton* join_ = nullptr;
};

}  // namespace gomoku
