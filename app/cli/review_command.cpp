#include "app/cli/review_command.h"

#include <cmath>

#include <QJsonArray>

#include "app/cli/output_file.h"
#include "app/control/base/threads.h"
#include "app/control/play/coach_words.h"
#include "app/control/play/words.h"

namespace gomoku::cli {
namespace {

/// The verdicts are for this program. For others, a bad move gets the better one beside it, with the reason.
void annotate(Record& record, const coach::Review& review) {
    GameTree& tree = record.tree;
    for (const coach::ReviewedMove& move : review) {
        tree.editNotes(move.node).review = toText(move.verdict);
        if (!move.verdict.isBad() || !move.verdict.best || tree.notes(move.node).changesPosition()) continue;
        const NodeId parent = *tree.parent(move.node);
        const Action better = Action::place(move.verdict.mover, *move.verdict.best);
        if (tree.childWith(parent, better)) continue;
        const QString reason = Words::action(tree.action(move.node)) + CoachWords::sign(move.verdict) + ' ' +
                               CoachWords::verdict(move.verdict);
        tree.editNotes(tree.addChild(parent, better)).comment = reason.toStdString();
    }
}

}  // namespace

int ReviewCommand::run(std::uint64_t nodes, const QString& output) const {
    const OutputFile file(console_, input_, output);
    const Result<InputGames> games = InputGames::open(console_, input_);
    if (!games) return console_.fail(games.error());
    if (const Result<> isSafe = file.checkEditing(*games); !isSafe) return console_.fail(isSafe.error());

    std::map<std::size_t, Record> reviewed;
    const auto reviewGame = [&](std::size_t index, Record record, const Position& /*end*/) -> Result<> {
        if (!engine::canPlay(record.rules)) return tl::unexpected(Words::computerCannotPlay());
        const coach::PlayedLine line = coach::PlayedLine::of(record, record.tree.mainLine());
        const coach::Review review = *coach::review(line, {nodes, usefulThreads()});
        input_.json ? printJson(record, review) : printText(record, review);
        if (output.isEmpty()) return {};
        annotate(record, review);
        reviewed.emplace(index, std::move(record));
        return {};
    };
    const int status = RecordCommands(console_, input_).forEachGame(*games, reviewGame);
    if (reviewed.empty() || console_.hasFailed()) return status;
    const Result<> written = file.writeEdited(*games, reviewed);
    return written ? status : console_.fail(written.error());
}

void ReviewCommand::printJson(const Record& record, const coach::Review& review) const {
    QJsonArray moves;
    for (const auto& [node, number, verdict] : review) {
        const Action action = record.tree.action(node);
        moves.append(QJsonObject{
            {"number", number},
            {"point", action.isPlace() ? toQString(toText(action.point())) : "pass"},
            {"chance", std::round(verdict.chance * 1000) / 1000},
            {"best", verdict.best ? QJsonValue(toQString(toText(*verdict.best))) : QJsonValue()},
            {"grade", verdict.grade ? QJsonValue(toQString(toText(*verdict.grade))) : QJsonValue()}});
    }
    const coach::ReviewedMove* turning = coach::turningPoint(review);
    console_.print({{"moves", moves},
                    {"turning_point", turning != nullptr ? QJsonValue(turning->number) : QJsonValue()}});
}

void ReviewCommand::printText(const Record& record, const coach::Review& review) const {
    console_.print(tr("Each move, with Black's chances after it:"));
    for (const auto& [node, number, verdict] : review) {
        QString line = QString("%1. %2 %3")
                           .arg(number, 3)
                           .arg(Words::action(record.tree.action(node)), -4)
                           .arg(CoachWords::percent(verdict.chance), 4);
        if (verdict.grade) line += "  " + CoachWords::grade(*verdict.grade);
        if (verdict.isBad()) line += "  " + CoachWords::verdict(verdict);
        console_.print(line);
    }
    const coach::ReviewedMove* turning = coach::turningPoint(review);
    console_.print(turning != nullptr ? tr("The turning point is move %1.").arg(turning->number)
                                      : tr("No one move decided the game."));
}

}  // namespace gomoku::cli
