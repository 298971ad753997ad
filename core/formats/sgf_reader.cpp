#include <algorithm>
#include <utility>

#include "core/formats/readers.h"
#include "core/formats/sgf_syntax.h"
#include "core/formats/text.h"
#include "core/rules/parse_number.h"

namespace gomoku::formats {
namespace {

using Cause = ReadError::Cause;

/// One value of a property. A property with several values gives one of these for each.
struct Value {
    std::string_view name;
    std::string_view text;  ///< Still escaped.
};

bool isNameLetter(char letter) {
    return isLetter(letter) || isDigit(letter);
}

/// Where the next game starts: a parenthesis with a semicolon after it.
std::size_t findGame(std::string_view text) {
    for (std::size_t at = text.find('('); at != std::string_view::npos; at = text.find('(', at + 1)) {
        if (Scanner(text.substr(at + 1)).skip(';')) return at;
    }
    return std::string_view::npos;
}

std::string_view takeGameText(Scanner& text) {
    const std::string_view rest = text.rest();
    std::size_t end = 0;
    bool isInValue = false;
    for (int depth = 0; end < rest.size() && (depth > 0 || end == 0); ++end) {
        if (isInValue && rest[end] == '\\') {
            ++end;
        } else if (rest[end] == '[' || rest[end] == ']') {
            isInValue = rest[end] == '[';
        } else if (!isInValue && (rest[end] == '(' || rest[end] == ')')) {
            depth += rest[end] == '(' ? 1 : -1;
        }
    }
    return text.take(end);
}

std::optional<Colour> colourNamed(std::string_view text) {
    if (text == "B" || text == "b" || text == "1") return Colour::Black;
    if (text == "W" || text == "w" || text == "2") return Colour::White;
    return std::nullopt;
}

/// Reads one game, from its opening parenthesis to its closing one.
class GameReader {
public:
    GameReader(Reading& reading, Scanner& text) : reading_(reading), text_(text) {}

    Read<Record> read() {
        text_.skip('(');
        text_.skip(';');
        Read<void> step =
            takeValues().and_then([&] { return readRules(); }).and_then([&] { return readNode(true); });
        while (step) {
            if (text_.skip(';')) {
                step = takeValues().and_then([&] { return readNode(false); });
            } else if (text_.skip('(')) {
                forks_.push_back(tip_);
            } else if (!text_.skip(')')) {
                return reading_.fail(text_.atEnd() ? Cause::CutShort : Cause::Unexpected, text_.rest());
            } else if (forks_.empty()) {
                return std::move(record_);
            } else {
                closeVariation();
            }
        }
        return Failure(step.error());
    }

private:
    /// Where the next node goes, and the child it follows there.
    struct Tip {
        NodeId node = NodeId::Root;
        std::optional<NodeId> lastChild;
    };

    void closeVariation() {
        const GameTree& tree = record_.tree;
        tip_ = forks_.back();
        forks_.pop_back();
        if (!tip_.lastChild) tip_.lastChild = tree.firstChild(tip_.node);
        while (tip_.lastChild && tree.nextSibling(*tip_.lastChild))
            tip_.lastChild = tree.nextSibling(*tip_.lastChild);
    }

    Read<void> takeValues() {
        values_.clear();
        for (text_.skipSpace(); isNameLetter(text_.peek()); text_.skipSpace()) {
            const std::string_view name = text_.takeWhile(isNameLetter);
            const std::size_t before = values_.size();
            while (text_.skip('[')) {
                bool escape = false;
                const std::string_view value = text_.takeWhile([&](char letter) {
                    const bool wasEscaped = std::exchange(escape, !escape && letter == '\\');
                    return wasEscaped || letter != ']';
                });
                if (text_.take(1).empty()) return reading_.fail(Cause::CutShort, name);
                values_.push_back({name, value});
                if (values_.size() > maxNodes) return Failure(ReadError{Cause::TooManyNodes});
            }
            if (values_.size() == before)
                return reading_.fail(text_.atEnd() ? Cause::CutShort : Cause::Unexpected, name);
        }
        return {};
    }

    [[nodiscard]] std::optional<std::string_view> valueOf(std::string_view name) const {
        const auto found = std::ranges::find(values_, name, &Value::name);
        return found == values_.end() ? std::nullopt : std::optional(trimmed(found->text));
    }

    /// The size need not come first, and points cannot be read without it.
    Read<void> readRules() {
        std::optional<Size> size;
        if (const auto value = valueOf("SZ")) {
            std::string sides(*value);
            std::ranges::replace(sides, ':', 'x');
            size = parseSize(sides);
            if (!size || !size->isSupported()) return reading_.fail(Cause::BadSize, *value);
        }
        const std::string rulesName = sgf::unescaped(valueOf("RU").value_or(""));
        auto winRule = parseWinRule(valueOf(sgf::winRuleProperty).value_or(""));
        if (!winRule) winRule = winRuleNamedIn(rulesName);
        if (!parseWinRule(rulesName)) record_.info.rulesName = rulesName;
        const auto length = valueOf(sgf::winLengthProperty);
        // Our own files always state their rules whole.
        const auto usualLength = valueOf("AP") == "Gomoku" ? std::optional(5) : std::nullopt;
        const auto rules = reading_.rules(length.value_or(text_.rest()), size, winRule,
                                          length ? parseNumber(*length).value_or(0) : usualLength);
        if (!rules) return Failure(rules.error());
        record_.rules = *rules;
        if (valueOf(sgf::foulProperty) == "lose") record_.rules.foulPolicy = FoulPolicy::Lose;
        if (const auto opening = parseOpeningRule(valueOf(sgf::openingProperty).value_or(""))) {
            record_.rules.opening = *opening;
            if (record_.rules.error()) record_.rules.opening = OpeningRule::Free;
        }
        return {};
    }

    /// Some files have no semicolons between their moves, so one node may turn into many.
    Read<void> readNode(bool isRoot) {
        Notes notes;
        std::optional<Action> action;
        const auto finishNode = [&] {
            if (std::exchange(isRoot, false)) {
                if (!notes.isEmpty()) record_.tree.editNotes(NodeId::Root) = std::exchange(notes, {});
            }
            if (!action && notes.isEmpty()) return;
            tip_ = {record_.tree.addChild(tip_.node, action.value_or(Action{}), tip_.lastChild),
                    std::nullopt};
            if (!notes.isEmpty()) record_.tree.editNotes(tip_.node) = std::exchange(notes, {});
        };
        const bool mayHoldInfo = isRoot;
        for (const Value& value : values_) {
            if (mayHoldInfo && readInfo(value)) continue;
            const auto actions = actionsIn(value);
            if (!actions) return Failure(actions.error());
            for (const Action next : *actions) {
                if (action || isRoot) finishNode();
                action = next;
                turn_ = opponent(next.colour());
                if (auto counted = reading_.countNode(value.text); !counted) return counted;
            }
            if (!actions->empty()) continue;
            if (auto noted = readNote(value, notes); !noted) return noted;
        }
        const bool isBareNode = !action;
        finishNode();
        return isBareNode ? reading_.countNode(text_.rest()) : Read<void>{};
    }

    /// Whether `value` is game information, or a part of the header that the writer makes anew.
    bool readInfo(const Value& value) {
        constexpr std::array<std::string_view, 9> header{"GM",
                                                         "FF",
                                                         "CA",
                                                         "AP",
                                                         "SZ",
                                                         "RU",
                                                         sgf::winLengthProperty,
                                                         sgf::winRuleProperty,
                                                         sgf::foulProperty};
        if (std::ranges::find(header, value.name) != header.end()) return true;
        if (value.name == sgf::openingProperty) return trimmed(value.text) == toText(record_.rules.opening);
        if (value.name == "RE") return (record_.info.result = sgf::parseResultValue(value.text)).has_value();
        for (const auto& [name, field] : sgf::textFields(record_.info)) {
            if (name != value.name) continue;
            *field = sgf::unescaped(value.text);
            return true;
        }
        return false;
    }

    [[nodiscard]] Read<Point> pointIn(std::string_view text) const {
        const auto point = sgf::parsePointValue(text, record_.rules.size);
        if (!point) return reading_.fail(Cause::NotAPoint, text);
        if (!record_.rules.size.contains(*point)) return reading_.fail(Cause::OffBoard, text);
        return *point;
    }

    /// The actions that `value` stands for, if any. They last until the next call.
    Read<std::span<const Action>> actionsIn(const Value& value) {
        actions_.clear();
        const Size size = record_.rules.size;
        const std::string_view text = trimmed(value.text);
        if (value.name == "B" || value.name == "W") {
            const Colour colour = *colourNamed(value.name);
            const bool isPass = text.empty() || (text == "tt" && size.columns <= 19 && size.rows <= 19);
            const auto point = isPass ? Point{} : pointIn(text);
            if (!point) return Failure(point.error());
            actions_.push_back(isPass ? Action::pass(colour) : Action::place(colour, *point));
        } else if (const auto own = sgf::parseOwnAction(value.name, text, size)) {
            actions_.push_back(*own);
        } else if (value.name == "QPR" || value.name == "QSLW") {
            // Gomoku Quest's opening moves.
            Colour colour = turn_;
            for (Scanner points(text); !points.atEnd(); colour = opponent(colour)) {
                const auto point = pointIn(points.takeUntil(','));
                if (!point) return Failure(point.error());
                actions_.push_back(Action::place(colour, *point));
            }
        }
        return actions_;
    }

    /// "aa", or the rectangle "aa:cc".
    Read<std::vector<Point>> pointsIn(std::string_view text) const {
        if (trimmed(text).empty()) return {};
        const std::size_t colon = text.find(':');
        const auto first = pointIn(text.substr(0, colon));
        const auto second = colon == std::string_view::npos ? first : pointIn(text.substr(colon + 1));
        if (!first || !second) return Failure((first ? second : first).error());
        std::vector<Point> points;
        for (int row = std::min(first->row, second->row); row <= std::max(first->row, second->row); ++row) {
            for (int column = std::min(first->column, second->column);
                 column <= std::max(first->column, second->column); ++column) {
                points.push_back({column, row});
            }
        }
        return points;
    }

    /// Whether `value` is a mark that can be shown. One that cannot is kept as it is.
    bool readMark(const Value& value, Notes& notes) const {
        const auto* name = std::ranges::find(sgf::markProperties, value.name);
        if (name == sgf::markProperties.end()) return false;
        const auto kind = static_cast<Mark::Kind>(name - sgf::markProperties.begin());
        Scanner parts(value.text);
        const std::string_view where =
            kind == Mark::Kind::Label ? parts.takeUntil(':') : parts.take(value.text.size());
        // Checked first, because finding the place of an error takes a pass over the file.
        for (Scanner corners(where); !corners.atEnd();) {
            const auto corner = sgf::parsePointValue(corners.takeUntil(':'), record_.rules.size);
            if (!corner || !record_.rules.size.contains(*corner)) return false;
        }
        const auto points = pointsIn(where);
        if (!points || notes.marks.size() > 8 * static_cast<std::size_t>(record_.rules.size.area()))
            return false;
        for (const Point point : *points) notes.marks.push_back({point, kind, sgf::unescaped(parts.rest())});
        return true;
    }

    Read<void> readNote(const Value& value, Notes& notes) const {
        if (value.name == "C") {
            if (!notes.comment.empty()) notes.comment += '\n';
            notes.comment += sgf::unescaped(value.text);
            std::ranges::replace(notes.comment, '\b', '\n');  // RenLib's, between a title and its text.
        } else if (value.name == sgf::reviewProperty) {
            notes.review = sgf::unescaped(value.text);
        } else if (value.name == "AB" || value.name == "AW" || value.name == "AE") {
            const auto points = pointsIn(value.text);
            if (!points) return Failure(points.error());
            for (const Point point : *points) {
                std::erase_if(notes.setUp, [&](const SetUpStone& stone) { return stone.point == point; });
                notes.setUp.push_back({point, colourNamed(value.name.substr(1))});
            }
        } else if (value.name == "PL" && colourNamed(trimmed(value.text))) {
            notes.turn = colourNamed(trimmed(value.text));
        } else if (!readMark(value, notes)) {
            if (notes.foreign.empty() || notes.foreign.back().name != value.name) {
                notes.foreign.push_back({std::string(value.name), {}});
            }
            notes.foreign.back().values.emplace_back(value.text);
            unifyLineEnds(notes.foreign.back().values.back());
        }
        return {};
    }

    Reading& reading_;
    Scanner& text_;
    Record record_;
    Tip tip_;
    std::vector<Tip> forks_;
    std::vector<Value> values_;
    std::vector<Action> actions_;
    Colour turn_ = Colour::Black;
};

}  // namespace

bool looksLikeSgf(std::string_view text) {
    return findGame(text.substr(0, 1U << 16U)) != std::string_view::npos;
}

Read<Record> readSgfGame(Reading& reading, std::string_view source) {
    Scanner text(source);
    return GameReader(reading, text).read();
}

Read<Records> readSgf(Reading& reading) {
    Scanner text(reading.input());
    for (text.take(findGame(text.rest())); !text.atEnd(); text.take(findGame(text.rest()))) {
        const std::string_view source = takeGameText(text);
        const auto added = reading.addGame(source, [&] { return readSgfGame(reading, source); });
        if (!added) return Failure(added.error());
    }
    return reading.takeRecords();
}

}  // namespace gomoku::formats
