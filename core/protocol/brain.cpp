#include "core/protocol/brain.h"

#include <algorithm>

#include "core/protocol/search_report.h"
#include "core/protocol/swap2.h"
#include "core/rules/parse_number.h"

namespace gomoku::protocol {
namespace {

std::string twoDigits(int number) {
    return (number < 10 ? "0" : "") + std::to_string(number);
}

bool isOneOf(std::string_view keyword, std::initializer_list<std::string_view> keywords) {
    return std::ranges::find(keywords, keyword) != keywords.end();
}

}  // namespace

Brain::Brain(Send send, int level, std::uint64_t seed) : send_(std::move(send)), level_(level), seed_(seed) {}

void Brain::handle(std::string_view text, const std::stop_token& stop) {
    const Line line = splitLine(text);
    // A stop has done its work by the time its turn comes.
    if (isOneOf(line.keyword, {"", "YXSTOP", "STOP", "YXSHOWINFO", "END"})) return;
    if (line.keyword == "INFO") {
        settings_.apply(line.rest);
    } else if (boardInput_) {
        readBoardLine(text, stop);
    } else if (line.keyword == "ABOUT") {
        send_(R"(name="Gomoku", version=")" GOMOKU_VERSION R"(", author="The Gomoku authors", country="")");
    } else if (isOneOf(line.keyword, {"START", "RECTSTART"})) {
        start(line);
    } else if (isOneOf(line.keyword, {"BOARD", "YXBOARD", "SWAP2BOARD"})) {
        boardInput_ = BoardInput{.keyword = line.keyword};
        if (!size_) boardInput_->error = "START must come first";
    } else if (line.keyword == "YXHASHCLEAR") {
        engine_.reset();
    } else if (!isOneOf(line.keyword,
                        {"RESTART", "BEGIN", "TURN", "PLAY", "TAKEBACK", "YXNBEST", "YXSHOWFORBID"})) {
        send_("UNKNOWN command " + line.keyword.substr(0, 40));
    } else if (!size_) {
        send_("ERROR START must come first");
    } else {
        handleInGame(line, stop);
    }
}

void Brain::start(const Line& line) {
    const std::vector<int> sides = parseNumbers(line.rest).value_or(std::vector<int>{});
    const Size size = sides.empty() || sides.size() > 2 ? Size{0, 0} : Size{sides.front(), sides.back()};
    if (!size.isSupported() || !engine::canPlay({.size = size})) {
        send_("ERROR each side of the board must be from 5 to " + std::to_string(maxSide));
        return;
    }
    size_ = size;
    handleInGame({"RESTART", {}}, {});
}

void Brain::handleInGame(const Line& line, const std::stop_token& stop) {
    if (line.keyword == "RESTART") {
        stones_.clear();
        ownTurn_ = true;
        ++seed_;
        settings_.timeLeft = settings_.matchTime;
        // The tables are built now, when the turn's clock is not running.
        const engine::SearchBoard warmUp(position());
        std::ignore = engine::Weights::builtIn().network(settings_.winRule);
        send_("OK");
    } else if (line.keyword == "BEGIN") {
        ownTurn_ = true;
        move(stop);
    } else if (line.keyword == "TURN") {
        if (addStone(line.rest, false)) move(stop);
    } else if (line.keyword == "PLAY") {
        if (addStone(line.rest, true)) send_(toWire(stones_.back().point, *size_));
    } else if (line.keyword == "TAKEBACK") {
        takeBack(line.rest);
    } else if (line.keyword == "YXNBEST") {
        move(stop, std::clamp(parseNumber(line.rest).value_or(1), 1, size_->area()));
    } else {
        showFouls();
    }
}

std::optional<Point> Brain::pointIn(std::string_view text, std::size_t numbers) const {
    const auto values = parseNumbers(text);
    if (!values || values->size() != numbers) return std::nullopt;
    const Point point = size_->fromTopLeft((*values)[0], (*values)[1]);
    return size_->contains(point) ? std::optional(point) : std::nullopt;
}

bool Brain::addStone(const std::string& text, bool own) {
    const auto point = pointIn(text, 2);
    if (!point || std::ranges::find(stones_, *point, &Stone::point) != stones_.end()) {
        send_("ERROR " + text.substr(0, 40) + (point ? " is occupied" : " is not a point on the board"));
        return false;
    }
    stones_.push_back({*point, own});
    ownTurn_ = !own;
    return true;
}

void Brain::takeBack(const std::string& text) {
    const auto point = pointIn(text, 2);
    const auto stone = point ? std::ranges::find(stones_, *point, &Stone::point) : stones_.end();
    if (stone == stones_.end()) {
        send_("ERROR there is no stone on " + text.substr(0, 40));
        return;
    }
    ownTurn_ = stone->own;
    stones_.erase(stone);
    send_("OK");
}

void Brain::readBoardLine(std::string_view text, const std::stop_token& stop) {
    BoardInput& input = *boardInput_;
    if (splitLine(text).keyword != "DONE") {
        if (input.error) return;
        const bool namesOwner = input.keyword != "SWAP2BOARD";
        const auto point = pointIn(text, namesOwner ? 3 : 2);
        const int field = !point ? 0 : (namesOwner ? parseNumbers(text)->back() : 1);
        if (field < 1 || field > 3 ||
            std::ranges::find(input.stones, *point, &Stone::point) != input.stones.end()) {
            input.error = "bad stone " + splitLine(text.substr(0, 40)).keyword;
        } else if (field != 3) {
            input.stones.push_back({*point, field == 1});
        }
        return;
    }
    const BoardInput done = std::move(input);
    boardInput_.reset();
    if (done.error) {
        send_("ERROR " + *done.error);
        return;
    }
    if (done.keyword == "SWAP2BOARD") {
        playSwap2(done.stones, stop);
        return;
    }
    stones_ = done.stones;
    ownTurn_ = done.keyword == "BOARD" || stones_.empty() || !stones_.back().own;
    if (done.keyword == "BOARD") move(stop);
}

void Brain::playSwap2(const std::vector<Stone>& stones, const std::stop_token& stop) {
    std::vector<Point> points(stones.size());
    std::ranges::transform(stones, points.begin(), &Stone::point);
    auto position = swap2Position({.size = *size_, .winRule = settings_.winRule}, points);
    if (!position) {
        send_("ERROR SWAP2BOARD takes 0, 3 or 5 stones");
        return;
    }
    // A turn holds two actions at most that take thought.
    const engine::MoveRequest request{
        .level = level_, .time = settings_.thinkingTime(size_->area()) / 2, .seed = seed_};
    const Seat seat = position->seatToAct();
    std::vector<Action> actions;
    while (position->seatToAct() == seat) {
        position->force(actions.emplace_back(engine::chooseAction(engine(), *position, request, stop)));
        if (actions.back().isPlace()) points.push_back(actions.back().point());
    }
    // Hosts go on with BOARD, but one that goes on with TURN is understood too.
    stones_.clear();
    for (const Point point : points)
        stones_.push_back({point, position->board().at(point) != position->turn()});
    ownTurn_ = false;
    send_(swap2Answer(actions, *size_));
}

engine::Engine& Brain::engine() {
    if (!engine_ || engineHashBytes_ != settings_.hashBytes()) {
        engineHashBytes_ = settings_.hashBytes();
        engine_.emplace(engineHashBytes_);
    }
    return *engine_;
}

/// The protocol names owners, not colours. Under Renju stones come in order, so the first is Black's.
/// Elsewhere they need not, but there the colours are alike.
Position Brain::position() const {
    const bool ownIsBlack = stones_.empty() ? ownTurn_ : stones_.front().own;
    const auto colourOf = [&](bool own) { return own == ownIsBlack ? Colour::Black : Colour::White; };
    const Rules rules{.size = *size_, .winRule = settings_.winRule};
    Position position(rules);
    for (const Stone& stone : stones_) position.force(Action::place(colourOf(stone.own), stone.point));
    if (position.turn() != colourOf(ownTurn_)) position.setUp(Board(position.board()), colourOf(ownTurn_));
    return position;
}

void Brain::showFouls() {
    const Position now = position();
    std::string text = "FORBID ";
    if (now.rules().hasFouls(now.turn())) {
        for (const Foul& foul : foulsOnBoard(now.board())) {
            text += twoDigits(foul.point.column) + twoDigits(size_->rowFromTop(foul.point));
        }
    }
    send_(text + '.');
}

void Brain::move(const std::stop_token& stop, int lines) {
    if (settings_.unknownRule) {
        send_("ERROR rule " + std::to_string(*settings_.unknownRule) + " is not supported");
        return;
    }
    const auto start = std::chrono::steady_clock::now();
    const Position now = position();
    std::optional<Point> point = think(now, stop, lines);
    // The protocol has no pass, so with only fouls left one of them has to be played.
    for (const Point any : size_->points()) {
        if (!point && now.board().isEmpty(any)) point = any;
    }
    if (!point) {
        send_("ERROR the board is full");
        return;
    }
    if (settings_.timeLeft) {
        *settings_.timeLeft -=
            std::chrono::ceil<engine::Milliseconds>(std::chrono::steady_clock::now() - start);
    }
    stones_.push_back({*point, ownTurn_});
    ownTurn_ = !ownTurn_;
    send_(toWire(*point, *size_));
}

std::optional<Point> Brain::think(const Position& position, const std::stop_token& stop, int lines) {
    const auto time = settings_.thinkingTime(size_->area() - position.board().stoneCount());
    if (level_ < engine::highestLevel && lines == 0) {
        return engine::chooseMove(engine(), position, {.level = level_, .time = time, .seed = seed_}, stop);
    }
    const engine::Limits limits{time, settings_.nodes, settings_.depth, std::max(lines, 1),
                                settings_.threads};
    const engine::ProgressCallback progress = [&](const engine::SearchResult& result) { report(result); };
    const engine::SearchResult result =
        engine().search(position, limits, stop, lines > 0 ? progress : nullptr);
    report(result);
    return result.bestMove();
}

void Brain::report(const engine::SearchResult& result) const {
    for (const std::string& line : (settings_.showsDetail ? reportDetails : reportMessages)(result, *size_))
        send_(line);
}

}  // namespace gomoku::protocol
