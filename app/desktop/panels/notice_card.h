#pragma once

#include <QProgressBar>
#include <QPushButton>
#include <QTimer>

#include "app/desktop/look/widgets.h"

namespace gomoku {

/// Problems, brief news and the progress of a load, shown in place. It is hidden when it has none.
class NoticeCard : public Card {
    Q_OBJECT

public:
    NoticeCard();

    /// Makes this the first card of a side column, so that it can follow the page on show.
    void moveTo(QWidget& side);

    /// It stays until it is dismissed.
    void showProblem(const QString& text);

    /// It goes by itself.
    void showNews(const QString& text);

    /// For when something has gone well since. A problem that has only just appeared stays.
    void forgetSeenProblems();

    /// A load that ends quickly is never shown.
    void setLoading(bool loading);
    void setProgress(double share);

signals:
    void loadingCancelled();

private:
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
