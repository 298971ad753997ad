#include "app/desktop/coach/summary_card.h"

#include "app/control/base/text.h"
#include "app/control/coach/pattern_words.h"
#include "app/control/coach/summary_words.h"
#include "app/control/learn/course.h"

namespace gomoku {
namespace {

QString lessonIdOf(const coach::Summary::Lapse& lapse) {
    return toQString(coach::lessonFor(lapse.habit));
}

}  // namespace

SummaryCard::SummaryCard(CurrentGame& controller, const GameReviewer& reviewer,
                         const Commands& commands)
    : controller_(controller), reviewer_(reviewer), commands_(commands) {
    text_->setObjectName("reviewSummary");
    // Only our own sentences and numbers go into it.
    text_->setTextFormat(Qt::RichText);
    text_->setTextInteractionFlags(Qt::LinksAccessibleByMouse | Qt::LinksAccessibleByKeyboard);
    text_->setFocusPolicy(Qt::TabFocus);
    lesson_->setObjectName("takeLesson");
    lesson_->setFocusPolicy(Qt::TabFocus);
    lesson_->setProperty("snug", true);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(14, 9, 14, 10);
    layout->setSpacing(5);
    layout->addWidget(text_);
    layout->addWidget(lesson_);

    connect(text_, &QLabel::linkActivated, this, &SummaryCard::followLink, Qt::QueuedConnection);
    connect(lesson_, &QPushButton::clicked, this, &SummaryCard::openLesson);
    inEveryLanguage(this, [this] { refresh(); });
}

void SummaryCard::follow(const coach::Review& review) {
    const auto isSame = [](const coach::ReviewedMove& left, const coach::ReviewedMove& right) {
        return left.node == right.node && left.verdict == right.verdict;
    };
    if (std::ranges::equal(review, review_, isSame)) return;
    review_ = review;
    if (!review.empty()) summarise(GameReviewer::likelyPupil(controller_->game().record(), review));
}

void SummaryCard::summarise(Colour pupil) {
    summary_ = reviewer_.summaryFor(pupil);
    refresh();
}

void SummaryCard::refresh() {
    const auto link = [](const coach::ReviewedMove& move) {
        return QString("<a href='%1'>%1</a>").arg(move.number);
    };
    QStringList lines{"<b>" + SummaryWords::turn(summary_, link) + "</b>",
                      SummaryWords::lapse(summary_, link), SummaryWords::praise(summary_, link)};
    // Against the computer there is only one pupil.
    if (!GameReviewer::personIn(controller_->game().record())) {
        const QString other = tr("Advice for %1").arg(PatternWords::side(opponent(summary_.pupil)));
        lines << QString("<a href='other'>%1</a>").arg(other);
    }
    lines.removeAll(QString());
    text_->setText("<div>" + lines.join("</div><div style='margin-top: 4px'>") + "</div>");
    const QString title = summary_.lapse ? Course::titleOf(lessonIdOf(*summary_.lapse)) : QString();
    lesson_->setText(summary_.lapse ? tr("Lesson: %1").arg(title) : tr("Go on with the course"));
}

void SummaryCard::followLink(const QString& link) {
    const auto move = std::ranges::find(review_, link.toInt(), &coach::ReviewedMove::number);
    move == review_.end() ? summarise(opponent(summary_.pupil)) : controller_->goTo(move->node);
}

void SummaryCard::openLesson() const {
    if (!summary_.lapse) {
        commands_["course"].trigger();
        return;
    }
    QAction& open = commands_["openLesson"];
    open.setData(lessonIdOf(*summary_.lapse));
    open.trigger();
}

}  // namespace gomoku
