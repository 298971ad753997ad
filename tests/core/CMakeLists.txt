gomoku_add_tests(core_tests
    coach/puzzle_test.cpp coach/review_test.cpp coach/threats_test.cpp
    engine/levels_test.cpp engine/network_test.cpp engine/opening_play_test.cpp engine/search_board_test.cpp
    engine/search_test.cpp engine/solver_test.cpp
    formats/other_formats_test.cpp formats/sgf_test.cpp formats/typed_text_test.cpp
    game/clock_test.cpp game/game_test.cpp match/match_test.cpp protocol/brain_test.cpp protocol/wire_test.cpp
    rules/foul_test.cpp rules/opening_test.cpp rules/position_test.cpp rules/win_test.cpp
    training/training_test.cpp)
target_compile_definitions(core_tests PRIVATE GOMOKU_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(core_tests PRIVATE gomoku_formats gomoku_protocol gomoku_training hwy::hwy GTest::gtest_main)
target_precompile_headers(core_tests PRIVATE <gmock/gmock.h> <stop_token> <tl/expected.hpp>)
