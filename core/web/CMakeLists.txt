find_package(BoostHeaders 1.81 REQUIRED GLOBAL)

add_library(gomoku_web STATIC)
gomoku_add_sources(gomoku_web)
target_link_libraries(gomoku_web PUBLIC tl::expected PRIVATE Boost::headers Threads::Threads)
if(WIN32)
    target_link_libraries(gomoku_web PRIVATE ws2_32 mswsock)
    target_compile_options(gomoku_web PRIVATE $<$<CXX_COMPILER_ID:MSVC>:/bigobj>)
endif()
# Beast takes minutes to optimise, and a game's few messages gain nothing from it.
gomoku_optimise_lightly(gomoku_web 0)
