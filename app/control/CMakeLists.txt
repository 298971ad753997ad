add_library(gomoku_control STATIC
    computer.cpp game_clock.cpp game_controller.cpp game_options.cpp game_setup.cpp platform.cpp player.cpp
    worker.cpp
    coaching/analyser.cpp coaching/game_reviewer.cpp coaching/loss_watch.cpp coaching/mistake_collector.cpp
    coaching/puzzle_book.cpp coaching/puzzle_trainer.cpp
    engines/engine_log.cpp engines/engine_process.cpp engines/engine_program.cpp engines/match_runner.cpp
    engines/match_setup.cpp engines/process_analyst.cpp engines/process_entrant.cpp
    storage/autosave.cpp storage/files.cpp storage/history.cpp storage/json_file.cpp storage/record_reader.cpp
    storage/score_keeper.cpp storage/scoreboard.cpp storage/session.cpp storage/session_state.cpp
    storage/settings.cpp storage/source.cpp
    wording/coach_words.cpp wording/error_words.cpp wording/language.cpp wording/opening_words.cpp
    wording/words.cpp)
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
