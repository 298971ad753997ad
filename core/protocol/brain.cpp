#include "core/protocol/brain.h"

#include <algorithm>

#include "core/protocol/search_report.h"
#include "core/protocol/wire.h"
#include "core/rules/text.h"

namespace gomoku::protocol {
namespace {

using Clock = std::chrono::steady_clock;

/// A stone and a pass for each point, and one more, so that a longer list is still seen to be bad.
constexpr std::size_t longestList = 2 * maxSide * maxSide + 1;
constexpr std::size_t longestEcho = 40;
constexpr std::size_t leastHashBytes = std::size_t{64} << 10U;

std::string twoDigits(int number) {
    return (number < 10 ? "0" : "") + std::to_string(number);
}

bool isOneOf(std::string_view keyword, std::initializer_list<std::string_view> keywords) {
    return std::ranges::find(keywords, keyword) != keywords.end();
}

/// The start of the host's text, to quote in an error message.
std::string echo(std::string_view text) {
    return std::string(stripped(text).substr(0, longestEcho));
}

engine::Milliseconds timeSince(Clock::time_point start) {
    return std::chrono::ceil<engine::Milliseconds>(Clock::now() - start);
}

}  // namespace

Brain::Brain(Send send, int level, std::uint64_t seed)
    : send_(std::move(send)), level_(level), seed_(seed) {}

void Brain::handle(std::string_view text, const std::stop_token& stop) {
    try {
        handleLine(text, stop);
    } catch (const std::bad_alloc&) {
        engine_.reset();
        send_("ERROR out of memory");
    }
}

void Brain::handleLine(std::string_view text, const std::stop_token& stop) {
    const Line line = splitLine(text);
    if (line.keyword.empty()) return;
    if (line.keyword == "INFO") {
        settings_.apply(line.rest);
        return;
    }
    awaitsReply_ = awaitsReply_ && line.keyword == "YXSHOWFORBID";
    // A stop takes effect as soon as it is read, through the stop token, so nothing is left to do.
    if (isOneOf(line.keyword, {"YXSTOP", "STOP", "YXSHOWINFO", "END"})) return;
    if (list_ && line.keyword == "DONE") {
        const PointList list = std::move(*list_);
        list_.reset();
        handleList(list, stop);
    } else if (list_) {
        if (list_->lines.size() < longestList) list_->lines.emplace_back(text);
    } else if (isOneOf(line.keyword,
                       {"BOARD", "YXBOARD", "SWAP2BOARD", "YXBLOCK", "YXBLOCKUNDO"})) {
        list_ = PointList{line.keyword};
    } else if (line.keyword == "ABOUT") {
        send_(R"(name="Gomoku", version=")" GOMOKU_VERSION
              R"(", author="The Gomoku authors", country="", )" +
              std::string(takesPassesNotice));
    } else if (isOneOf(line.keyword, {"START", "RECTSTART"})) {
        start(line);
    } else if (line.keyword == "YXHASHCLEAR") {
        engine_.reset();
    } else if (line.keyword == "YXBLOCKRESET") {
        blocks_.clear();
    } else if (!isOneOf(line.keyword, {"RESTART", "BEGIN", "TURN", "PLAY", "TAKEBACK", "YXNBEST",
                                       "YXSHOWFORBID"})) {
        send_("UNKNOWN command " + echo(line.keyword));
    } else if (!board_) {
        send_("ERROR START must come first");
    } else {
        handleInGame(line, stop);
    }
}

void Brain::start(const Line& line) {
    const std::vector<int> sides = parseNumbers(line.rest).value_or(std::vector<int>{});
    const Size size =
        sides.empty() || sides.size() > 2 ? Size{0, 0} : Size{sides.front(), sides.back()};
    if (!size.isSupported() || !engine::canPlay({.size = size})) {
        send_("ERROR each side of the board must be from 5 to " + std::to_string(maxSide));
        return;
    }
    if (board_ && board_->size() != size) blocks_.clear();
    board_.emplace(size);
    restart();
}

void Brain::restart() {
    board_ = BrainBoard(board_->size());
    ++seed_;
    settings_.beginGame();
    // The tables are built now, when the turn's clock is not running.
    const engine::SearchBoard warmUp(position());
    std::ignore = engine::Weights::builtIn().network(settings_.winRule);
    send_("OK");
}

void Brain::handleInGame(const Line& line, const std::stop_token& stop) {
    if (line.keyword == "RESTART") {
        restart();
    } else if (line.keyword == "BEGIN") {
        board_->giveOwnTurn();
        move(stop);
    } else if (isOneOf(line.keyword, {"TURN", "PLAY"})) {
        playTold(line, stop);
    } else if (line.keyword == "TAKEBACK") {
        takeBack(line.rest);
    } else if (line.keyword == "YXNBEST") {
        move(stop, std::clamp(parseNumber(line.rest).value_or(1), 1, board_->size().area()));
    } else {
        showFouls();
    }
}

/// Reads "x,y" as a point on the board, or as a pass.
std::optional<Point> Brain::pointIn(std::string_view text) const {
    const auto numbers = parseNumbers(text);
    if (!numbers || numbers->size() != 2) return std::nullopt;
    const Size size = board_->size();
    const Point point = size.fromTopLeft(numbers->front(), numbers->back());
    return size.contains(point) || point == passPoint(size) ? std::optional(point) : std::nullopt;
}

void Brain::playTold(const Line& line, const std::stop_token& stop) {
    const auto point = pointIn(line.rest);
    if (!point || !board_->isFree(*point)) {
        send_("ERROR " + echo(line.rest) +
              (point ? " is occupied" : " is not a point on the board"));
        return;
    }
    const bool isOwn = line.keyword == "PLAY";
    board_->play(*point, isOwn);
    if (isOwn) {
        send_(toWire(*point, board_->size()));
    } else {
        move(stop);
    }
}

void Brain::takeBack(const std::string& text) {
    const auto point = pointIn(text);
    const bool isTakenBack = point && board_->takeBack(*point);
    send_(isTakenBack ? "OK" : "ERROR there is no stone on " + echo(text));
}

void Brain::handleList(const PointList& list, const std::stop_token& stop) {
    if (!board_) {
        send_("ERROR START must come first");
    } else if (list.lines.size() == longestList) {
        send_("ERROR too many lines before DONE");
    } else if (list.keyword == "SWAP2BOARD") {
        playSwap2(list, stop);
    } else if (list.keyword.starts_with("YXBLOCK")) {
        changeBlocks(list);
    } else {
        setBoard(list, stop);
    }
}

void Brain::setBoard(const PointList& list, const std::stop_token& stop) {
    BrainBoard board(board_->size());
    for (const std::string& line : list.lines) {
        const bool isAdded = board.addLine(line);
        if (isAdded) continue;
        send_("ERROR bad stone " + echo(line));
        return;
    }
    board_ = std::move(board);
    if (list.keyword == "YXBOARD") return;
    board_->giveOwnTurn();
    move(stop);
}

void Brain::changeBlocks(const PointList& list) {
    std::set<Point> blocks = blocks_;
    for (const std::string& line : list.lines) {
        const auto point = pointIn(line);
        if (!point || !board_->size().contains(*point)) {
            send_("ERROR " + echo(line) + " is not a point on the board");
            return;
        }
        if (list.keyword == "YXBLOCK") {
            blocks.insert(*point);
        } else {
            blocks.erase(*point);
        }
    }
    blocks_ = std::move(blocks);
}

void Brain::playSwap2(const PointList& list, const std::stop_token& stop) {
    const auto start = Clock::now();
    const Size size = board_->size();
    auto points = swap2Stones(list.lines, size);
    auto position = points ? swap2Position({.size = size, .winRule = settings_.winRule}, *points)
                           : std::nullopt;
    if (!position) {
        send_("ERROR SWAP2BOARD takes 0, 3 or 5 stones, on different points of the board");
        return;
    }
    // A turn holds two actions at most that take thought.
    const engine::MoveRequest request{
        .level = level_, .time = settings_.thinkingTime(size.area()) / 2, .seed = seed_};
    const Seat seat = position->seatToAct();
    std::vector<Action> actions;
    while (position->seatToAct() == seat) {
        Action action;
        withEngine([&](engine::Engine& engine) {
            action = chooseAction(engine, *position, request, stop);
        });
        position->force(action);
        actions.push_back(action);
        if (action.isPlace()) points->push_back(action.point());
    }
    // Hosts go on with BOARD, but one that goes on with TURN is understood too.
    board_.emplace(size);
    for (const Point point : *points)
        board_->play(point, position->board().at(point) != position->turn());
    settings_.spend(timeSince(start));
    send_(swap2Answer(actions, size));
}

/// Runs `work` on the engine. If the search runs out of memory, it is tried again with a hash table
/// of half the size.
void Brain::withEngine(const std::function<void(engine::Engine&)>& work) {
    while (true) {
        const std::size_t hashBytes = std::min(settings_.hashBytes(), affordableHashBytes_);
        try {
            if (!engine_ || engineHashBytes_ != hashBytes) engine_.emplace(hashBytes);
            engineHashBytes_ = hashBytes;
            work(*engine_);
            return;
        } catch (const std::bad_alloc&) {
            if (hashBytes <= leastHashBytes) throw;
            affordableHashBytes_ = hashBytes / 2;
        }
    }
}

void Brain::showFouls() {
    const Position now = position();
    std::string text = "FORBID ";
    if (now.rules().hasFouls(now.turn())) {
        for (const Foul& foul : foulsOnBoard(now.board())) {
            text += twoDigits(foul.point.column) + twoDigits(board_->size().rowFromTop(foul.point));
        }
    }
    send_(text + '.');
}

void Brain::move(const std::stop_token& stop, int lines) {
    if (settings_.unknownRule) {
        send_("ERROR rule " + std::to_string(*settings_.unknownRule) + " is not supported");
        return;
    }
    const auto start = Clock::now();
    std::vector<Point> open = board_->size().points();
    std::erase_if(open, [&](Point point) { return !board_->isFree(point); });
    const bool isFull = open.empty();
    std::erase_if(open, [&](Point point) { return blocks_.contains(point); });
    if (open.empty()) {
        send_(isFull ? "ERROR the board is full" : "ERROR every free point is blocked");
        return;
    }
    std::vector<Point> excluded = board_->deadPoints();
    excluded.insert(excluded.end(), blocks_.begin(), blocks_.end());
    // Most hosts know no pass, so with only fouls left one of them has to be played.
    const Point point = think(position(), excluded, stop, lines).value_or(open.front());
    settings_.spend(timeSince(start));
    board_->play(point, board_->isOwnTurn());
    awaitsReply_ = lines == 0;
    send_(toWire(point, board_->size()));
}

std::optional<Point> Brain::think(const Position& position, const std::vector<Point>& excluded,
                                  const std::stop_token& stop, int lines) {
    const int emptyPoints = position.rules().size.area() - position.board().stoneCount();
    const auto time = settings_.thinkingTime(emptyPoints);
    if (level_ < engine::highestLevel && lines == 0) {
        const engine::MoveRequest request{
            .level = level_, .time = time, .seed = seed_, .excluded = excluded};
        std::optional<Point> point;
        withEngine(
            [&](engine::Engine& engine) { point = chooseMove(engine, position, request, stop); });
        return point;
    }
    const engine::Limits limits{.time = settings_.longestTime(emptyPoints),
                                .nodes = settings_.nodes,
                                .depth = settings_.depth,
                                .lines = std::max(lines, 1),
                                .threads = settings_.threads,
                                .excluded = excluded,
                                .usualTime = time};
    engine::ProgressCallback progress;
    if (lines > 0) progress = [&](const engine::SearchResult& sofar) { report(sofar); };
    engine::SearchResult result;
    withEngine(
        [&](engine::Engine& engine) { result = engine.search(position, limits, stop, progress); });
    report(result);
    return result.bestMove();
}

void Brain::ponder(const std::stop_token& stop) {
    if (!settings_.ponders || !awaitsReply_ || level_ < engine::highestLevel) return;
    if (!engine_ || stop.stop_requested()) return;
    const Position now = position();
    if (now.isOver()) return;
    const engine::Limits limits{.threads = settings_.threads, .excluded = board_->deadPoints()};
    std::ignore = engine_->search(now, limits, stop);
}

void Brain::report(const engine::SearchResult& result) const {
    const auto write = settings_.showsDetail ? reportDetails : reportMessages;
    for (const std::string& line : write(result, board_->size())) send_(line);
}

}  // namespace gomoku::protocol
