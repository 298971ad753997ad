#include <algorithm>
#include <map>

#include "core/formats/readers.h"
#include "core/formats/text.h"

namespace gomoku::formats {
namespace {

using Tags = std::map<std::string, std::string, std::less<>>;

Tags takeTags(Scanner& text) {
    Tags tags;
    while (text.skip('[')) {
        const std::string name = lowerCase(trimmed(text.takeUntil('"')));
        std::string value;
        while (!text.atEnd() && text.peek() != '"') {
            if (text.peek() == '\\') text.take(1);
            value += text.take(1);
        }
        text.takeUntil(']');
        tags[name] = value == "?" || value == "-" ? "" : value;
    }
    return tags;
}

/// A stone, and the seat whose turn it was written in.
struct Entry {
    std::string_view word;
    Seat seat = Seat::First;
};

bool isResult(std::string_view word) {
    return word == "1-0" || word == "0-1" || word == "1/2-1/2" || word == "*";
}

std::vector<Entry> takeEntries(Scanner& text) {
    std::vector<Entry> entries;
    Seat seat = Seat::First;
    for (text.skipSpace(); !text.atEnd() && text.peek() != '['; text.skipSpace()) {
        std::string_view word = text.takeWord();
        if (isResult(word)) break;
        if (isDigit(word.front()) && word.find('.') != std::string_view::npos) {
            word.remove_prefix(word.find('.') + 1);
            seat = Seat::First;
            if (word.empty()) continue;
        }
        const std::string lower = lowerCase(word);
        if (lower != "--" && lower != "white" && lower != "black") entries.push_back({word, seat});
        seat = opponent(seat);
    }
    return entries;
}

/// In Renju the fifth move is written as two offers, and then the one that White keeps.
bool dropOffers(std::vector<Entry>& entries) {
    constexpr std::size_t fifth = 4;
    if (entries.size() <= fifth + 2) return false;
    const std::string_view kept = entries[fifth + 2].word;
    if (kept != entries[fifth].word && kept != entries[fifth + 1].word) return false;
    entries[fifth].word = kept;
    entries.erase(entries.begin() + fifth + 1, entries.begin() + fifth + 3);
    return true;
}

/// The tags name seats, and a swap may have changed their colours. The last stone tells which.
GameInfo infoOf(Tags& tags, const std::vector<Entry>& entries) {
    const bool lastIsBlack = entries.size() % 2 == 1;
    const bool swapped = entries.size() > 3 && (entries.back().seat == Seat::First) != lastIsBlack;
    const Colour first = swapped ? Colour::White : Colour::Black;
    GameInfo info{
        .event = tags["event"], .round = tags["round"], .date = tags["date"], .place = tags["site"]};
    info.players[first] = tags["black"];
    info.players[opponent(first)] = tags["white"];
    if (tags["result"] == "1-0") info.result = {first, {}};
    if (tags["result"] == "0-1") info.result = {opponent(first), {}};
    if (tags["result"] == "1/2-1/2") info.result = StatedResult{};
    return info;
}

Read<Record> takeGame(Reading& reading, Scanner& text) {
    const std::string_view start = text.rest();
    if (const auto counted = reading.countGame(start); !counted) return Failure(counted.error());
    Tags tags = takeTags(text);
    std::vector<Entry> entries = takeEntries(text);
    const bool hadOffers = dropOffers(entries);

    Scanner gameType(tags["gametype"]);
    gameType.takeUntil(',');
    const auto rules =
        reading.rules(start, parseSize(trimmed(gameType.takeUntil(','))).value_or(Size{15, 15}),
                      hadOffers ? WinRule::Renju : WinRule::Standard, 5);
    if (!rules) return Failure(rules.error());
    LineBuilder line(reading, *rules);
    for (const Entry& entry : entries) {
        const auto added =
            lowerCase(entry.word) == "pass" ? line.add(entry.word, std::nullopt) : line.addNamed(entry.word);
        if (!added) return Failure(added.error());
    }
    line.record().info = infoOf(tags, entries);
    return std::move(line.record());
}

}  // namespace

bool looksLikePlayOk(std::string_view text) {
    Scanner start(text);
    if (start.skip('[')) return start.takeWhile(isLetter).size() > 1 && start.skip('"');
    // Without its tags, it shows by the turns that a swap skips.
    const std::string_view head = trimmed(text).substr(0, 80);
    return head.starts_with("1.") && (head.find(" -- ") != std::string_view::npos);
}

Read<Records> readPlayOk(Reading& reading) {
    Records records;
    Scanner text(reading.input());
    do {
        auto record = takeGame(reading, text);
        if (!record) return Failure(record.error());
        records.push_back(std::move(*record));
        text.takeWhile([](char letter) { return letter != '['; });
    } while (!text.atEnd());
    return records;
}

}  // namespace gomoku::formats
