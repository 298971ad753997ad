add_library(gomoku_render STATIC)
gomoku_add_sources(gomoku_render)
target_link_libraries(gomoku_render PUBLIC gomoku_game Qt6::Gui PRIVATE Qt6::Svg)
gomoku_optimise_lightly(gomoku_render 1)
