#pragma once

#include <gtest/gtest.h>

#ifdef GOMOKU_HAS_RAPIDCHECK
#include <rapidcheck/gtest.h>
#else
#include <cstdint>
#include <stdexcept>

// Every property here is a function of one seed, so without RapidCheck each is tried on the first
// hundred.
#define RC_GTEST_PROP(Suite, Name, parameters)                 \
    void check##Suite##Name parameters;                        \
    TEST(Suite, Name) {                                        \
        for (std::uint64_t seed = 0; seed < 100; ++seed)       \
            ASSERT_NO_THROW(check##Suite##Name(seed)) << seed; \
    }                                                          \
    void check##Suite##Name parameters

#define RC_ASSERT(condition) ((condition) ? void() : throw std::logic_error(#condition))
#endif
