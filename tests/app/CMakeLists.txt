gomoku_add_tests(control_tests main.cpp ../../app/pbrain/conversation.cpp ../../app/pbrain/inbox.cpp)
gomoku_add_folders(control_tests cli control pbrain trainer)
target_link_libraries(control_tests PRIVATE gomoku_terminal gomoku_trainer)
target_compile_definitions(control_tests PRIVATE GOMOKU_CLI="$<TARGET_FILE:gomoku-cli>")
add_dependencies(control_tests gomoku-cli)
target_precompile_headers(control_tests PRIVATE <QtCore>)
if(NOT CMAKE_CROSSCOMPILING)
    target_compile_definitions(control_tests PRIVATE GOMOKU_LUPDATE="$<TARGET_FILE:Qt6::lupdate>")
endif()
if(GOMOKU_SANITIZE MATCHES thread AND CMAKE_SYSTEM_NAME STREQUAL Linux)
    target_sources(control_tests PRIVATE thread_sanitizer.cpp)
endif()

gomoku_add_tests(window_tests main.cpp)
gomoku_add_folders(window_tests desktop render)
target_link_libraries(window_tests PRIVATE gomoku_desktop)
target_precompile_headers(window_tests PRIVATE <QtWidgets>)
target_compile_definitions(window_tests PRIVATE GOMOKU_PROGRAM="$<TARGET_FILE:gomoku>")
add_dependencies(window_tests gomoku)

foreach(tests control_tests window_tests)
    target_link_libraries(${tests} PRIVATE Boost::headers Qt6::Test)
    target_precompile_headers(${tests} PRIVATE <QTest> <gmock/gmock.h> <stop_token> <tl/expected.hpp>)
    target_compile_definitions(${tests} PRIVATE
        GOMOKU_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
        GOMOKU_MOCK_ENGINE="$<TARGET_FILE:mock-engine>"
        GOMOKU_PBRAIN="$<TARGET_FILE:pbrain-gomoku>")
    add_dependencies(${tests} mock-engine pbrain-gomoku)
endforeach()
