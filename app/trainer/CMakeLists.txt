add_executable(gomoku-train commands.cpp main.cpp)
target_link_libraries(gomoku-train PRIVATE gomoku_training CLI11::CLI11)
gomoku_optimise_lightly(gomoku-train 0)
