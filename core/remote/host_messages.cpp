#include "core/remote/action_text.h"
#include "core/remote/json.h"

namespace gomoku::remote {
namespace {

constexpr std::array presenceNames{"here", "awaited", "away"};
constexpr std::array clockNames{"none", "per-move", "per-game"};
constexpr std::array byeNames{"closed", "wrong-link", "version", "full", "replaced", "bad-message"};
constexpr std::array refusalNames{
    "game-over",  "off-board",    "occupied",        "wrong-turn",  "foul",     "no-pass",
    "wrong-step", "outside-area", "symmetric-offer", "not-offered", "bad-count"};
constexpr const char* notNow = "not-now";

Json seatJson(std::optional<Seat> seat) {
    return seat ? Json(nameIn(seatNames, *seat)) : Json();
}

std::optional<Seat> seatOf(const Json& json) {
    return json.is_null() ? std::nullopt : std::optional(valueIn<Seat>(seatNames, json));
}

Json rulesJson(const Rules& rules) {
    return {{"size", toText(rules.size)},
            {"win", rules.winLength},
            {"rule", toText(rules.winRule)},
            {"foulLoses", rules.foulPolicy == FoulPolicy::Lose},
            {"opening", toText(rules.opening)}};
}

Rules rulesOf(const Json& json) {
    const auto text = [&](const char* key) { return json.at(key).get<std::string>(); };
    const Rules rules{
        .size = required(parseSize(text("size"))),
        .winLength = smallNumber(json.at("win")),
        .winRule = required(parseWinRule(text("rule"))),
        .foulPolicy = json.at("foulLoses").get<bool>() ? FoulPolicy::Lose : FoulPolicy::Refuse,
        .opening = required(parseOpeningRule(text("opening")))};
    if (rules.error()) throw Unreadable();
    return rules;
}

void addRuling(Json& json, const Ruling& ruling) {
    json["actions"] = Json::array();
    for (const Action action : ruling.actions) json["actions"].push_back(actionText(action));
    for (const Seat seat : seats) {
        json["players"][nameIn(seatNames, seat)] = {
            {"name", ruling.names[seat]},
            {"presence", nameIn(presenceNames, ruling.presence[seat])},
            {"ms", ruling.timeLeft[seat].count()}};
    }
    json["clock"] = {{"kind", nameIn(clockNames, ruling.timeControl.kind)},
                     {"seconds", ruling.timeControl.time.count()},
                     {"increment", ruling.timeControl.increment.count()},
                     {"running", seatJson(ruling.runningClock)}};
    json["paused"] = ruling.isPaused;
    json["help"] = ruling.isHelpAgreed;
}

std::vector<Action> actionsOf(const Json& json, const Rules& rules) {
    if (!json.is_array()) throw Unreadable();
    Position position(rules);
    std::vector<Action> actions;
    for (const Json& text : json) {
        actions.push_back(required(parseAction(text.get<std::string>(), position)));
        if (!position.play(actions.back())) throw Unreadable();
    }
    return actions;
}

Ruling rulingOf(const Json& json, const Rules& rules) {
    const Json& clock = json.at("clock");
    Ruling ruling{.actions = actionsOf(json.at("actions"), rules),
                  .timeControl = {valueIn<TimeControl::Kind>(clockNames, clock.at("kind")),
                                  std::chrono::seconds(smallNumber(clock.at("seconds"))),
                                  std::chrono::seconds(smallNumber(clock.at("increment")))},
                  .runningClock = seatOf(clock.at("running")),
                  .isPaused = json.at("paused").get<bool>(),
                  .isHelpAgreed = json.at("help").get<bool>()};
    for (const Seat seat : seats) {
        const Json& player = json.at("players").at(nameIn(seatNames, seat));
        ruling.names[seat] = player.at("name").get<std::string>();
        ruling.presence[seat] = valueIn<Presence>(presenceNames, player.at("presence"));
        ruling.timeLeft[seat] = Clock::Duration(smallNumber(player.at("ms")));
    }
    return ruling;
}

Json requestJson(const State& state) {
    const std::optional<OpenRequest>& open = state.ruling.request;
    if (!open) return nullptr;
    return {{"id", state.request},
            {"kind", nameIn(requestNames, open->request)},
            {"of", seatJson(open->askedOf)}};
}

Json mayJson(const State& state) {
    Json may = Json::array();
    for (const SeatRequest request : state.mayAsk) may.push_back(nameIn(requestNames, request));
    if (state.mayResign) may.push_back("resign");
    if (state.mayHaveHint) may.push_back("hint");
    return may;
}

void readMay(const Json& json, State& state) {
    const auto may = json.get<std::vector<std::string>>();
    const auto has = [&](const char* name) { return std::ranges::count(may, name) > 0; };
    for (std::size_t index = 0; index < requestNames.size(); ++index) {
        if (has(requestNames[index])) state.mayAsk.push_back(static_cast<SeatRequest>(index));
    }
    state.mayResign = has("resign");
    state.mayHaveHint = has("hint");
}

State stateOf(const Json& json) {
    State state{.game = smallNumber(json.at("game")),
                .turn = stampOf(json.at("turn")),
                .you = seatOf(json.at("you")),
                .rules = rulesOf(json.at("rules")),
                .date = json.at("date").get<std::string>(),
                .isHostStudying = json.at("studying").get<bool>(),
                .watchers = smallNumber(json.at("watchers")),
                .sgf = json.at("sgf").get<std::string>()};
    state.ruling = rulingOf(json, state.rules);
    if (const Json& request = json.at("request"); !request.is_null()) {
        state.request = stampOf(request.at("id"));
        state.ruling.request = {valueIn<SeatRequest>(requestNames, request.at("kind")),
                                required(seatOf(request.at("of")))};
    }
    readMay(json.at("may"), state);
    for (const Seat seat : seats) {
        // Earlier releases do not send it.
        const Json& player = json.at("players").at(nameIn(seatNames, seat));
        if (player.contains("devices")) state.devices[seat] = smallNumber(player.at("devices"));
    }
    return state;
}

struct HostWriter {
    Json operator()(const State& state) const {
        Json json{{"type", "state"},
                  {"version", version},
                  {"game", state.game},
                  {"turn", state.turn},
                  {"you", seatJson(state.you)},
                  {"rules", rulesJson(state.rules)},
                  {"date", state.date},
                  {"request", requestJson(state)},
                  {"studying", state.isHostStudying},
                  {"watchers", state.watchers},
                  {"may", mayJson(state)},
                  {"board", boardJson(state.rules, state.ruling.actions)},
                  {"sgf", state.sgf},
                  {"words", state.words}};
        addRuling(json, state.ruling);
        for (const Seat seat : seats)
            json["players"][nameIn(seatNames, seat)]["devices"] = state.devices[seat];
        return json;
    }
    Json operator()(const Refused& refused) const {
        Json json{{"type", "refused"},
                  {"reason", refused.refusal ? nameIn(refusalNames, *refused.refusal) : notNow},
                  {"action", refused.action},
                  {"words", refused.words}};
        if (refused.foul)
            json["foul"] = {{"kind", toText(refused.foul->kind)},
                            {"rows", rowsJson(refused.foul->rows)}};
        return json;
    }
    Json operator()(const Declined& declined) const {
        return {{"type", "declined"}, {"request", nameIn(requestNames, declined.request)}};
    }
    Json operator()(const Hint& hint) const {
        return {{"type", "hint"}, {"turn", hint.turn}, {"action", hint.action}};
    }
    Json operator()(const Pong& /*pong*/) const { return {{"type", "pong"}}; }
    Json operator()(const Bye& bye) const {
        return {{"type", "bye"}, {"version", version}, {"reason", nameIn(byeNames, bye.reason)}};
    }
};

Refused refusedOf(const Json& json) {
    Refused refused{.action = json.at("action").get<std::string>()};
    if (json.at("reason") != notNow)
        refused.refusal = valueIn<Refusal>(refusalNames, json.at("reason"));
    return refused;
}

std::optional<HostMessage> hostMessageOf(const Json& json, const std::string& type) {
    if (type == "state") return stateOf(json);
    if (type == "refused") return refusedOf(json);
    if (type == "declined") return Declined{valueIn<SeatRequest>(requestNames, json.at("request"))};
    if (type == "hint") return Hint{stampOf(json.at("turn")), json.at("action").get<std::string>()};
    if (type == "pong") return Pong{};
    if (type == "bye") return Bye{valueIn<Bye::Reason>(byeNames, json.at("reason"))};
    return std::nullopt;
}

}  // namespace

std::string write(const HostMessage& message) {
    return dump(std::visit(HostWriter(), message));
}

tl::expected<HostMessage, MessageError> readFromHost(std::string_view text) {
    return readMessage(text, mostHostBytes, hostMessageOf);
}

}  // namespace gomoku::remote
