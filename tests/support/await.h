#pragma once

#include <chrono>
#include <functional>
#include <source_location>
#include <string>

namespace gomoku::test {

/// A helper that waits takes one of these as a default argument, so that a failure names the
/// test's line and not its own.
using Here = std::source_location;

/// Runs the event loop until `isMet` holds. Otherwise it throws an error that names `where` and
/// `what`.
///
/// Only time in which the program has nothing to do counts against `patience`, so a slow or busy
/// machine cannot make a wait fail. That can be told only on Linux. Elsewhere, and where a job
/// never ends, the wait fails after some minutes.
void await(const std::string& what, const std::function<bool()>& isMet,
           Here where = Here::current(),
           std::chrono::milliseconds patience = std::chrono::seconds(8));

}  // namespace gomoku::test

/// Waits until an expression is true.
#define AWAIT(...) \
    ::gomoku::test::await(#__VA_ARGS__, [&] { return static_cast<bool>(__VA_ARGS__); })
