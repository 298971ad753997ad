#include "app/pbrain/inbox.h"

#include <sstream>

#include <gmock/gmock.h>

#include "app/pbrain/conversation.h"
#include "tests/support/scarcity.h"

namespace gomoku::pbrain {
namespace {

TEST(Inbox, KeepsTheOrderUnderAnyLineEndingAndStopsAtEnd) {
    std::istringstream input("START 15\rBEGIN\nyxstop\r\nend\nTURN 1,1\n");
    Inbox inbox;
    inbox.fillFrom(input);
    std::vector<std::string> lines;
    while (const auto item = inbox.take()) {
        EXPECT_TRUE(item->stop.stop_requested());
        lines.push_back(item->line);
    }
    EXPECT_THAT(lines, testing::ElementsAre("START 15", "BEGIN", "yxstop", ""));
}

TEST(Inbox, PonderingEndsWithTheNextLine) {
    Inbox inbox;
    const std::stop_token arrival = inbox.nextArrival();
    EXPECT_FALSE(arrival.stop_requested());
    std::istringstream input("TURN 1,1\n");
    inbox.fillFrom(input);
    EXPECT_TRUE(arrival.stop_requested());
    EXPECT_TRUE(inbox.nextArrival().stop_requested());
}

std::string conversationWith(std::istream& input) {
    std::string answers;
    protocol::Brain brain([&](const std::string& line) { answers += line + ';'; }, 1, 1);
    converse(input, brain);
    return answers;
}

TEST(Conversation, AFailureToReadReachesTheCaller) {
    struct Failing : std::streambuf {
        int_type underflow() override { throw std::bad_alloc(); }
    } buffer;
    std::istream input(&buffer);
    input.exceptions(std::ios::badbit);
    EXPECT_THROW(conversationWith(input), std::bad_alloc);
}

#if defined(__GLIBC__)
TEST(Conversation, GoesOnWithoutASecondThread) {
    const test::NoMoreThreads scarcity;
    std::istringstream input("START 15\rBEGIN\r\nEND\nABOUT\n");
    EXPECT_EQ(conversationWith(input), "OK;7,7;");
}
#endif

}  // namespace
}  // namespace gomoku::pbrain
