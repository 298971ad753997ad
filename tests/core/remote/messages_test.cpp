#include "core/remote/messages.h"

#include <gmock/gmock.h>

namespace gomoku::remote {
namespace {

using testing::HasSubstr;

State stateAfter(const Rules& rules, const std::vector<std::string>& texts) {
    State state{.turn = 5, .you = Seat::Second, .rules = rules};
    Position position(rules);
    for (const std::string& text : texts) {
        state.snapshot.actions.push_back(parseAction(text, position).value());
        position.force(state.snapshot.actions.back());
    }
    return state;
}

std::optional<MessageError> errorFromGuest(const std::string& text) {
    const auto message = readFromGuest(text);
    return message ? std::nullopt : std::optional(message.error());
}

TEST(Messages, AStateReadsAsItWasWritten) {
    State state =
        stateAfter({.winRule = WinRule::Renju, .opening = OpeningRule::Yamaguchi},
                   {"h8", "h9", "h10", "declare-2", "take-black", "i9", "g9", "time-black"});
    state.snapshot.names = {{"<b>\"Ann\"", "小明"}};
    state.snapshot.timeControl = {TimeControl::Kind::PerGame, std::chrono::seconds(60),
                                  std::chrono::seconds(2)};
    state.snapshot.timeLeft[Seat::Second] = std::chrono::milliseconds(1234);
    state.snapshot.request = {SeatRequest::Rematch, Seat::First};
    state.request = 9;
    state.devices[Seat::Second] = 2;
    state.mayAsk = {SeatRequest::TakeBack, SeatRequest::Help};
    EXPECT_EQ(state.snapshot.actions[6].kind(), Action::Kind::Offer);
    EXPECT_EQ(std::get<State>(readFromHost(write(state)).value()), state);
}

TEST(Messages, AreReadWithoutTheDeviceKeys) {
    const State state = stateAfter({}, {"h8"});
    std::string text = write(state);
    for (const std::string_view added : {R"("devices":0,)", R"("devices":0,)", R"("words":{},)"}) {
        text.erase(text.find(added), added.size());
    }
    EXPECT_EQ(std::get<State>(readFromHost(text).value()), state);
    EXPECT_EQ(std::get<Hello>(readFromGuest(R"({"type":"hello","version":1,"secret":"a"})").value())
                  .secret,
              "a");
}

TEST(Messages, AStateWorksOutTheBoardForAGuestWithoutRules) {
    const Rules renju{.winRule = WinRule::Renju};
    EXPECT_THAT(write(stateAfter(renju, {"h8", "a1", "i8", "a3", "j9", "a5", "j10", "a7"})),
                HasSubstr(R"("fouls":{"j8":"double-three"})"));
    EXPECT_THAT(write(stateAfter({.opening = OpeningRule::Swap2}, {"h8", "h9", "h10"})),
                HasSubstr(R"("choices":["take-black","take-white","extend"])"));
    EXPECT_THAT(write(stateAfter({.opening = OpeningRule::Pro}, {})),
                HasSubstr(R"("area":["h8"])"));
    EXPECT_THAT(
        write(stateAfter({.winLength = 3}, {"a1", "b1", "a2", "b2", "a3"})),
        HasSubstr(R"("outcome":{"reason":"line","rows":[["a1","a2","a3"]],"winner":"black"})"));
}

TEST(Messages, AStateThatCouldNotHaveBeenPlayedIsRefused) {
    const std::string good = write(stateAfter({}, {"h8", "h9"}));
    const std::vector<std::pair<std::string, std::string>> changes{
        {"h9", "h8"},   {"h9", "z99"},      {"h9", "pass"},
        {"h8", "draw"}, {"15x15", "99x99"}, {"freestyle", "go"}};
    for (const auto& [right, wrong] : changes) {
        std::string bad = good;
        bad.replace(bad.find(right), right.size(), wrong);
        EXPECT_EQ(readFromHost(bad).error(), MessageError::Malformed) << wrong;
    }
}

TEST(Messages, WhatAGuestSendsIsReadStrictly) {
    EXPECT_EQ(
        std::get<Act>(readFromGuest(R"({"type":"act","turn":7,"action":"h8","new":1})").value())
            .turn,
        7U);
    for (const char* text :
         {"", "[]", "7", R"({"type":3})", R"({"type":"act","turn":-1,"action":"h8"})",
          R"({"type":"act","turn":1.5,"action":"h8"})", R"({"type":"hello","secret":""})",
          R"({"type":"answer","id":1,"granted":"yes"})", "{\"type\":\"name\",\"name\":\"\xff\"}"}) {
        EXPECT_EQ(errorFromGuest(text), MessageError::Malformed) << text;
    }
    EXPECT_EQ(errorFromGuest(write(Rename{std::string(mostGuestBytes, 'x')})),
              MessageError::Malformed);
    EXPECT_EQ(errorFromGuest(R"({"type":"chat"})"), MessageError::UnknownType);
    EXPECT_EQ(errorFromGuest(R"({"type":"hello","version":2})"), MessageError::OtherVersion);
}

}  // namespace
}  // namespace gomoku::remote
