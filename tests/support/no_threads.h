#pragma once

#include <cstddef>

#ifdef __GLIBC__
#include <pthread.h>
#endif

namespace gomoku::test {

/// While it lives, no thread can be started, as each asks for a stack that no machine has.
class NoThreads {
public:
#ifdef __GLIBC__
    static constexpr bool isPossible = true;

    NoThreads() {
        pthread_getattr_default_np(&usual_);
        pthread_attr_t greedy;
        pthread_attr_init(&greedy);
        pthread_attr_setstacksize(&greedy, std::size_t{1} << 60U);
        pthread_setattr_default_np(&greedy);
        pthread_attr_destroy(&greedy);
    }
    ~NoThreads() {
        pthread_setattr_default_np(&usual_);
        pthread_attr_destroy(&usual_);
    }
    NoThreads(const NoThreads&) = delete;
    NoThreads& operator=(const NoThreads&) = delete;

private:
    pthread_attr_t usual_{};
#else
    static constexpr bool isPossible = false;
#endif
};

}  // namespace gomoku::test
