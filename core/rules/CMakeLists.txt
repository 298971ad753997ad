add_library(gomoku_rules STATIC)
gomoku_add_sources(gomoku_rules)
target_link_libraries(gomoku_rules PUBLIC tl::expected)
