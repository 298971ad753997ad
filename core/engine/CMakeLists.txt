add_library(gomoku_engine STATIC
    bench.cpp casual_player.cpp engine.cpp hash_table.cpp levels.cpp move_picker.cpp search_board.cpp
    searcher.cpp searcher_root.cpp shape_table.cpp solver.cpp tactics.cpp threat.cpp vcf_search.cpp
    vct_search.cpp weights.cpp)
target_link_libraries(gomoku_engine PUBLIC gomoku_rules Threads::Threads)
gomoku_embed(gomoku_engine "${PROJECT_SOURCE_DIR}/resources/weights/tables.bin" weightTables)
