add_library(gomoku_coach STATIC defences.cpp puzzle.cpp review.cpp threats.cpp verdict.cpp)
target_link_libraries(gomoku_coach PUBLIC gomoku_engine gomoku_game)
