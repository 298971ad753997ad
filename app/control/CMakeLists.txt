add_library(gomoku_control STATIC
    autosave.cpp error_words.cpp files.cpp game_controller.cpp game_options.cpp history.cpp json_file.cpp
    language.cpp player.cpp process_entrant.cpp scoreboard.cpp session.cpp session_state.cpp settings.cpp
    words.cpp worker.cpp)
set_target_properties(gomoku_control PROPERTIES AUTOMOC ON)
target_link_libraries(gomoku_control PUBLIC gomoku_formats gomoku_match gomoku_protocol Qt6::Core CLI11::CLI11)
gomoku_optimise_lightly(gomoku_control 1)

include(Translations)
gomoku_add_translations(gomoku_control)
