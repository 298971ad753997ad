#pragma once

#include <QProgressBar>
#include <QPushButton>
#include <QTimer>

#include "app/desktop/look/questions.h"
#include "app/desktop/look/widgets.h"

namespace gomoku {

/// Problems, brief news and progress. It floats, so that nothing has to move for it, and is hidden
/// when it has nothing to say.
class Notices : public Card {
    Q_OBJECT

public:
    explicit Notices(QWidget* window);

    /// It stays near the foot of `column`, clear of the last row of buttons there.
    void floatOver(QWidget& column);

    /// It stays until it is dismissed.
    void showProblem(const QString& text);

    /// As a problem, but only the first few are shown, and a button leads to the rest.
    void showRemarks(const QStringList& remarks);

    /// Adds a button to the problem on show.
    void offer(const Choice& choice);

    /// It goes by itself.
    void showNews(const QString& text);

    /// For when something has gone well since. A problem that has only just appeared stays.
    void forgetSeenProblems();

    /// Work that ends quickly is never shown.
    void beginProgress(const std::function<QString()>& describe,
                       const std::function<void()>& cancel);
    void setProgress(double share) { progress_->setValue(qRound(100 * share)); }
    void endProgress();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void dropProblems();
    void showDetails(const QStringList& remarks);
    void refresh();
    void place();

    QLabel* text_ = makeLabel();
    QToolButton* dismiss_ = makeToolButton();
    QProgressBar* progress_ = new QProgressBar;
    QPushButton* cancel_ = new QPushButton;
    QHBoxLayout* buttons_ = new QHBoxLayout;
    std::vector<QPushButton*> offers_;
    QWidget* column_ = nullptr;

    QStringList problems_;
    QString news_;
    std::function<QString()> describeWork_;
    std::function<void()> cancelWork_;
    bool showsProgress_ = false;
    QTimer newsTimer_;
    QTimer progressTimer_;
    QTimer freshProblemTimer_;
};

}  // namespace gomoku
