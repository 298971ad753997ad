add_library(gomoku_terminal STATIC
    board_text.cpp command_line.cpp console.cpp engine_commands.cpp match_command.cpp record_commands.cpp
    merge_command.cpp review_command.cpp terminal_game.cpp
    database_commands.cpp input_games.cpp journal.cpp match_journal.cpp output_file.cpp tune_command.cpp
    line_reader.cpp network_terminal.cpp pictures.cpp play_commands.cpp)
target_link_libraries(gomoku_terminal PUBLIC gomoku_control gomoku_print gomoku_render)
gomoku_optimise_lightly(gomoku_terminal 0)

add_executable(gomoku-cli main.cpp)
target_link_libraries(gomoku-cli PRIVATE gomoku_terminal)
gomoku_describe_program(gomoku-cli "Gomoku for the command line")
