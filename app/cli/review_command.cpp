#include "app/cli/review_command.h"

#include <cmath>

#include <QJsonArray>

#include "app/control/base/threads.h"
#include "app/control/coach/coach_words.h"
#include "app/control/coach/game_reviewer.h"
#include "app/control/coach/pattern_words.h"
#include "app/control/coach/summary_words.h"
#include "app/control/coach/verdict_words.h"
#include "app/control/play/words.h"

namespace gomoku::cli {
namespace {

std::vector<JudgedMove> judgedMoves(const coach::PlayedLine& line, const coach::Review& review) {
    std::vector<JudgedMove> moves;
    for (std::size_t index = 0; index < review.size(); ++index) {
        const coach::PlayedLine::Move& move = line.moves[index];
        moves.emplace_back(move.node, move.before, move.action, review[index].verdict);
    }
    return moves;
}

std::string reasonFor(const JudgedMove& move) {
    return (Words::action(move.move) + CoachWords::sign(move.verdict) + ' ' +
            VerdictWords::verdict(move.verdict, move.why))
        .toStdString();
}

/// Takes out the better moves that an earlier review put in, unless someone has added to them or
/// changed them.
void removeAdvice(Record& record) {
    if (!engine::canPlay(record.rules)) return;
    GameTree& tree = record.tree;
    for (const coach::ReviewedMove& old :
         coach::storedReview(tree, tree.mainLine(), record.rules.size)) {
        if (!old.verdict.isBad() || !old.verdict.best) continue;
        const NodeId parent = *tree.parent(old.node);
        const auto better =
            tree.childWith(parent, Action::place(old.verdict.mover, *old.verdict.best));
        if (!better || better == old.node || tree.firstChild(*better)) continue;
        const JudgedMove move(old.node, positionBefore(record, old.node), tree.action(old.node),
                              old.verdict);
        if (tree.notes(*better) != Notes{.comment = reasonFor(move)}) continue;
        std::vector<NodeId> children = tree.children(parent);
        std::erase(children, *better);
        tree.setChildren(parent, children);
    }
}

/// The verdicts are for this program. For others, a bad move gets the better one beside it, with
/// the reason.
void annotate(Record& record, const std::vector<JudgedMove>& moves) {
    removeAdvice(record);
    GameTree& tree = record.tree;
    for (const JudgedMove& move : moves) {
        tree.editNotes(move.node).review = toText(move.verdict);
        if (!move.verdict.isBad() || !move.verdict.best || tree.notes(move.node).changesPosition())
            continue;
        const NodeId parent = *tree.parent(move.node);
        const Action better = Action::place(move.verdict.mover, *move.verdict.best);
        if (tree.childWith(parent, better)) continue;
        tree.editNotes(tree.addChild(parent, better)).comment = reasonFor(move);
    }
}

template <typename Value>
QJsonValue nameOrNull(const std::optional<Value>& value) {
    return value ? QJsonValue(toQString(toText(*value))) : QJsonValue();
}

QJsonArray namesOfPoints(const std::vector<Point>& points) {
    QJsonArray names;
    for (const Point point : points) names.append(toQString(toText(point)));
    return names;
}

}  // namespace

int ReviewCommand::run(std::uint64_t nodes, const Output& output) const {
    OutputFile file(console_, output, input_);
    file.ignoreOwnNotes(removeAdvice);
    const Result<InputGames> games =
        file.check().and_then([&] { return InputGames::open(console_, input_); });
    if (!games) return console_.fail(games.error());
    if (const Result<> isSafe = file.checkEditing(*games); !isSafe)
        return console_.fail(isSafe.error());

    RecordWriter::Edits reviewed;
    const QString task = tr("Reviewing");
    const auto count = static_cast<double>(games->indices().size());
    double begun = 0;
    const auto reviewGame = [&](std::size_t index, Record record,
                                const Position& /*end*/) -> Result<> {
        if (!engine::canPlay(record.rules)) return tl::unexpected(Words::computerCannotPlay());
        using Origin = coach::PlayedLine::Origin;
        const std::optional<Colour> person = GameReviewer::personIn(record);
        const Origin origin = person ? Origin::PlayedHere : Origin::Elsewhere;
        const coach::PlayedLine line =
            coach::PlayedLine::of(record, record.tree.mainLine(), origin);
        console_.showProgress(task, begun++ / count);
        const coach::Review review = *coach::review(line, {nodes, usefulThreads()});
        const std::vector<JudgedMove> moves = judgedMoves(line, review);
        if (input_.json) {
            printJson(moves, review);
        } else {
            printMoves(moves, review);
            printSummary(coach::summarise(line, review, GameReviewer::likelyPupil(record, review)));
        }
        console_.out.flush();
        if (output.path.isEmpty()) return {};
        annotate(record, moves);
        reviewed.emplace(index, std::move(record));
        file.keepSoFar(reviewed);
        return {};
    };
    const int status = RecordCommands(console_, input_).forEachGame(*games, reviewGame);
    if (reviewed.empty() || console_.hasFailed()) return status;
    const Result<> written = file.writeEdited(reviewed);
    return written ? status : console_.fail(written.error());
}

void ReviewCommand::printJson(const std::vector<JudgedMove>& moves,
                              const coach::Review& review) const {
    QJsonArray list;
    for (const auto& [node, before, move, verdict, why] : moves) {
        // A quicker win that was passed over has a line too, but no reason that says where it
        // starts.
        const bool isExplained = why.fault.has_value();
        list.append(QJsonObject{
            {"number", before.moveCount() + 1},
            {"point", move.isPlace() ? toQString(toText(move.point())) : "pass"},
            {"chance", std::round(verdict.chance * 1000) / 1000},
            {"best", nameOrNull(verdict.best)},
            {"grade", nameOrNull(verdict.grade)},
            {"reason", nameOrNull(why.fault)},
            {"stones", isExplained ? namesOfPoints(why.stones) : QJsonArray()},
            {"line", isExplained ? namesOfPoints(why.line) : QJsonArray()},
            {"loss", verdict.allowed ? namesOfPoints(verdict.allowed->line) : QJsonArray()}});
    }
    const coach::ReviewedMove* turning = coach::turningPoint(review);
    console_.print(
        {{"moves", list},
         {"turning_point", turning != nullptr ? QJsonValue(turning->number) : QJsonValue()}});
}

void ReviewCommand::printMoves(const std::vector<JudgedMove>& moves,
                               const coach::Review& review) const {
    console_.print(tr("Each move, with Black's chances after it:"));
    for (const auto& [node, before, move, verdict, why] : moves) {
        const bool isProved = verdict.chance == 0 || verdict.chance == 1;
        const QString chance =
            isProved ? CoachWords::percent(verdict.chance) : CoachWords::estimate(verdict.chance);
        QString line = QString("%1. %2 %3")
                           .arg(before.moveCount() + 1, 3)
                           .arg(Words::action(move), -4)
                           .arg(chance, 4);
        if (verdict.grade) line += "  " + CoachWords::grade(*verdict.grade);
        QStringList sentences{VerdictWords::verdict(verdict, why)};
        if (const coach::ReviewedMove* last = coach::lastChanceBefore(review, node))
            sentences << VerdictWords::lastChance(last->number);
        if (!why.line.empty() || verdict.isBad()) line += "  " + PatternWords::joined(sentences);
        console_.print(line);
    }
}

void ReviewCommand::printSummary(const coach::Summary& summary) const {
    const auto number = [](const coach::ReviewedMove& move) {
        return QString::number(move.number);
    };
    console_.print(SummaryWords::turn(summary, number));
    console_.print(SummaryWords::lapse(summary, number));
    if (summary.praise) console_.print(SummaryWords::praise(summary, number));
}

}  // namespace gomoku::cli
