find_package(SQLite3 3.35 REQUIRED)

add_library(gomoku_database STATIC)
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
target_sources(gomoku_database PRIVATE ${sources})
target_link_libraries(gomoku_database PUBLIC gomoku_formats PRIVATE SQLite::SQLite3)
gomoku_optimise_lightly(gomoku_database 2)
