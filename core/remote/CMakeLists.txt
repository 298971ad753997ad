find_package(nlohmann_json REQUIRED)

add_library(gomoku_remote STATIC)
gomoku_add_sources(gomoku_remote)
target_link_libraries(gomoku_remote PUBLIC gomoku_game PRIVATE nlohmann_json::nlohmann_json)
gomoku_optimise_lightly(gomoku_remote g)
