find_package(Iconv REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(pugixml REQUIRED)
find_package(ZLIB REQUIRED)
find_path(LZ4_INCLUDE_DIR lz4frame.h REQUIRED)
find_library(LZ4_LIBRARY lz4 REQUIRED)

add_library(gomoku_formats STATIC)
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
target_sources(gomoku_formats PRIVATE ${sources})
target_link_libraries(gomoku_formats
    PUBLIC gomoku_game
    PRIVATE Iconv::Iconv nlohmann_json::nlohmann_json pugixml ZLIB::ZLIB "${LZ4_LIBRARY}")
target_include_directories(gomoku_formats SYSTEM PRIVATE "${LZ4_INCLUDE_DIR}")
target_compile_definitions(gomoku_formats PRIVATE GOMOKU_VERSION="${PROJECT_VERSION}")
gomoku_optimise_lightly(gomoku_formats 2)
