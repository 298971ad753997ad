add_library(gomoku_protocol STATIC)
gomoku_add_sources(gomoku_protocol)
target_link_libraries(gomoku_protocol PUBLIC gomoku_engine)
target_compile_definitions(gomoku_protocol PRIVATE GOMOKU_VERSION="${PROJECT_VERSION}")
