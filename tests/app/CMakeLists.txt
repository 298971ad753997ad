find_package(Qt6 REQUIRED COMPONENTS Test)

gomoku_add_tests(app_tests
    main.cpp
    cli/commands_test.cpp
    control/controller_test.cpp control/engines_test.cpp control/fixtures_test.cpp control/session_test.cpp
    control/translations_test.cpp
    desktop/accessibility_test.cpp desktop/club_window_test.cpp desktop/coach_window_test.cpp
    desktop/files_window_test.cpp desktop/play_window_test.cpp desktop/random_user_test.cpp
    desktop/study_window_test.cpp
    pbrain/inbox_test.cpp render/render_test.cpp ../../app/pbrain/inbox.cpp)
target_link_libraries(app_tests PRIVATE gomoku_desktop gomoku_terminal Qt6::Test)
target_precompile_headers(app_tests PRIVATE <QtWidgets> <QTest> <gmock/gmock.h> <stop_token> <tl/expected.hpp>)
target_compile_definitions(app_tests PRIVATE
    GOMOKU_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
    GOMOKU_LUPDATE="$<TARGET_FILE:Qt6::lupdate>"
    GOMOKU_PBRAIN="$<TARGET_FILE:pbrain-gomoku>")
add_dependencies(app_tests pbrain-gomoku)
