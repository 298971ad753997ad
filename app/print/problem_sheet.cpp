#include "app/print/problem_sheet.h"

#include <algorithm>
#include <utility>

#include <QStringList>

#include "app/control/play/words.h"
#include "core/coach/judge.h"
#include "core/coach/puzzle_check.h"
#include "core/engine/search_board.h"

namespace gomoku::print {
namespace {

constexpr int maxListedUnanswered = 12;
constexpr int largeAnswersPerPage = 6;
constexpr int smallAnswersPerPage = 9;

/// `position` with the moves of `line` played and numbered. It stops at a point that is not free,
/// since a solution from a file may name any point.
BoardPicture diagramOfLine(Position position, const std::vector<Point>& line) {
    BoardPicture diagram;
    for (const Point point : line) {
        if (!position.board().isEmpty(point)) break;
        position.force(Action::place(position.turn(), point));
        const auto number = static_cast<int>(diagram.numbers.size()) + 1;
        diagram.numbers[point] = number;
    }
    diagram.board = position.board();
    return diagram;
}

/// The point of White's only four, if Black may not play there.
std::optional<Point> forbiddenBlock(const Rules& rules, const Board& stones) {
    const engine::SearchBoard board(Position(rules, stones, Colour::Black));
    if (board.count(Colour::White, engine::Threat::Five) != 1) return std::nullopt;
    const engine::Cell block = board.cellsWith(Colour::White, engine::Threat::Five).first();
    return board.isLegal(block, Colour::Black) ? std::nullopt
                                               : std::optional(engine::toPoint(block));
}

QString taskOf(const Problem& problem) {
    const bool isBlack = problem.puzzle.position.turn() == Colour::Black;
    if (problem.puzzle.goal == coach::Goal::Defend)
        return isBlack ? ProblemSheet::tr("Black to play and defend")
                       : ProblemSheet::tr("White to play and defend");
    if (problem.puzzle.solution.empty())
        return isBlack ? ProblemSheet::tr("Black to play") : ProblemSheet::tr("White to play");
    return isBlack ? ProblemSheet::tr("Black to play and win")
                   : ProblemSheet::tr("White to play and win");
}

Figure answerFigure(const Problem& problem, int number) {
    const std::vector<Point>& line = problem.puzzle.solution;
    QString text = Words::points(line);
    const BoardPicture diagram = diagramOfLine(problem.puzzle.position, line);
    const bool endsWithWhite =
        (problem.puzzle.position.turn() == Colour::White) == (line.size() % 2 == 1);
    const std::optional<Point> foul =
        endsWithWhite ? forbiddenBlock(problem.puzzle.position.rules(), diagram.board)
                      : std::nullopt;
    if (foul) text = ProblemSheet::tr("%1 (%2 is a foul)").arg(text, Words::point(*foul));
    if (line.empty()) text = ProblemSheet::tr("No win or defence could be proved.");
    return {ProblemSheet::tr("Answer %1").arg(number), diagram, {{.text = text}}};
}

}  // namespace

std::optional<Problem> Problem::at(const Game& game) {
    const Position& position = game.position();
    if (!engine::canPlay(game.rules()) || position.isOver() || position.board().stoneCount() == 0)
        return std::nullopt;
    return Problem{coach::Puzzle::at(position)};
}

void Problem::findAnswer(const std::stop_token& stop) {
    if (isSearched) return;
    coach::Judge judge(stop);
    std::optional<coach::Puzzle> proved = coach::proved(judge, puzzle);
    if (stop.stop_requested()) return;
    puzzle = proved ? std::move(*proved) : coach::Puzzle::at(puzzle.position);
    isSearched = true;
}

QString ProblemSheet::defaultTitle() {
    return tr("Problems");
}

Handout ProblemSheet::of(const std::vector<Problem>& problems, const SheetStyle& style) {
    const auto ruleOf = [](const Problem& problem) {
        return problem.puzzle.position.rules().winRule;
    };
    const WinRule firstRule = ruleOf(problems.front());
    const bool hasOneRule = std::ranges::count(problems, firstRule, ruleOf) == std::ssize(problems);
    const QString title = style.title.trimmed().isEmpty() ? defaultTitle() : style.title.trimmed();
    const QString blanks = tr("Name: ____________________    Date: ______________");

    Chapter questions{.title = title, .figuresPerPage = style.perPage};
    questions.introduction.push_back(
        {.text = hasOneRule ? Words::winRule(firstRule) + "    " + blanks : blanks});
    const int answersPerPage =
        std::ssize(problems) <= largeAnswersPerPage ? largeAnswersPerPage : smallAnswersPerPage;
    Chapter answers{.title = tr("%1: answers").arg(title), .figuresPerPage = answersPerPage};
    answers.introduction.push_back(
        {.text = tr("Each shows one line. There may be other defences, and other good moves.")});
    int number = style.firstNumber - 1;
    QStringList unanswered;
    for (const Problem& problem : problems) {
        ++number;
        Figure& figure = questions.figures.emplace_back();
        figure.heading =
            tr("No. %1: %2", "a problem and its task").arg(number).arg(taskOf(problem));
        figure.diagram.board = problem.puzzle.position.board();
        if (!hasOneRule) figure.notes.push_back({.text = Words::winRule(ruleOf(problem))});
        answers.figures.push_back(answerFigure(problem, number));
        if (problem.puzzle.solution.empty()) unanswered << QString::number(number);
    }
    if (!unanswered.isEmpty()) {
        const QString numbers = unanswered.mid(0, maxListedUnanswered).join(", ");
        questions.warning =
            tr("There is no answer to No. %1: no win or defence could be proved.")
                .arg(unanswered.size() > maxListedUnanswered ? numbers + "…" : numbers);
    }
    return style.hasAnswers ? Handout{questions, answers} : Handout{questions};
}

}  // namespace gomoku::print
