#include "tests/support/await.h"

#include <thread>

#include <QSysInfo>
#include <QTimer>

#include <gmock/gmock.h>

namespace gomoku::test {
namespace {

using namespace std::chrono_literals;

class Await : public testing::Test {
protected:
    void SetUp() override {
        if (QSysInfo::kernelType() != "linux") GTEST_SKIP() << "Idleness is seen only on Linux.";
    }
};

TEST_F(Await, AnIdleProgramFailsWithTheLineAndWhatWasAwaited) {
    const Here here = Here::current();
    const auto wait = [&] { await("a miracle", [] { return false; }, here, 1ms); };
    const std::string message =
        "await_test.cpp:" + std::to_string(here.line()) + ": waited in vain for a miracle";
    EXPECT_THAT(wait, testing::ThrowsMessage<std::runtime_error>(testing::EndsWith(message)));
}

TEST_F(Await, TimeInWhichAnotherThreadWorksDoesNotCount) {
    bool isDone = false;
    const std::jthread worker([](const std::stop_token& stop) {
        while (!stop.stop_requested()) std::this_thread::yield();
    });
    QTimer::singleShot(600ms, [&] { isDone = true; });
    EXPECT_NO_THROW(await("the timer", [&] { return isDone; }, Here::current(), 1ms));
}

}  // namespace
}  // namespace gomoku::test
