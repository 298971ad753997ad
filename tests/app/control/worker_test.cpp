#include "app/control/base/worker.h"

#include <future>
#include <thread>
#include <vector>

#include <gtest/gtest.h>

#include "tests/support/scarcity.h"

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

TEST(Worker, ItsEndStopsTheJobAndStillDoesTheTasksBehindIt) {
    bool taskDone = false;
    bool delivered = false;
    {
        Worker worker;
        const auto untilStopped = [](const std::stop_token& stop) {
            std::promise<void> stopped;
            const std::stop_callback onStop(stop, [&] { stopped.set_value(); });
            stopped.get_future().wait();
            return true;
        };
        worker.start(untilStopped, [&](bool /*result*/) { delivered = true; });
        worker.post([&] { taskDone = true; });
    }
    EXPECT_TRUE(taskDone);
    EXPECT_FALSE(delivered);
}

TEST(Worker, EndsWhateverItsThreadIsDoingJustThen) {
    int tasksDone = 0;
    for (int round = 0; round < 1000; ++round) {
        Worker worker;
        worker.start([&](const std::stop_token& /*stop*/) { return ++tasksDone; },
                     [](int /*result*/) {});
        worker.wait();
    }
    EXPECT_EQ(tasksDone, 1000);
}

TEST(Worker, AJobThatThrowsEndsAsAMessageAndTheNextOneRuns) {
    Worker worker;
    QString message;
    QObject::connect(&worker, &Worker::failed, [&](const QString& text) { message = text; });
    worker.start([](const std::stop_token& /*stop*/) -> int { throw std::bad_alloc(); },
                 [](int /*result*/) { ADD_FAILURE(); });
    worker.finish();
    EXPECT_TRUE(message.contains("not enough memory"));
    EXPECT_FALSE(worker.isBusy());

    Result<int> result;
    worker.start([](const std::stop_token& /*stop*/) -> Result<int> { throw std::bad_alloc(); },
                 [&](const Result<int>& delivered) { result = delivered; });
    worker.finish();
    EXPECT_TRUE(!result && result.error() == message);
}

#if defined(__GLIBC__)
TEST(Worker, WithoutAThreadAJobFailsOrRunsInPlace) {
    const auto resultOn = [](Worker::WithoutThread choice) {
        const NoMoreThreads shortage;
        Worker worker(choice);
        Result<int> result;
        worker.start([](const std::stop_token& /*stop*/) { return Result<int>(7); },
                     [&](const Result<int>& delivered) { result = delivered; });
        worker.finish();
        return result;
    };
    EXPECT_EQ(resultOn(Worker::WithoutThread::RunHere).value_or(0), 7);
    const Result<int> refused = resultOn(Worker::WithoutThread::Fail);
    EXPECT_TRUE(!refused && refused.error().contains("no thread to spare"));
}
#endif

}  // namespace
}  // namespace gomoku::test
