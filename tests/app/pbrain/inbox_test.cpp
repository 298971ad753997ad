#include "app/pbrain/inbox.h"

#include <sstream>

#include <gmock/gmock.h>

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

}  // namespace
}  // namespace gomoku::pbrain
