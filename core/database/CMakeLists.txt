find_package(SQLite3 3.35 REQUIRED)
if(NOT TARGET SQLite3::SQLite3)  # Its name since CMake 4.3.
    add_library(SQLite3::SQLite3 ALIAS SQLite::SQLite3)
endif()

add_library(gomoku_database STATIC)
gomoku_add_sources(gomoku_database)
target_link_libraries(gomoku_database PUBLIC gomoku_formats PRIVATE SQLite3::SQLite3)
gomoku_optimise_lightly(gomoku_database 2)
