add_library(gomoku_engine STATIC)
gomoku_add_sources(gomoku_engine)
target_link_libraries(gomoku_engine PUBLIC gomoku_rules Threads::Threads PRIVATE hwy::hwy)
gomoku_embed(gomoku_engine "${PROJECT_SOURCE_DIR}/resources/weights/network.bin" networkWeights)
# The first processors with AVX-512 lower their clock for it, which slows the whole search. So it is used
# only from Ice Lake and Zen 4 on, which Highway calls AVX3_DL.
target_compile_definitions(gomoku_engine PUBLIC HWY_WANT_AVX3_DL HWY_DISABLED_TARGETS=HWY_AVX3)
# Highway includes this file again for each instruction set.
set_source_files_properties(network/kernels.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
if(GOMOKU_SANITIZE)
    # Tests spend most of their time here. The checks make even an accessor too long for clang to inline.
    target_compile_options(gomoku_engine PRIVATE -O2 $<$<CXX_COMPILER_ID:Clang>:-mllvm=-inline-threshold=1500>)
    # With their scopes watched, vectors cannot stay in registers.
    set_source_files_properties(network/kernels.cpp PROPERTIES COMPILE_OPTIONS -fno-sanitize-address-use-after-scope)
endif()
