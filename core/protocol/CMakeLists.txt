add_library(gomoku_protocol STATIC
    brain.cpp brain_board.cpp brain_settings.cpp message_reader.cpp search_message.cpp search_report.cpp
    swap2.cpp wire.cpp)
target_link_libraries(gomoku_protocol PUBLIC gomoku_engine)
target_compile_definitions(gomoku_protocol PRIVATE GOMOKU_VERSION="${PROJECT_VERSION}")
