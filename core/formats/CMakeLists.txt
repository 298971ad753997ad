find_package(Iconv REQUIRED)
find_package(pugixml REQUIRED)
find_package(ZLIB REQUIRED)
find_path(LZ4_INCLUDE_DIR lz4frame.h REQUIRED)
find_library(LZ4_LIBRARY lz4 REQUIRED)

add_library(gomoku_formats STATIC
    catalogue.cpp renlib_writer.cpp source.cpp
    contest.cpp encoding.cpp gzip.cpp move_list.cpp opening_list.cpp playok.cpp pos.cpp psq.cpp read.cpp
    reading.cpp renlib.cpp rif.cpp sgf_reader.cpp sgf_syntax.cpp sgf_writer.cpp text.cpp write.cpp)
target_link_libraries(gomoku_formats PUBLIC gomoku_game PRIVATE Iconv::Iconv pugixml ZLIB::ZLIB "${LZ4_LIBRARY}")
target_include_directories(gomoku_formats SYSTEM PRIVATE "${LZ4_INCLUDE_DIR}")
set_target_properties(gomoku_formats PROPERTIES UNITY_BUILD OFF)
