add_library(gomoku_trainer STATIC)
gomoku_add_sources(gomoku_trainer)
target_link_libraries(gomoku_trainer PUBLIC gomoku_formats gomoku_training)
gomoku_optimise_lightly(gomoku_trainer 0)

add_executable(gomoku-train main.cpp)
target_link_libraries(gomoku-train PRIVATE gomoku_trainer CLI11::CLI11)
gomoku_optimise_lightly(gomoku-train 0)
gomoku_describe_program(gomoku-train "The trainer of the Gomoku engine" STANDALONE)
