#include "app/cli/record_commands.h"

#include <QJsonArray>

#include "app/cli/board_text.h"
#include "app/cli/pictures.h"
#include "app/control/game_options.h"
#include "app/control/play/opening_words.h"
#include "app/control/play/words.h"

namespace gomoku::cli {
namespace {

QString winnerCode(std::optional<Colour> winner) {
    return winner ? toQString(toText(*winner)) : "draw";
}

QJsonObject summaryOf(const Record& record) {
    QJsonArray moves;
    for (const Action move : record.mainMoves())
        moves.append(move.isPlace() ? toQString(toText(move.point())) : "pass");
    const GameInfo& info = record.info;
    return {{"columns", record.rules.size.columns},
            {"rows", record.rules.size.rows},
            {"rule", toQString(toText(record.rules.winRule))},
            {"rule_assumed", record.isRuleAssumed},
            {"win", record.rules.winLength},
            {"opening", toQString(toText(record.rules.opening))},
            {"black", toQString(info.players[Colour::Black])},
            {"white", toQString(info.players[Colour::White])},
            {"event", toQString(info.event)},
            {"date", toQString(info.date)},
            {"result", info.result ? QJsonValue(winnerCode(info.result->winner)) : QJsonValue()},
            {"moves", moves},
            {"nodes", static_cast<qint64>(record.tree.moveCount())}};
}

}  // namespace

int RecordCommands::forEachPosition(const std::function<Result<>(const Position&)>& use) const {
    const Result<InputGames> games = InputGames::open(console_, input_);
    if (!games) return console_.fail(games.error());
    return forEachGame(*games, [&](std::size_t /*index*/, const Record& /*record*/,
                                   const Position& end) { return use(end); });
}

int RecordCommands::forEachGame(const InputGames& games, const GameUser& use) const {
    int status = games.status();
    bool hasSaidAssumption = false;
    for (const std::size_t index : games.indices()) {
        if (console_.hasFailed()) break;
        const Record record = games.catalogue().record(index);
        if (record.isRuleAssumed && !std::exchange(hasSaidAssumption, true))
            console_.remark(InputGames::assumption(input_.path, record.rules));
        std::vector<NodeId> stones = record.tree.mainLine();
        std::erase_if(stones, [&](NodeId id) { return record.tree.action(id).isEnding(); });
        const Replay end = replay(record, stones);
        const Result<> used = end.firstIllegal
                                  ? tl::unexpected(Words::illegalMove(*end.firstIllegal))
                                  : use(index, record, end.position);
        if (used) continue;
        const QString number = QString::number(games.catalogue().entry(index).number);
        status = console_.fail(
            tr("%1, game %2: %3").arg(Files::nameOf(input_.path), number, used.error()));
    }
    return status;
}

int RecordCommands::judge() const {
    return forEachPosition([&](const Position& position) {
        const std::optional<Outcome>& outcome = position.outcome();
        if (input_.json) {
            console_.print({{"winner", outcome ? winnerCode(outcome->winner) : "none"},
                            {"reason", outcome ? toQString(toText(outcome->reason)) : "unfinished"},
                            {"move", position.moveCount()}});
        } else if (outcome) {
            console_.print(tr("%1 at move %2. %3")
                               .arg(Words::result(outcome->winner),
                                    QString::number(position.moveCount()),
                                    Words::reason(*outcome)));
        } else {
            console_.print(tr("Unfinished after %n move(s).", nullptr, position.moveCount()));
        }
        return Result<>();
    });
}

int RecordCommands::forbidden() const {
    return forEachPosition([&](const Position& position) {
        QJsonObject points;
        QStringList lines;
        for (const Foul& foul : foulsOnBoard(position.board())) {
            points[toQString(toText(foul.point))] = toQString(toText(foul.kind));
            lines << tr("%1 (%2)", "a point and its foul")
                         .arg(Words::point(foul.point), OpeningWords::foul(foul.kind));
        }
        if (input_.json) {
            console_.print(QJsonObject{{"forbidden", points}});
        } else {
            console_.print(lines.isEmpty() ? tr("Black has no foul points.") : lines.join("  "));
        }
        return Result<>();
    });
}

int RecordCommands::show() const {
    const Result<InputGames> games = InputGames::open(console_, input_);
    if (!games) return console_.fail(games.error());
    for (const std::size_t index : games->indices()) {
        if (console_.hasFailed()) break;
        const Record record = games->catalogue().record(index);
        if (input_.json) {
            console_.print(summaryOf(record));
        } else {
            showText(record);
        }
    }
    return games->status();
}

void RecordCommands::showText(const Record& record) const {
    const GameInfo& info = record.info;
    const Replay end = replay(record, record.tree.mainLine());
    QStringList moves;
    for (const Action move : record.mainMoves()) moves << Words::action(move);
    const std::initializer_list<std::pair<QString, QString>> fields{
        {tr("Black: %1"), toQString(info.players[Colour::Black])},
        {tr("White: %1"), toQString(info.players[Colour::White])},
        {tr("Event: %1"), toQString(info.event)},
        {tr("Date: %1"), toQString(info.date)},
        {tr("Rules: %1"), Words::rulesOf(record)},
        {tr("Result: %1"), info.result ? Words::result(info.result->winner) : QString()},
        {tr("Main line: %1"), moves.join(' ')},
        {tr("Moves in all variations: %1"), QString::number(record.tree.moveCount())},
    };
    for (const auto& [label, value] : fields) {
        if (!value.trimmed().isEmpty()) console_.print(label.arg(plainLine(value)));
    }
    if (end.firstIllegal) console_.print(Words::illegalMove(*end.firstIllegal));
    // Without a last stone in brackets, the diagram would not show it.
    if (!end.position.lastStone() && !end.position.isOver())
        console_.print(Words::toMove(end.position.turn()));
    console_.print(boardText(end.position) + '\n');
}

int RecordCommands::convert(const Output& output) const {
    if (!Pictures::isNameOfOne(output.path) &&
        !formats::fileTypeOfName(output.path.toStdString())) {
        return GameOptions::wrongUsage(tr(
            "The output's name must end in .sgf, .sgf.gz, .lib, .psq, .txt, .png, .svg or .pdf."));
    }
    OutputFile file(console_, output, input_);
    const Result<InputGames> games =
        file.check().and_then([&] { return InputGames::open(console_, input_); });
    if (!games) return console_.fail(games.error());
    const Result<> written = file.write(*games);
    return written ? games->status() : console_.fail(written.error());
}

}  // namespace gomoku::cli
