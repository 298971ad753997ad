add_library(gomoku_pbrain STATIC)
gomoku_add_sources(gomoku_pbrain)
target_link_libraries(gomoku_pbrain PUBLIC gomoku_protocol)
gomoku_optimise_lightly(gomoku_pbrain 0)

add_executable(pbrain-gomoku main.cpp)
target_link_libraries(pbrain-gomoku PRIVATE gomoku_pbrain CLI11::CLI11)
gomoku_optimise_lightly(pbrain-gomoku 0)
gomoku_describe_program(pbrain-gomoku "The Gomoku engine" STANDALONE)
