#include "app/pbrain/protocol_loop.h"

#include <sstream>

#include <gmock/gmock.h>

#include "tests/support/scarcity.h"

namespace gomoku::pbrain {
namespace {

TEST(CommandQueue, KeepsTheOrderUnderAnyLineEndingAndStopsAtEnd) {
    std::istringstream input("START 15\rBEGIN\nyxstop\r\nend\nTURN 1,1\n");
    CommandQueue queue;
    queue.fillFrom(input);
    std::vector<std::string> lines;
    while (const auto command = queue.take()) {
        EXPECT_TRUE(command->stop.stop_requested());
        lines.push_back(command->line);
    }
    EXPECT_THAT(lines, testing::ElementsAre("START 15", "BEGIN", "yxstop", ""));
}

TEST(CommandQueue, PonderingEndsWithTheNextLine) {
    CommandQueue queue;
    const std::stop_token arrival = queue.nextArrival();
    EXPECT_FALSE(arrival.stop_requested());
    std::istringstream input("TURN 1,1\n");
    queue.fillFrom(input);
    EXPECT_TRUE(arrival.stop_requested());
    EXPECT_TRUE(queue.nextArrival().stop_requested());
}

std::string answersTo(std::istream& input) {
    std::string answers;
    protocol::Brain brain([&](const std::string& line) { answers += line + ';'; }, 1, 1);
    runProtocolLoop(input, brain);
    return answers;
}

TEST(ProtocolLoop, AFailureToReadReachesTheCaller) {
    struct Failing : std::streambuf {
        int_type underflow() override { throw std::bad_alloc(); }
    } buffer;
    std::istream input(&buffer);
    input.exceptions(std::ios::badbit);
    EXPECT_THROW(answersTo(input), std::bad_alloc);
}

#if defined(__GLIBC__)
TEST(ProtocolLoop, AnswersEvenIfTheReadingThreadCannotStart) {
    const test::NoMoreThreads scarcity;
    std::istringstream input("START 15\rBEGIN\r\nEND\nABOUT\n");
    EXPECT_EQ(answersTo(input), "OK;7,7;");
}
#endif

}  // namespace
}  // namespace gomoku::pbrain
