add_library(gomoku_control STATIC
    autosave.cpp computer.cpp error_words.cpp files.cpp game_clock.cpp game_controller.cpp game_options.cpp
    history.cpp json_file.cpp language.cpp match_runner.cpp match_setup.cpp opening_words.cpp platform.cpp
    player.cpp scoreboard.cpp session.cpp session_state.cpp settings.cpp words.cpp worker.cpp
    coaching/analyser.cpp coaching/coach_words.cpp coaching/game_reviewer.cpp coaching/loss_watch.cpp
    coaching/puzzle_book.cpp coaching/puzzle_trainer.cpp
    engines/engine_log.cpp engines/engine_process.cpp engines/engine_program.cpp engines/process_analyst.cpp
    engines/process_entrant.cpp)
set_target_properties(gomoku_control PROPERTIES AUTOMOC ON)
target_link_libraries(gomoku_control PUBLIC
    gomoku_coach gomoku_formats gomoku_match gomoku_protocol Qt6::Core CLI11::CLI11)
target_precompile_headers(gomoku_control PRIVATE <QtCore> <stop_token> <tl/expected.hpp>)
gomoku_optimise_lightly(gomoku_control 1)

set(resources "${PROJECT_SOURCE_DIR}/resources")
file(GLOB puzzles CONFIGURE_DEPENDS "${resources}/puzzles/*.sgf")
qt_add_resources(gomoku_control puzzles PREFIX / BASE "${resources}" FILES ${puzzles})

include(Translations)
gomoku_add_translations(gomoku_control)
