find_package(nlohmann_json REQUIRED)

add_library(gomoku_course STATIC)
gomoku_add_sources(gomoku_course)
target_link_libraries(gomoku_course PUBLIC gomoku_coach PRIVATE nlohmann_json::nlohmann_json)
gomoku_optimise_lightly(gomoku_course g)
