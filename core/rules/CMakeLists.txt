add_library(gomoku_rules STATIC
    board.cpp foul.cpp named_opening.cpp opening_names.cpp opening_procedure.cpp opening_rule.cpp point.cpp
    position.cpp position_key.cpp rules.cpp symmetry.cpp twins.cpp win.cpp)
target_link_libraries(gomoku_rules PUBLIC tl::expected)
