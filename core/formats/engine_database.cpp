#include "core/formats/engine_database.h"

#include <algorithm>

#include "core/formats/readers.h"

namespace gomoku::formats {
namespace engine_database {
namespace {

using Cause = ReadError::Cause;

constexpr std::size_t countBytes = 4;
constexpr std::size_t kindBytes = 3;

std::size_t littleEndian(std::string_view bytes) {
    std::size_t number = 0;
    for (std::size_t index = bytes.size(); index > 0; --index)
        number = number << 8U | static_cast<unsigned char>(bytes[index - 1]);
    return number;
}

struct Row {
    /// The rule, the width and the height. Empty in a row that holds nothing.
    std::string_view kind;
    StoredPosition position;

    [[nodiscard]] Size size() const { return {kind[1], kind[2]}; }
    [[nodiscard]] bool isPosition() const { return !kind.empty() && size() != Size{0, 0}; }
    [[nodiscard]] bool isOfKnownKind() const {
        return littleEndian(kind.substr(0, 1)) <= 2 && size().isSupported();
    }
};

/// Two bytes of length, and so many more.
std::optional<std::string_view> takeCounted(Scanner& input) {
    const std::string_view length = input.take(2);
    const std::string_view bytes = input.take(littleEndian(length));
    if (length.size() < 2 || bytes.size() < littleEndian(length)) return std::nullopt;
    return bytes;
}

tl::expected<Row, Cause> takeRow(Scanner& input) {
    const std::optional<std::string_view> key = takeCounted(input);
    if (key && key->empty()) return Row{};
    const std::optional<std::string_view> value = takeCounted(input);
    if (!key || !value) return tl::unexpected(Cause::CutShort);
    if (key->size() < kindBytes || key->size() % 2 == 0) return tl::unexpected(Cause::BadRecord);
    return Row{key->substr(0, kindBytes), {key->substr(kindBytes), *value}};
}

/// The positions of one rule and board size.
struct Group {
    Row first;
    std::vector<StoredPosition> positions;
};

Read<std::vector<Group>> readGroups(Reading& reading, std::size_t rows, Scanner& input) {
    std::vector<Group> groups;
    for (; rows > 0; --rows) {
        const std::string_view where = input.rest();
        const auto row = takeRow(input);
        if (!row) return reading.fail(row.error(), where);
        if (!row->isPosition()) continue;
        if (!row->isOfKnownKind()) return reading.fail(Cause::BadRecord, where);
        auto group = std::ranges::find_if(
            groups, [&](const Group& each) { return each.first.kind == row->kind; });
        if (group == groups.end()) group = groups.insert(group, {*row, {}});
        group->positions.push_back(row->position);
    }
    if (!input.atEnd()) reading.warn(ReadWarning::Cause::AfterTheEnd, input.rest());
    return groups;
}

/// Leaves out, with a warning, each position whose stones cannot all be on the board.
void dropImpossible(Reading& reading, Size size, std::vector<StoredPosition>& positions) {
    std::erase_if(positions, [&](const StoredPosition& position) {
        Board board(size);
        for (std::size_t index = 0; index < position.count(); ++index) {
            const std::optional<Point> point = position.pointAt(index, size);
            if (std::ssize(position.stones) / 2 > size.area() ||
                (point && !board.isEmpty(*point))) {
                reading.warn(ReadWarning::Cause::BadPosition, position.stones);
                return true;
            }
            if (point) board.set(*point, Colour::Black);
        }
        return false;
    });
}

Read<Record> readGroup(Reading& reading, Group& group) {
    constexpr std::array winRuleByCode{WinRule::Freestyle, WinRule::Standard, WinRule::Renju};
    const Row& first = group.first;
    const Read<Rules> rules =
        reading.rules(first.kind, first.size(), winRuleByCode[first.kind.front()], 5);
    if (!rules) return Failure(rules.error());
    dropImpossible(reading, rules->size, group.positions);
    return buildTree(reading, *rules, std::move(group.positions));
}

bool declaresUtf8(std::string_view bytes) {
    Scanner input(bytes);
    input.take(countBytes);
    const auto row = takeRow(input);
    return row && !row->isPosition() && row->position.text().starts_with("charset=\"UTF-8\"");
}

}  // namespace

std::optional<Point> StoredPosition::pointAt(std::size_t index, Size size) const {
    const std::string_view pair = stones.substr(2 * index, 2);
    if (pair == "\xFF\xFF") return std::nullopt;
    return size.fromTopLeft(static_cast<unsigned char>(pair[0]),
                            static_cast<unsigned char>(pair[1]));
}

std::string_view StoredPosition::text() const {
    return value.substr(std::min<std::size_t>(value.size(), 5));
}

}  // namespace engine_database

bool looksLikeEngineDatabase(std::string_view bytes) {
    using namespace engine_database;
    Scanner input(bytes);
    if (littleEndian(input.take(countBytes)) == 0) return false;
    auto row = takeRow(input);
    if (row && row->kind.empty()) row = takeRow(input);
    if (!row || row->kind.empty()) return false;
    return row->isPosition() ? row->isOfKnownKind() : row->position.text().starts_with("charset");
}

std::string textInEngineDatabase(std::string_view bytes) {
    using namespace engine_database;
    Scanner input(bytes);
    input.take(countBytes);
    std::string text;
    while (const auto row = takeRow(input)) {
        if (!isAscii(row->position.text())) text.append(1, '\n').append(row->position.text());
    }
    return text;
}

Read<Records> readEngineDatabase(Reading& reading) {
    using namespace engine_database;
    Scanner input(reading.input());
    const std::size_t rows = littleEndian(input.take(countBytes));
    const bool isUtf8Declared = declaresUtf8(reading.input());
    if (const auto counted = reading.checkCounts(0, rows - (isUtf8Declared && rows > 0 ? 1 : 0));
        !counted)
        return Failure(counted.error());
    Read<std::vector<Group>> groups = readGroups(reading, rows, input);
    if (!groups) return Failure(groups.error());
    const auto chosen =
        reading.chooseEncodingOf(isUtf8Declared ? "" : textInEngineDatabase(reading.input()));
    if (!chosen) return Failure(chosen.error());
    for (Group& group : *groups) {
        const auto added =
            reading.addGame(group.first.kind, [&] { return readGroup(reading, group); });
        if (!added) return Failure(added.error());
    }
    return reading.takeRecords();
}

}  // namespace gomoku::formats
