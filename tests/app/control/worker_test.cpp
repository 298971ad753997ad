#include "app/control/base/worker.h"

#include <latch>
#include <thread>
#include <vector>

#include <gtest/gtest.h>

namespace gomoku::test {
namespace {

TEST(Worker, ReportsArriveInOrderOnItsOwnThreadAndThenTheResult) {
    Worker worker;
    std::vector<int> seen;
    const auto note = [&, home = std::this_thread::get_id()](int number) {
        seen.push_back(std::this_thread::get_id() == home ? number : -number);
    };
    const auto work = [&](const Worker::Job& job) {
        for (const int number : {1, 2}) job.report([note, number] { note(number); });
        return 3;
    };
    worker.start(work, note);
    worker.wait();
    EXPECT_TRUE(worker.isBusy() && seen.empty());
    worker.finish();
    EXPECT_EQ(seen, (std::vector{1, 2, 3}));
    EXPECT_FALSE(worker.isBusy());
}

TEST(Worker, AResultThatIsAlreadyQueuedIsDroppedByTheNextJob) {
    Worker worker;
    std::vector<int> seen;
    for (const int number : {1, 2}) {
        worker.start([number](const std::stop_token& /*stop*/) { return number; },
                     [&](int result) { seen.push_back(result); });
        worker.wait();
    }
    worker.finish();
    EXPECT_EQ(seen, std::vector{2});
}

TEST(Worker, ItsEndStopsTheJobAndStillDoesTheChoresBehindIt) {
    bool choreDone = false;
    bool delivered = false;
    {
        Worker worker;
        const auto untilStopped = [](const std::stop_token& stop) {
            std::latch stopped(1);
            const std::stop_callback onStop(stop, [&] { stopped.count_down(); });
            stopped.wait();
            return true;
        };
        worker.start(untilStopped, [&](bool /*result*/) { delivered = true; });
        worker.post([&] { choreDone = true; });
    }
    EXPECT_TRUE(choreDone);
    EXPECT_FALSE(delivered);
}

}  // namespace
}  // namespace gomoku::test
