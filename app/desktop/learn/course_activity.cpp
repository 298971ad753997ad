#include "app/desktop/learn/course_activity.h"

#include <QRegularExpression>

#include "app/control/base/text.h"
#include "app/control/learn/attempt_words.h"
#include "app/control/play/words.h"

namespace gomoku {
namespace {

constexpr int mostHeightOfContents = 190;

/// Nobody should have to count lines to find "H8".
void labelPointsNamedIn(const QString& text, BoardPicture& picture) {
    for (const Point point : course::pointsNamedIn(text.toStdString())) {
        const bool isNumbered =
            std::ranges::count(picture.advice.ghostStones, point, &BoardPicture::Stone::point) > 0;
        const bool isCrossed = std::ranges::count(picture.foulPoints, point) > 0;
        if (isNumbered || isCrossed || picture.hint == point) continue;
        picture.marks.push_back({point, Mark::Kind::Label, Words::point(point).toStdString()});
    }
}

/// "H6①": the board shows a line's stones by number, and has no room for their names too.
QString withNumbersOf(const std::vector<Point>& line, QString text) {
    constexpr char16_t circledOne = u'①';
    for (int index = 0; index < std::ssize(line); ++index) {
        const QString name = Words::point(line[index]);
        const qsizetype start = text.indexOf(QRegularExpression(name + "(?![0-9])"));
        if (start >= 0) text.insert(start + name.size(), QChar(circledOne + index));
    }
    return text;
}

}  // namespace

CourseActivity::CourseActivity(const Desk& desk)
    : SolvingActivity(desk), tutor_(attempt(), desk.session.folders()) {
    addCommands();
    Card* contents = inCard(lessons_);
    column().addWidget(header_);
    column().addWidget(page_);
    column().addWidget(verdict_);
    column().addWidget(&lineCard());
    // At the foot and of a modest height, so that it stays still as the cards above it grow and
    // shrink.
    column().addStretch(1);
    column().addWidget(contents, 1000);
    contents->setMaximumHeight(mostHeightOfContents);

    // A low window has no room for a line's captions as well as these.
    for (QWidget* card : std::initializer_list<QWidget*>{page_, contents}) {
        connect(&lineCard(), &LineCard::started, card, &QWidget::hide);
        connect(&lineCard(), &LineCard::dismissed, card, &QWidget::show);
    }
    connect(&attempt(), &Attempt::changed, this, &CourseActivity::refresh);
    connect(&tutor_, &Tutor::failed, &desk.notices, &Notices::showProblem);
    inEveryLanguage(header_, [this] { refresh(); });
}

void CourseActivity::addCommands() {
    QAction& choice = addSwitch({.name = "course", .text = QT_TR_NOOP("Learn"), .keys = "Ctrl+3"});
    connect(&choice, &QAction::triggered, this, [this] {
        emit wanted();
        tutor_.resume();
    });
    add({.name = "openLesson", .isAnywhere = true}, this,
        [this] { openLesson(command("openLesson").data().toString()); });

    constexpr MenuPlace place{Menu::Game, 2};
    add({"lessonUndo", QT_TR_NOOP("Undo"), MenuPlace{Menu::Game, 1}, "Ctrl+Z", "undo"}, &attempt(),
        &Attempt::takeBack);
    add({"lessonHint", QT_TR_NOOP("Hint"), place, "Ctrl+T", "hint"}, &attempt(), &Attempt::hint);
    add({"lessonSolution", QT_TR_NOOP("Give up"), place, "Ctrl+Shift+T"}, &attempt(),
        &Attempt::giveUp);
    add({"nextPage", QT_TR_NOOP("Continue"), place, "PgDown", "next"}, this, &CourseActivity::goOn);
}

std::vector<Activity::Tool> CourseActivity::tools() const {
    return {{"newGame"}, {"lessonUndo", true}, {"lessonHint"}, {"nextPage"}};
}

void CourseActivity::openLesson(const QString& id) {
    emit wanted();
    tutor_.open({Course::indexOf(id).value_or(0), 0});
}

void CourseActivity::goOn() {
    if (const auto place = tutor_.following()) {
        tutor_.open(*place);
    } else {
        command("puzzles").trigger();
    }
}

void CourseActivity::practise() {
    const course::Lesson& lesson = tutor_.lesson();
    QAction& practice =
        command(lesson.chapter == course::Chapter::Renju ? "practiseRenju" : "practiseFreestyle");
    practice.setData(toQString(toText(*lesson.practice)));
    practice.trigger();
}

std::vector<Choice> CourseActivity::waysOn() {
    const std::optional<Tutor::Place> next = tutor_.following();
    const bool endsLesson = !next || next->lesson != tutor_.place().lesson;
    QString text = endsLesson ? tr("Next lesson") : tr("Next exercise");
    if (!attempt().page().isExercise()) text = tr("Try it");
    if (!endsLesson && next->page < tutor_.place().page)
        text = tr("Back to exercise %1").arg(next->page);
    if (!next) text = tr("Go to Practice");
    std::vector<Choice> ways{{"goOn", text, [this] { goOn(); }, true}};
    if (endsLesson && tutor_.lesson().practice)
        ways.push_back({"practise", tr("More like this"), [this] { practise(); }});
    return ways;
}

void CourseActivity::refresh() {
    enable({"lessonUndo"}, attempt().canTakeBack());
    enable({"lessonHint", "lessonSolution"}, attempt().canHelp());
    // The lessons are read only once somebody wants them.
    if (!tutor_.hasStarted()) return;
    side().setWindowTitle(Course::text(tutor_.lesson().title));
    header_->refresh();
    lessons_->refresh();

    const course::Page& page = attempt().page();
    const std::vector<Choice> ways = waysOn();
    if (page.isExercise()) {
        page_->ask(AttemptWords::role(page), Course::text(page.text));
    } else {
        page_->ask(tr("The idea"), withNumbersOf(page.puzzle.solution, Course::text(page.text)),
                   ways);
    }
    page_->setVisible(!lineCard().isShowing());

    const std::optional<Tutor::Place> next = tutor_.following();
    QString postscript;
    if (!next) {
        postscript = tr("That is the whole course. Keep it sharp with a few puzzles a day.");
    } else if (next->lesson != tutor_.place().lesson && tutor_.isDone(tutor_.place().lesson)) {
        postscript = tr("Lesson done. Next: %1", "a lesson's title")
                         .arg(Course::text(Course::lessons()[next->lesson].title));
    }
    verdict_->refresh(ways, postscript);
    presenter().redraw();
}

void CourseActivity::draw(BoardPicture& picture) const {
    const Attempt& current = attempt();
    const course::Page& page = current.page();
    // A foul cannot be aimed at unless it is shown, nor looked for if it is.
    picture.foulPoints.clear();
    const bool asksForFoul = std::ranges::count(page.shapes, coach::Shape::Foul) > 0;
    if (page.puzzle.position.rules().hasFouls(Colour::Black) && !asksForFoul &&
        !current.position().isOver()) {
        for (const Foul& foul : foulsOnBoard(picture.board))
            picture.foulPoints.push_back(foul.point);
    }
    SolvingActivity::draw(picture);
    if (page.isExercise()) {
        labelPointsNamedIn(AttemptWords::remark(current), picture);
        return;
    }
    picture.advice.threatRows = page.rings;
    picture.advice.ghostStones =
        BoardPicture::alternating(page.puzzle.solution, page.puzzle.position.turn());
    labelPointsNamedIn(Course::text(page.text), picture);
}

}  // namespace gomoku
