#include <unordered_map>

#include <pugixml.hpp>

#include "core/formats/encoding.h"
#include "core/formats/readers.h"
#include "core/formats/text.h"

namespace gomoku::formats {
namespace {

using Cause = ReadError::Cause;

/// One of the database's tables, by id.
class Table {
public:
    Table(pugi::xml_node database, const char* name) {
        for (const pugi::xml_node row : database.child(name).children())
            rows_[row.attribute("id").value()] = row;
    }

    /// The row that `attribute` of `owner` refers to. A missing row has empty attributes.
    [[nodiscard]] pugi::xml_node rowFor(pugi::xml_node owner, const char* attribute) const {
        const auto found = rows_.find(owner.attribute(attribute).value());
        return found == rows_.end() ? pugi::xml_node() : found->second;
    }

private:
    std::unordered_map<std::string_view, pugi::xml_node> rows_;
};

/// A character reference can stand for something that is no character.
std::string textOf(pugi::xml_node node, const char* attribute) {
    return repairedUtf8(node.attribute(attribute).value());
}

std::optional<StatedResult> resultOfScore(std::string_view blackScore) {
    if (blackScore == "1") return StatedResult{Colour::Black, {}};
    if (blackScore == "0") return StatedResult{Colour::White, {}};
    if (blackScore == "0.5") return StatedResult{};
    return std::nullopt;
}

class DatabaseReader {
public:
    DatabaseReader(Reading& reading, pugi::xml_node database)
        : reading_(reading),
          players_(database, "players"),
          tournaments_(database, "tournaments"),
          rules_(database, "rules"),
          cities_(database, "cities") {}

    Read<Record> read(pugi::xml_node game) {
        const std::string_view where =
            reading_.input().substr(std::max<std::ptrdiff_t>(game.offset_debug(), 0));
        if (const auto counted = reading_.countGame(where); !counted) return Failure(counted.error());
        const std::string rulesName = textOf(rules_.rowFor(game, "rule"), "name");
        const auto rules =
            reading_.rules(where, Size{15, 15}, winRuleNamedIn(rulesName).value_or(WinRule::Renju), 5);
        if (!rules) return Failure(rules.error());

        LineBuilder line(reading_, *rules);
        Scanner moves(game.child_value("move"));
        for (std::string_view word = moves.takeWord(); !word.empty(); word = moves.takeWord()) {
            const auto point = parsePoint(word);
            const bool isPass = lowerCase(word) == "pass" || word == "--";
            if (!point && !isPass) return reading_.fail(Cause::NotAPoint, where, word);
            if (point && !rules->size.contains(*point)) return reading_.fail(Cause::OffBoard, where, word);
            if (const auto added = line.add(where, point); !added) return Failure(added.error());
        }
        line.record().info = infoOf(game);
        line.record().info.rulesName = rulesName;
        if (const std::string_view comment = trimmed(game.child_value("info")); !comment.empty()) {
            line.record().tree.editNotes(NodeId::Root).comment = repairedUtf8(comment);
        }
        return std::move(line.record());
    }

private:
    [[nodiscard]] GameInfo infoOf(pugi::xml_node game) const {
        const pugi::xml_node tournament = tournaments_.rowFor(game, "tournament");
        GameInfo info{.event = textOf(tournament, "name"),
                      .round = textOf(game, "round"),
                      .date = textOf(tournament, "start"),
                      .place = textOf(cities_.rowFor(tournament, "city"), "name"),
                      .result = resultOfScore(game.attribute("bresult").value())};
        for (const Colour colour : colours) {
            const pugi::xml_node player = players_.rowFor(game, colour == Colour::Black ? "black" : "white");
            info.players[colour] = trimmed(textOf(player, "name") + ' ' + textOf(player, "surname"));
        }
        return info;
    }

    Reading& reading_;
    Table players_;
    Table tournaments_;
    Table rules_;
    Table cities_;
};

}  // namespace

bool looksLikeRif(std::string_view text) {
    return trimmed(text).starts_with('<');
}

Read<Records> readRif(Reading& reading) {
    const std::string_view text = reading.input();
    pugi::xml_document document;
    const pugi::xml_parse_result parsed = document.load_buffer(
        text.data(), text.size(), pugi::parse_default | pugi::parse_embed_pcdata, pugi::encoding_utf8);
    if (!parsed) {
        return reading.fail(Cause::BadXml, text.substr(std::min<std::size_t>(parsed.offset, text.size())));
    }
    const pugi::xml_node database = document.child("database");
    if (!database) return Failure(ReadError{Cause::UnknownFormat});

    DatabaseReader reader(reading, database);
    Records records;
    for (const pugi::xml_node game : database.child("games").children("game")) {
        auto record = reader.read(game);
        if (!record) return Failure(record.error());
        records.push_back(std::move(*record));
    }
    return records;
}

}  // namespace gomoku::formats
