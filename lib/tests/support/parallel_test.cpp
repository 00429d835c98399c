#include "support/os/parallel.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <array>
#include <atomic>
#include <latch>
#include <stdexcept>

namespace hierax::os {
namespace {

std::size_t fail_from_ten(std::size_t index) {
  if (index >= 10) throw std::runtime_error(std::to_string(index));
  return index;
}

TEST(Parallel, VisitsEachIndexOnce) {
  for (const std::size_t count : {0U, 1U, 1000U}) {
    std::vector<int> visits(count);
    parallel_for(count, [&](std::size_t index) { ++visits[index]; });
    EXPECT_EQ(visits, std::vector<int>(count, 1));
  }
}

TEST(Parallel, RunsItemsAtTheSameTimeOnNumberedWorkers) {
  std::latch all_started(3);
  std::array<int, 3> items_of_worker{};
  const auto work = [&](std::size_t, std::size_t worker) {
    all_started.arrive_and_wait();
    ++items_of_worker.at(worker);
  };
  parallel_for_workers(3, work, 3);
  EXPECT_THAT(items_of_worker, testing::Each(1));
}

TEST(Parallel, CarriesTheEarliestExceptionToTheCaller) {
  EXPECT_THAT([] { parallel_for(1000, fail_from_ten, 4); },
              testing::ThrowsMessage<std::runtime_error>(testing::StrEq("10")));
}

TEST(Parallel, ConsumesInOrderWithFewResultsHeld) {
  std::atomic<std::size_t> consumed = 0;
  const auto produce = [&](std::size_t index) {
    EXPECT_LT(index, consumed + 64);
    return std::make_unique<std::size_t>(index);
  };
  parallel_in_order(500, produce, [&](std::size_t, auto result) { EXPECT_EQ(*result, consumed++); }, 4);
  EXPECT_EQ(consumed, 500U);
}

TEST(Parallel, ConsumesEverythingBeforeAFailedItem) {
  std::size_t consumed = 0;
  const auto consume = [&](std::size_t, std::size_t) { ++consumed; };
  EXPECT_THROW(parallel_in_order(100, fail_from_ten, consume, 4), std::runtime_error);
  EXPECT_EQ(consumed, 10U);
}

TEST(Parallel, StopsProducingWhenTheConsumerFails) {
  std::atomic<std::size_t> produced = 0;
  const auto consume = [](std::size_t index, std::size_t) { fail_from_ten(index); };
  EXPECT_THROW(parallel_in_order(10'000, [&](std::size_t) { return ++produced; }, consume, 2), std::runtime_error);
  EXPECT_LT(produced, 50U);
}

TEST(Parallel, WorkThatStartsAPoolOfItsOwnKeepsToTheThreadsThatWereAskedFor) {
  for (const std::size_t asked : {1U, 5U}) {
    std::size_t inner = 0;
    os::parallel_for(1, [&](std::size_t) { inner = os::thread_count(100); }, asked);
    EXPECT_EQ(inner, asked);
  }
}

}  // namespace
}  // namespace hierax::os
