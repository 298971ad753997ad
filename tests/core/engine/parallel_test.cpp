#include "core/engine/parallel.h"

#include <atomic>
#include <thread>

#include <gtest/gtest.h>

#include "core/coach/review.h"
#include "core/match/match.h"
#include "tests/support/openings.h"
#include "tests/support/scarcity.h"

namespace gomoku::test {
namespace {

coach::PlayedLine lineToReviewInParallel() {
    const Record record = Record::ofMoves({}, actionsNamed("h8 i9 f6 g7 j8 i8", Position()));
    return coach::PlayedLine::of(record, record.tree.mainLine());
}

std::unique_ptr<match::Player> beginnerEntrant(std::uint64_t seed) {
    return std::make_unique<match::LevelPlayer>(engine::MoveRequest{.level = 1, .seed = seed});
}

TEST(Parallel, AFailureOnAnyThreadStopsTheOthersAndReachesTheCaller) {
    for (int failing = 0; failing < 3; ++failing) {
        std::atomic_flag isStopped;
        const auto work = [&](int index) {
            if (index == failing) throw std::bad_alloc();
            while (!isStopped.test()) std::this_thread::yield();
        };
        const auto stopAll = [&] { isStopped.test_and_set(); };
        EXPECT_THROW(engine::runInParallel(3, work, stopAll), std::bad_alloc);
    }
}

TEST(Parallel, ASearchThatRunsOutOfMemoryStopsItsHelpers) {
    const auto fail = [](const engine::SearchResult&) { throw std::bad_alloc(); };
    engine::Engine engine;
    EXPECT_THROW(std::ignore = engine.search(after("h8 i9"), {.threads = 3}, {}, fail),
                 std::bad_alloc);
    EXPECT_TRUE(engine.search(after("h8 i9"), {.depth = 2}).bestMove());
}

TEST(Parallel, AReviewThatRunsOutOfMemoryThrowsBadAlloc) {
    const auto fail = [](double /*done*/) { throw std::bad_alloc(); };
    EXPECT_THROW(std::ignore = coach::review(lineToReviewInParallel(), {1000, 3}, {}, fail),
                 std::bad_alloc);
}

TEST(Parallel, AMatchThatRunsOutOfMemoryThrowsBadAlloc) {
    const std::thread::id caller = std::this_thread::get_id();
    const auto failInWorker = [&](std::uint64_t seed) {
        if (std::this_thread::get_id() != caller) throw std::bad_alloc();
        return beginnerEntrant(seed);
    };
    const match::MatchPlan plan{
        .players = {{beginnerEntrant, failInWorker}}, .games = 10'000'000, .parallel = 2};
    EXPECT_THROW(match::playMatch(plan), std::bad_alloc);
}

#if defined(__GLIBC__)
TEST(Parallel, WithoutFurtherThreadsTheWorkIsStillDone) {
    const NoMoreThreads scarcity;
    int workers = 0;
    engine::runInParallel(4, [&](int /*index*/) { ++workers; });
    ASSERT_EQ(workers, 1);

    EXPECT_EQ(engine::Engine().search(after("h8 i9"), {.depth = 5, .threads = 4}).depth, 5);
    EXPECT_EQ(coach::review(lineToReviewInParallel(), {1000, 4}).value().size(), 6U);
    const match::MatchPlan plan{
        .players = {{beginnerEntrant, beginnerEntrant}}, .games = 4, .parallel = 4};
    EXPECT_EQ(match::playMatch(plan).played, 4);
}
#endif

}  // namespace
}  // namespace gomoku::test
