#pragma once

#include "app/control/learn/tutor.h"
#include "app/desktop/learn/attempt_card.h"
#include "app/desktop/learn/lesson_header.h"
#include "app/desktop/learn/lesson_list.h"
#include "app/desktop/learn/solving_activity.h"

namespace gomoku {

/// The lessons. The command `course` goes on with them, and `openLesson` opens the one whose id is
/// its data.
class CourseActivity : public SolvingActivity {
    Q_OBJECT

public:
    explicit CourseActivity(const Desk& desk);

    [[nodiscard]] Tutor& tutor() { return tutor_; }
    [[nodiscard]] std::vector<Tool> tools() const override;

private:
    void addCommands();
    void openLesson(const QString& id);
    void goOn();
    void practise();
    [[nodiscard]] std::vector<Choice> waysOn();
    void refresh();
    void draw(BoardPicture& picture) const override;

    Tutor tutor_;
    LessonHeader* header_ = new LessonHeader(tutor_);
    ChoiceCard* page_ = new ChoiceCard;
    AttemptCard* verdict_ = new AttemptCard(attempt());
    LessonList* lessons_ = new LessonList(tutor_);
};

}  // namespace gomoku
