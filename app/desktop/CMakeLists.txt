add_library(gomoku_desktop STATIC
    board/board_accessible.cpp board/board_presenter.cpp board/board_view.cpp board/bubble.cpp
    board/falling_stones.cpp board/point_entry.cpp
    coach/analysis_card.cpp coach/chance_graph.cpp coach/coach.cpp coach/line_player.cpp coach/review_panel.cpp
    commands/command_set.cpp commands/edit_commands.cpp commands/engine_commands.cpp commands/export_commands.cpp
    commands/file_commands.cpp commands/game_commands.cpp commands/help_commands.cpp commands/menus.cpp
    commands/setting_commands.cpp commands/tool_row.cpp commands/view_commands.cpp
    dialogs/club_settings.cpp dialogs/engine_list_dialog.cpp dialogs/engine_log_window.cpp dialogs/form_parts.cpp
    dialogs/game_info_dialog.cpp dialogs/game_list_dialog.cpp dialogs/help_dialog.cpp dialogs/history_dialog.cpp
    dialogs/match_window.cpp dialogs/new_game_dialog.cpp dialogs/player_box.cpp dialogs/questions.cpp
    dialogs/shortcuts_dialog.cpp
    look/choice_card.cpp look/click_sound.cpp look/icons.cpp look/theme.cpp look/widgets.cpp
    panels/comment_box.cpp panels/decision_card.cpp panels/move_list.cpp panels/notice_card.cpp
    panels/player_card.cpp panels/record_card.cpp panels/side_panel.cpp panels/status_card.cpp
    panels/variation_tree.cpp
    practice/practice_page.cpp practice/puzzle_panel.cpp
    main_window.cpp pages.cpp)
set_target_properties(gomoku_desktop PROPERTIES AUTOMOC ON)
target_link_libraries(gomoku_desktop PUBLIC gomoku_control gomoku_render Qt6::Widgets)
target_precompile_headers(gomoku_desktop PRIVATE <QtWidgets> <stop_token> <tl/expected.hpp>)
gomoku_optimise_lightly(gomoku_desktop 1)

if(TARGET Qt6::Multimedia)
    target_link_libraries(gomoku_desktop PRIVATE Qt6::Multimedia)
    set_source_files_properties(look/click_sound.cpp PROPERTIES
        COMPILE_DEFINITIONS GOMOKU_HAS_SOUND SKIP_PRECOMPILE_HEADERS ON)
endif()

set(resources "${PROJECT_SOURCE_DIR}/resources")
file(GLOB icons CONFIGURE_DEPENDS "${resources}/icons/*.svg")
qt_add_resources(gomoku_desktop look PREFIX / BASE "${resources}"
    FILES ${icons} "${resources}/sounds/stone.wav" "${resources}/style.qss")

add_executable(gomoku WIN32 main.cpp)
target_link_libraries(gomoku PRIVATE gomoku_desktop)
gomoku_optimise_lightly(gomoku 0)
