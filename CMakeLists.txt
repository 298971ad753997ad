cmake_minimum_required(VERSION 3.24)
project(Gomoku VERSION 0.3.0 DESCRIPTION "Gomoku and Renju, to play and to study" LANGUAGES CXX)

option(GOMOKU_BUILD_APP "Build the programs that need Qt" ON)
find_package(GTest QUIET)
find_package(rapidcheck QUIET)
include(CMakeDependentOption)
cmake_dependent_option(GOMOKU_BUILD_TESTS "Build the tests" ON GTest_FOUND OFF)
option(GOMOKU_BUILD_BENCHMARKS "Build the benchmarks" OFF)
option(GOMOKU_BUILD_FUZZERS "Build the libFuzzer targets (needs clang)" OFF)
option(GOMOKU_WARNINGS_AS_ERRORS "Fail the build on any compiler warning" OFF)
set(GOMOKU_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

list(APPEND CMAKE_MODULE_PATH "${PROJECT_SOURCE_DIR}/cmake")
include(BuildSettings)
include(EmbedFile)
include(WindowsProgram)

add_subdirectory(core)
add_subdirectory(app)

enable_testing()
add_subdirectory(tests)

include(LibraryPackage)
include(Packaging)
