add_library(gomoku_game STATIC
    branch.cpp clock.cpp containment.cpp edit_history.cpp game.cpp game_tree.cpp join_notes.cpp labels.cpp
    landmarks.cpp merge.cpp record.cpp record_changes.cpp take_back.cpp transform.cpp)
target_link_libraries(gomoku_game PUBLIC gomoku_rules)
