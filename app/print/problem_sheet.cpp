#include "app/print/problem_sheet.h"

#include <algorithm>

#include "app/control/play/words.h"
#include "core/coach/puzzle_check.h"

namespace gomoku::print {
namespace {

constexpr int mostNamedUnanswered = 12;
constexpr int mostLargeAnswers = 6;
constexpr int smallAnswersPerPage = 9;

/// As far as `line` can be played. A file's solution may name any point.
Diagram diagramOfLine(Position position, const std::vector<Point>& line) {
    Diagram diagram;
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

QString ProblemSheet::usualTitle() {
    return tr("Problems");
}

QString ProblemSheet::task(const Problem& problem) {
    const bool isBlack = problem.puzzle.position.turn() == Colour::Black;
    if (problem.puzzle.goal == coach::Goal::Defend)
        return isBlack ? tr("Black to play and defend") : tr("White to play and defend");
    if (problem.puzzle.solution.empty()) return isBlack ? tr("Black to play") : tr("White to play");
    return isBlack ? tr("Black to play and win") : tr("White to play and win");
}

Figure ProblemSheet::answer(const Problem& problem, int number) {
    const std::vector<Point>& line = problem.puzzle.solution;
    QString text = Words::points(line);
    const Diagram diagram = diagramOfLine(problem.puzzle.position, line);
    const bool endsWithWhite =
        (problem.puzzle.position.turn() == Colour::White) == (line.size() % 2 == 1);
    const std::optional<Point> foul =
        endsWithWhite ? forbiddenBlock(problem.puzzle.position.rules(), diagram.board)
                      : std::nullopt;
    if (foul) text = tr("%1 (%2 is a foul)").arg(text, Words::point(*foul));
    if (line.empty()) text = tr("No win or defence could be proved.");
    return {tr("Answer %1").arg(number), diagram, {{.text = text}}};
}

Handout ProblemSheet::of(const std::vector<Problem>& problems, const SheetStyle& style) {
    const auto ruleOf = [](const Problem& problem) {
        return problem.puzzle.position.rules().winRule;
    };
    const WinRule firstRule = ruleOf(problems.front());
    const bool hasOneRule = std::ranges::count(problems, firstRule, ruleOf) == std::ssize(problems);
    const QString title = style.title.trimmed().isEmpty() ? usualTitle() : style.title.trimmed();
    const QString blanks = tr("Name: ____________________    Date: ______________");

    Chapter questions{.title = title, .figuresPerPage = style.perPage};
    questions.introduction.push_back(
        {.text = hasOneRule ? Words::winRule(firstRule) + "    " + blanks : blanks});
    const int answersPerPage =
        std::ssize(problems) <= mostLargeAnswers ? mostLargeAnswers : smallAnswersPerPage;
    Chapter answers{.title = tr("%1: answers").arg(title), .figuresPerPage = answersPerPage};
    answers.introduction.push_back(
        {.text = tr("Each shows one line. There may be other defences, and other good moves.")});
    int number = style.firstNumber - 1;
    QStringList unanswered;
    for (const Problem& problem : problems) {
        ++number;
        Figure& figure = questions.figures.emplace_back();
        figure.heading = tr("No. %1: %2", "a problem and its task").arg(number).arg(task(problem));
        figure.diagram.board = problem.puzzle.position.board();
        if (!hasOneRule) figure.notes.push_back({.text = Words::winRule(ruleOf(problem))});
        answers.figures.push_back(answer(problem, number));
        if (problem.puzzle.solution.empty()) unanswered << QString::number(number);
    }
    if (!unanswered.isEmpty()) {
        const QString numbers = unanswered.mid(0, mostNamedUnanswered).join(", ");
        questions.remark =
            tr("There is no answer to No. %1: no win or defence could be proved.")
                .arg(unanswered.size() > mostNamedUnanswered ? numbers + "…" : numbers);
    }
    return style.hasAnswers ? Handout{questions, answers} : Handout{questions};
}

}  // namespace gomoku::print
