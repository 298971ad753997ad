#include "app/desktop/look/notice_card.h"

#include <QFileInfo>
#include <QGridLayout>
#include <QRegularExpression>

#include "app/desktop/look/icons.h"

namespace gomoku {

using namespace std::chrono_literals;

NoticeCard::NoticeCard(const GameController& controller, Session& session, const Settings& settings) {
    text_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    dismiss_->setIcon(lineIcon("close"));
    progress_->setTextVisible(false);
    cancel_->setFocusPolicy(Qt::TabFocus);
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(14, 10, 8, 10);
    layout->addWidget(text_, 0, 0);
    layout->addWidget(dismiss_, 0, 1, Qt::AlignTop);
    layout->addWidget(progress_, 1, 0);
    layout->addWidget(cancel_, 0, 2, 2, 1);
    layout->setColumnStretch(0, 1);

    for (QTimer* timer : {&newsTimer_, &loadingTimer_, &freshProblemTimer_}) timer->setSingleShot(true);
    connect(&newsTimer_, &QTimer::timeout, this, [this] { showNews({}); });
    connect(&loadingTimer_, &QTimer::timeout, this, [this] {
        showsLoading_ = true;
        refresh();
    });
    connect(dismiss_, &QToolButton::clicked, this, [this] {
        problems_.clear();
        showNews({});
    });
    inEveryLanguage(this, [this] {
        dismiss_->setAccessibleName(tr("Dismiss"));
        cancel_->setText(tr("Cancel"));
        refresh();
    });
    connect(&controller, &GameController::gameReplaced, this, &NoticeCard::forgetSeenProblems);
    connect(&settings, &Settings::failed, this, &NoticeCard::showProblem);
    followSession(session);
    if (!settings.loadProblem().isEmpty()) showProblem(settings.loadProblem());
}

void NoticeCard::followSession(Session& session) {
    connect(&session, &Session::failed, this, &NoticeCard::showProblem);
    connect(&session.files(), &GameFiles::opened, this, &NoticeCard::forgetSeenProblems);
    connect(&session.files(), &GameFiles::saved, this, [this](const QString& path) {
        forgetSeenProblems();
        showNews(tr("Saved as %1.").arg(QFileInfo(path).fileName()));
    });
    connect(&session, &Session::recovered, this, [this] {
        forgetSeenProblems();
        showNews(tr("The game is being saved again."));
    });
    connect(&session.files(), &GameFiles::loadingChanged, this, &NoticeCard::setLoading);
    connect(&session.files(), &GameFiles::loadingProgressed, this,
            [this](double share) { progress_->setValue(qRound(100 * share)); });
    connect(cancel_, &QPushButton::clicked, &session.files(), &GameFiles::cancelLoading);
}

void NoticeCard::moveTo(QWidget& side) {
    qobject_cast<QBoxLayout*>(side.layout())->insertWidget(0, this);
    refresh();
}

void NoticeCard::showProblem(const QString& text) {
    // Problems that come together, as at start-up, are shown together.
    if (!freshProblemTimer_.isActive()) problems_.clear();
    if (!problems_.contains(text)) problems_ << text;
    freshProblemTimer_.start(1s);
    refresh();
}

void NoticeCard::showNews(const QString& text) {
    news_ = text;
    if (!text.isEmpty()) newsTimer_.start(3s + text.size() * 60ms);
    refresh();
}

void NoticeCard::forgetSeenProblems() {
    if (!freshProblemTimer_.isActive()) problems_.clear();
    refresh();
}

void NoticeCard::setLoading(bool loading) {
    showsLoading_ = false;
    progress_->setValue(0);
    loading ? loadingTimer_.start(200ms) : loadingTimer_.stop();
    refresh();
}

void NoticeCard::refresh() {
    QStringList lines = problems_;
    if (!news_.isEmpty()) lines << news_;
    // A long path has no spaces to wrap at, so it is given invisible ones.
    static const QRegularExpression longRun(R"(([!-~]{24})(?=[!-~]))");
    text_->setText(showsLoading_ ? tr("Opening…") : lines.join("\n\n").replace(longRun, "\\1\u200b"));
    progress_->setVisible(showsLoading_);
    cancel_->setVisible(showsLoading_);
    dismiss_->setVisible(!showsLoading_);
    setTone(problems_.isEmpty() || showsLoading_ ? Tone::Plain : Tone::Problem);
    setVisible(parentWidget() != nullptr && (showsLoading_ || !lines.isEmpty()));
}

}  // namespace gomoku
