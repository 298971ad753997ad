find_package(nlohmann_json REQUIRED)
find_package(pugixml REQUIRED)
find_package(ZLIB REQUIRED)
find_package(lz4 MODULE REQUIRED)

add_library(gomoku_formats STATIC)
gomoku_add_sources(gomoku_formats)
target_link_libraries(gomoku_formats
    PUBLIC gomoku_game
    PRIVATE nlohmann_json::nlohmann_json pugixml::pugixml ZLIB::ZLIB lz4::lz4)
if(NOT WIN32)
    find_package(Iconv REQUIRED)
    target_link_libraries(gomoku_formats PRIVATE Iconv::Iconv)
endif()
target_compile_definitions(gomoku_formats PRIVATE GOMOKU_VERSION="${PROJECT_VERSION}")
gomoku_optimise_lightly(gomoku_formats 2)
