#include "core/remote/json.h"

namespace gomoku::remote {
namespace {

struct GuestWriter {
    Json operator()(const Hello& hello) const {
        return {{"type", "hello"},
                {"version", hello.version},
                {"secret", hello.secret},
                {"name", hello.name},
                {"device", hello.device}};
    }
    Json operator()(const Rename& rename) const {
        return {{"type", "name"}, {"name", rename.name}};
    }
    Json operator()(const Act& act) const {
        return {{"type", "act"}, {"turn", act.turn}, {"action", act.action}};
    }
    Json operator()(const Ask& ask) const {
        return {
            {"type", "ask"}, {"turn", ask.turn}, {"request", nameIn(requestNames, ask.request)}};
    }
    Json operator()(const Answer& answer) const {
        return {{"type", "answer"}, {"id", answer.request}, {"granted", answer.isGranted}};
    }
    Json operator()(const Withdraw& withdraw) const {
        return {{"type", "withdraw"}, {"id", withdraw.request}};
    }
    Json operator()(const Resign& resign) const {
        return {{"type", "resign"}, {"game", resign.game}};
    }
    Json operator()(const HintWanted& wanted) const {
        return {{"type", "hint"}, {"turn", wanted.turn}};
    }
    Json operator()(const Ping& /*ping*/) const { return {{"type", "ping"}}; }
};

std::optional<GuestMessage> guestMessageOf(const Json& json, const std::string& type) {
    const auto text = [&](const char* key) { return json.at(key).get<std::string>(); };
    const auto stamp = [&](const char* key) { return stampOf(json.at(key)); };
    if (type == "hello") {
        return Hello{smallNumber(json.at("version")), text("secret"), json.value("name", ""),
                     json.value("device", "")};
    }
    if (type == "name") return Rename{text("name")};
    if (type == "act") return Act{stamp("turn"), text("action")};
    if (type == "ask")
        return Ask{stamp("turn"), valueIn<SeatRequest>(requestNames, json.at("request"))};
    if (type == "answer") return Answer{stamp("id"), json.at("granted").get<bool>()};
    if (type == "withdraw") return Withdraw{stamp("id")};
    if (type == "resign") return Resign{smallNumber(json.at("game"))};
    if (type == "hint") return HintWanted{stamp("turn")};
    if (type == "ping") return Ping{};
    return std::nullopt;
}

}  // namespace

std::string write(const GuestMessage& message) {
    return dump(std::visit(GuestWriter(), message));
}

tl::expected<GuestMessage, MessageError> readFromGuest(std::string_view text) {
    return readMessage(text, mostGuestBytes, guestMessageOf);
}

}  // namespace gomoku::remote
