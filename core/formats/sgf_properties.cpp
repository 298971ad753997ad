#include "core/formats/sgf_properties.h"

#include <algorithm>

namespace gomoku::formats::sgf {
namespace {

bool namesGoRules(std::string_view name) {
    return Scanner(name).skipAny({"japanese", "chinese", "korean", "aga", "nz", "new zealand",
                                  "goe", "ing", "tromp", "日本", "中国", "中國", "韩国", "应氏",
                                  "jp", "cn"});
}

/// Whether `number` has a digit above `least`, as a komi or a handicap that is really given does.
bool exceeds(std::optional<std::string_view> number, char least) {
    return number && std::ranges::any_of(
                         *number, [&](char digit) { return isDigit(digit) && digit > least; });
}

std::optional<Colour> colourNamed(std::string_view text) {
    if (text == "B" || text == "b" || text == "1") return Colour::Black;
    if (text == "W" || text == "w" || text == "2") return Colour::White;
    Scanner word(text);
    return takeSide(word);
}

/// Whether two small letters are a usual value of `name`, as text or as a point that is not a move.
bool mayHoldTwoLetters(std::string_view name) {
    return isAmong(name,
                   " 5A XFIFTH TB TW VW DD SL L M LB CR MA SQ TR N GC AN BR WR BT WT CP ON OT SO "
                   "US PB PW GN EV RO PC ");
}

}  // namespace

Header::Header(std::string_view game) : game_(game) {
    Lexer lexer(game);
    bool hasMove = false;
    Token token = lexer.next();
    for (; token.kind != Token::Kind::End && token.kind != Token::Kind::Close;
         token = lexer.next()) {
        if (hasMove && (token.kind == Token::Kind::Node || token.kind == Token::Kind::Open)) break;
        hasMove = hasMove || token.isMove();
        if (token.kind == Token::Kind::Value && token.name.size() > 1)
            add(canonicalName(token.name), token.text);
    }
    end_ = token.text.data();
}

bool Header::replaces(std::string_view name) {
    return isAmong(name, " GM FF CA AP SZ RU XWIN XRULE XFOUL ");
}

bool Header::add(std::string_view name, std::string_view value) {
    const auto known = std::ranges::find(names, name);
    if (known == names.end() || (name == "RU" && trimmed(value).empty())) return true;
    std::optional<std::string_view>& kept = values_[known - names.begin()];
    if (!kept) kept = trimmed(value);
    return kept == trimmed(value);
}

std::optional<std::string_view> Header::valueOf(std::string_view name) const {
    return values_[std::ranges::find(names, name) - names.begin()];
}

MaybeFailure Header::checkGame(ReadContext& context) const {
    // Gomoku is 4, but some programs write 5, and those made for Go write 1 or nothing.
    const std::string_view number = valueOf("GM").value_or("1");
    const int game = parseNumber(number).value_or(1);
    if (game == 4 || game == 5) return {};
    const bool isRuleChosen = context.options().winRule.has_value();
    if (game > 1 && !isRuleChosen)
        return context.fail(Cause::OtherGame, number, "GM[" + std::string(number) + ']');

    const std::string_view rules = valueOf("RU").value_or("");
    if (winRuleNamedIn(rules)) return {};
    std::string_view sign = namesGoRules(rules) ? "RU" : "";
    if (valueOf("HA")) sign = "HA";
    if (valueOf("KM") && !exceeds(valueOf("HA"), '1')) sign = "KM";
    if (sign.empty()) return {};

    // Go editors write these on any board, so on Gomoku's they count only if they give something
    // away.
    const std::string_view value = valueOf(sign).value_or("");
    const std::string detail = std::string(sign) + '[' + std::string(value) + ']';
    const std::string_view size = valueOf("SZ").value_or("19");
    const bool isGo = size == "19" || size == "13" || size == "9" || exceeds(valueOf("KM"), '0') ||
                      exceeds(valueOf("HA"), '1');
    if (isGo && !isRuleChosen) return context.fail(Cause::GameOfGo, value, detail);
    context.warn(Warning::MayBeGo, value, detail);
    return {};
}

std::optional<WinRule> Header::winRule() const {
    const std::optional<WinRule> own = parseWinRule(valueOf(winRuleProperty).value_or(""));
    return own || !valueOf("RU") ? own : winRuleNamedIn(unescaped(valueOf("RU").value_or("")));
}

ReadResult<Rules> Header::rules(const ReadContext& context) const {
    std::optional<Size> size;
    if (const auto value = valueOf("SZ")) {
        std::string sides = halfWidth(*value);
        std::ranges::replace(sides, ':', 'x');
        size = parseSize(sides);
        if (!size || !size->isSupported()) return context.fail(Cause::BadSize, *value);
    }

    // Our own files always state the length of a row, if it is not five.
    const std::optional<std::string_view> length = valueOf(winLengthProperty);
    std::optional<int> winLength;
    if (Scanner(valueOf("AP").value_or("")).takeUntil(':') == "Gomoku") winLength = 5;
    if (length) winLength = parseNumber(*length).value_or(0);

    ReadResult<Rules> rules = context.rules(length.value_or(game_), size, winRule(), winLength);
    if (!rules) return rules;
    if (valueOf(foulProperty) == "lose") rules->foulPolicy = FoulPolicy::Lose;
    rules->opening =
        parseOpeningRule(valueOf(openingProperty).value_or("")).value_or(OpeningRule::Free);
    if (rules->error()) rules->opening = OpeningRule::Free;
    return rules;
}

std::string Header::rulesName() const {
    const std::string name = unescaped(valueOf("RU").value_or(""));
    return parseWinRule(name) ? "" : name;
}

ReadResult<Point> NotesReader::pointIn(std::string_view text) const {
    const std::optional<Point> point = parsePointValue(text, size_);
    if (!point) return context_.fail(Cause::NotAPoint, text);
    if (!size_.contains(*point)) return context_.fail(Cause::OffBoard, text);
    return *point;
}

std::optional<std::vector<Point>> NotesReader::pointsIn(std::string_view text) const {
    std::vector<Point> points;
    if (trimmed(text).empty()) return points;
    const std::size_t colon = text.find(':');
    const std::optional<Point> first = parsePointValue(text.substr(0, colon), size_);
    const std::optional<Point> second =
        colon == std::string_view::npos ? first : parsePointValue(text.substr(colon + 1), size_);
    if (!first || !second || !size_.contains(*first) || !size_.contains(*second))
        return std::nullopt;
    const auto [bottom, top] = std::minmax(first->row, second->row);
    const auto [left, right] = std::minmax(first->column, second->column);
    for (int row = bottom; row <= top; ++row) {
        for (int column = left; column <= right; ++column) points.push_back({column, row});
    }
    return points;
}

MaybeFailure NotesReader::readSetUp(std::string_view name, std::string_view text, Notes& notes) {
    const std::optional<std::vector<Point>> points = pointsIn(text);
    if (!points) {
        const std::size_t colon = text.find(':');
        const ReadResult<Point> first = pointIn(text.substr(0, colon));
        return Failure(first ? pointIn(text.substr(colon + 1)).error() : first.error());
    }
    setUpIndices_.resize(size_.area());
    for (const Point point : *points) {
        std::size_t& index = setUpIndices_[point.row * size_.columns + point.column];
        if (index >= notes.setUp.size() || notes.setUp[index].point != point) {
            index = notes.setUp.size();
            notes.setUp.emplace_back();
        }
        notes.setUp[index] = {point, colourNamed(name.substr(1))};
    }
    return {};
}

bool NotesReader::readMark(std::string_view name, std::string_view text, Notes& notes) const {
    const auto known = std::ranges::find(markProperties, name);
    if (known == markProperties.end() || std::ssize(notes.marks) > 8 * size_.area()) return false;
    const auto kind = static_cast<Mark::Kind>(known - markProperties.begin());
    Scanner parts(text);
    const auto points =
        pointsIn(kind == Mark::Kind::Label ? parts.takeUntil(':') : parts.take(text.size()));
    if (!points) return false;
    for (const Point point : *points) notes.marks.push_back({point, kind, unescaped(parts.rest())});
    return true;
}

void NotesReader::keepForeign(const std::string& name, const Token& value, Notes& notes) const {
    const std::string_view text = value.text;
    if (value.isFirstValue && name.size() == 1 && !isAmong(name, " N V L M ")) {
        context_.warn(Warning::UnknownKey, value.name);
    } else if (value.isFirstValue && text.size() == 2 && !isCapital(text.front()) &&
               !mayHoldTwoLetters(name)) {
        // It may be a move whose name is damaged.
        const std::optional<Point> point = parsePointValue(text, size_);
        if (point && size_.contains(*point))
            context_.warn(Warning::Unread, through(value.name, {text.data(), 3}));
    }
    if (notes.foreign.empty() || notes.foreign.back().name != name)
        notes.foreign.push_back({name, {}});
    std::string& kept = notes.foreign.back().values.emplace_back(text);
    if (value.flaw == Token::Flaw::InnerBracket) kept = escaped(unescaped(text));
    unifyLineEnds(kept);
}

MaybeFailure NotesReader::read(const std::string& name, const Token& value, Notes& notes) {
    if (name == "AB" || name == "AW" || name == "AE") return readSetUp(name, value.text, notes);
    if (name == "C") {
        std::string comment = unescaped(value.text);
        std::ranges::replace(comment, '\b', '\n');  // RenLib's, between a title and its text.
        appendLine(notes.comment, comment);
    } else if (name == reviewProperty) {
        notes.review = unescaped(value.text);
    } else if (name == "PL" && colourNamed(trimmed(value.text))) {
        notes.turn = colourNamed(trimmed(value.text));
    } else if (!readMark(name, value.text, notes)) {
        keepForeign(name, value, notes);
    }
    return {};
}

}  // namespace gomoku::formats::sgf
