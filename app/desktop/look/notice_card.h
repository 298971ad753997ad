#pragma once

#include <QProgressBar>
#include <QPushButton>
#include <QTimer>

#include "app/control/base/settings.h"
#include "app/control/session.h"
#include "app/desktop/look/widgets.h"

namespace gomoku {

/// Problems, brief news and the progress of a load, shown in place. It is hidden when it has none.
class NoticeCard : public Card {
    Q_OBJECT

public:
    NoticeCard(const GameController& controller, Session& session, const Settings& settings);

    /// Shows what `reporter` says by its signals `finished` and `failed`.
    template <typename Reporter>
    void listenTo(const Reporter& reporter) {
        connect(&reporter, &Reporter::finished, this, &NoticeCard::showNews);
        connect(&reporter, &Reporter::failed, this, &NoticeCard::showProblem);
    }

    /// Makes this the first card of a side column, so that it can follow the page on show.
    void moveTo(QWidget& side);

    /// It stays until it is dismissed.
    void showProblem(const QString& text);

    /// It goes by itself.
    void showNews(const QString& text);

private:
    void followSession(Session& session);

    /// For when something has gone well since. A problem that has only just appeared stays.
    void forgetSeenProblems();

    /// A load that ends quickly is never shown.
    void setLoading(bool loading);
    void refresh();

    QLabel* text_ = makeLabel();
    QToolButton* dismiss_ = makeToolButton();
    QProgressBar* progress_ = new QProgressBar;
    QPushButton* cancel_ = new QPushButton;
    QStringList problems_;
    QString news_;
    bool showsLoading_ = false;
    QTimer newsTimer_;
    QTimer loadingTimer_;
    QTimer freshProblemTimer_;
};

}  // namespace gomoku
