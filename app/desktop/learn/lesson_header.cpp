#include "app/desktop/learn/lesson_header.h"

namespace gomoku {

LessonHeader::LessonHeader(Tutor& tutor) : tutor_(tutor) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(14, 8, 14, 9);
    layout->setSpacing(2);
    layout->addWidget(count_);
    layout->addWidget(title_);
    layout->addSpacing(2);
    layout->addLayout(row_);
    row_->setSpacing(3);
}

void LessonHeader::addButton() {
    const int page = static_cast<int>(buttons_.size());
    QToolButton* button = makeToolButton();
    button->setObjectName(QString("page%1").arg(page));
    button->setCheckable(true);
    button->setProperty("framed", true);
    button->setProperty("snug", true);
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(button, &QToolButton::clicked, this,
            [this, page] { tutor_.open({tutor_.place().lesson, page}); });
    row_->addWidget(button, page == 0 ? 3 : 2);
    buttons_.push_back(button);
}

void LessonHeader::refresh() {
    const course::Lesson& lesson = tutor_.lesson();
    const Tutor::Place place = tutor_.place();
    count_->setText(tr("Lesson %1 of %2 · %3 done")
                        .arg(place.lesson + 1)
                        .arg(Course::lessons().size())
                        .arg(tutor_.doneCount()));
    title_->setText(Course::text(lesson.title));

    while (buttons_.size() < lesson.pages.size()) addButton();
    for (int page = 0; page < std::ssize(buttons_); ++page) {
        QToolButton& button = *buttons_[page];
        button.setVisible(page < std::ssize(lesson.pages));
        if (page >= std::ssize(lesson.pages)) continue;
        const bool isExercise = lesson.pages[page].isExercise();
        const QString tick = tutor_.isSolved({place.lesson, page}) ? "✓" : "";
        button.setText(isExercise ? QString::number(page) + tick : tr("Idea"));
        button.setToolTip(isExercise ? tr("Exercise %1").arg(page) : tr("The idea of this lesson"));
        button.setChecked(page == place.page);
    }
}

}  // namespace gomoku
