#include "app/control/learn/tutor.h"

namespace gomoku {

Tutor::Tutor(Attempt& attempt, const Folders& folders) : attempt_(attempt), progress_(folders) {
    connect(&attempt, &Attempt::solved, this,
            [this] { report(progress_.markSolved(attempt_.page().key())); });
}

void Tutor::report(const Result<>& result) {
    for (const QString& problem : progress_.takeProblems()) emit failed(problem);
    if (!result) emit failed(result.error());
}

bool Tutor::isSolved(Place place) {
    const course::Page& page = Course::lessons().at(place.lesson).pages.at(place.page);
    return page.isExercise() && progress_.standing(page.key()).isSolved;
}

std::optional<Tutor::Place> Tutor::firstUnsolved(int lesson) {
    const std::vector<course::Page>& pages = Course::lessons().at(lesson).pages;
    for (int page = 0; page < std::ssize(pages); ++page) {
        if (pages[page].isExercise() && !isSolved({lesson, page})) return Place{lesson, page};
    }
    return std::nullopt;
}

bool Tutor::isDone(int lesson) {
    return !firstUnsolved(lesson);
}

int Tutor::doneCount() {
    int count = 0;
    for (int lesson = 0; lesson < std::ssize(Course::lessons()); ++lesson)
        count += isDone(lesson) ? 1 : 0;
    return count;
}

/// It wraps round to the lessons that were skipped. One that is hardly begun starts with its
/// explanation.
std::optional<Tutor::Place> Tutor::firstUnfinishedFrom(int lesson) {
    const int count = static_cast<int>(Course::lessons().size());
    for (int offset = 0; offset < count; ++offset) {
        const std::optional<Place> place = firstUnsolved((lesson + offset) % count);
        if (place) return place->page == 1 ? Place{place->lesson, 0} : *place;
    }
    return std::nullopt;
}

std::optional<Tutor::Place> Tutor::following() {
    if (place_.page + 1 < std::ssize(lesson().pages)) return Place{place_.lesson, place_.page + 1};
    const std::optional<Place> skipped = firstUnsolved(place_.lesson);
    // Someone who skips the last exercise too wants to move on.
    if (skipped && isSolved(place_)) return skipped;
    if (place_.lesson + 1 < std::ssize(Course::lessons())) return Place{place_.lesson + 1, 0};
    return firstUnfinishedFrom(0);
}

void Tutor::resume() {
    if (hasStarted_) return;
    const int last = Course::indexOf(progress_.bookmark("lesson")).value_or(0);
    open(firstUnfinishedFrom(last).value_or(Place{last, 0}));
}

void Tutor::open(Place place) {
    hasStarted_ = true;
    place_ = place;
    progress_.reload();
    attempt_.start(lesson().pages.at(place.page));
    report(progress_.setBookmark("lesson", QString::fromStdString(lesson().id)));
}

}  // namespace gomoku
