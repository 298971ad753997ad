#pragma once

#include <QMainWindow>

#include "app/control/base/settings.h"
#include "app/control/session.h"
#include "app/desktop/look/commands.h"
#include "app/desktop/look/notices.h"
#include "app/desktop/shell/stage.h"

namespace gomoku {

/// Puts the features together. They do the work.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// The arguments must outlive the window.
    MainWindow(Session& session, Settings& settings, Translations& translations);

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    void reportProblemsOn(Notices& notices);
    void updateTitle(const Stage& stage);

    const CurrentGame& controller_;
    Session& session_;
    Settings& settings_;
    Commands commands_{*this};
    bool quitsUnsaved_ = false;
};

}  // namespace gomoku
