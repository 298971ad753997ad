add_library(gomoku_training STATIC fit.cpp sample.cpp self_play.cpp shard.cpp table_model.cpp)
target_link_libraries(gomoku_training PUBLIC gomoku_match)
