#include "app/cli/record_commands.h"

#include <QFileInfo>
#include <QJsonArray>

#include "app/cli/board_text.h"
#include "app/control/documents/error_words.h"
#include "app/control/documents/record_files.h"
#include "app/control/game_options.h"
#include "app/control/play/words.h"
#include "app/render/diagram.h"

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

Result<std::vector<Record>> RecordCommands::read() const {
    auto collection = readRecordFile(input_.path, input_.options);
    if (!collection) return tl::unexpected(collection.error());
    std::vector<Record>& records = collection->records;
    if (!input_.game) return std::move(records);
    if (*input_.game > std::ssize(records)) {
        return tl::unexpected(
            tr("%1 has no game %2.").arg(Files::nameOf(input_.path), QString::number(*input_.game)));
    }
    return std::vector<Record>{records[*input_.game - 1]};
}

int RecordCommands::forEachPosition(const std::function<Result<>(const Position&)>& use) const {
    return forEachGame([&](const Record& /*record*/, const Position& end) { return use(end); });
}

int RecordCommands::forEachGame(const std::function<Result<>(const Record&, const Position&)>& use) const {
    const auto records = read();
    if (!records) return console_.fail(records.error());
    int status = 0;
    int number = input_.game.value_or(1);
    for (const Record& record : *records) {
        std::vector<NodeId> stones = record.tree.mainLine();
        std::erase_if(stones, [&](NodeId id) { return record.tree.action(id).isEnding(); });
        const Replay end = replay(record, stones);
        const Result<> used = end.firstIllegal ? tl::unexpected(Words::illegalMove(*end.firstIllegal))
                                               : use(record, end.position);
        if (!used) {
            status = console_.fail(
                tr("%1, game %2: %3").arg(Files::nameOf(input_.path), QString::number(number), used.error()));
        }
        ++number;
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
                               .arg(Words::result(outcome->winner), QString::number(position.moveCount()),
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
                         .arg(Words::point(foul.point), Words::foul(foul.kind));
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
    const auto records = read();
    if (!records) return console_.fail(records.error());
    for (const Record& record : *records) {
        if (input_.json) {
            console_.print(summaryOf(record));
        } else {
            showText(record);
        }
    }
    return 0;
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
        {tr("Rules: %1"), Words::rules(record.rules)},
        {tr("Result: %1"), info.result ? Words::result(info.result->winner) : QString()},
        {tr("Main line: %1"), moves.join(' ')},
        {tr("Moves in all variations: %1"), QString::number(record.tree.moveCount())},
    };
    for (const auto& [label, value] : fields) {
        if (!value.trimmed().isEmpty()) console_.print(label.arg(plainLine(value)));
    }
    if (end.firstIllegal) console_.print(Words::illegalMove(*end.firstIllegal));
    console_.print(boardText(end.position) + '\n');
}

int RecordCommands::convert(const QString& output) const {
    const QString ending = QFileInfo(output).suffix().toLower();
    const std::map<QString, formats::Format> recordFormats{
        {"sgf", formats::Format::Sgf}, {"psq", formats::Format::Psq}, {"txt", formats::Format::MoveList}};
    const auto format = recordFormats.find(ending);
    if (format == recordFormats.end() && ending != "png" && ending != "svg") {
        return GameOptions::wrongUsage(tr("The output's name must end in .sgf, .psq, .txt, .png or .svg."));
    }
    const auto records = read();
    if (!records) return console_.fail(records.error());

    std::string bytes;
    if (format != recordFormats.end()) {
        const auto losses = formats::lossesOf(*records, format->second);
        if (!losses.empty()) console_.remark(ErrorWords::losses(losses));
        bytes = formats::writeRecords(*records, format->second);
    } else {
        if (records->size() > 1) console_.remark(ErrorWords::losses({formats::Loss::OtherGames}));
        Game game(records->front());
        game.goTo(game.line().back());
        const BoardPicture picture = BoardPicture::of(game, true);
        bytes = ending == "png" ? diagramPng(picture) : diagramSvg(picture);
    }
    const auto written = Files::write(output, bytes);
    return written ? 0 : console_.fail(written.error());
}

}  // namespace gomoku::cli
