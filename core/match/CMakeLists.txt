add_library(gomoku_match STATIC entrant.cpp match.cpp openings.cpp tally.cpp tuner.cpp)
target_link_libraries(gomoku_match PUBLIC gomoku_engine)
