if(GOMOKU_BUILD_APP AND (GOMOKU_BUILD_TESTS OR GOMOKU_BUILD_BENCHMARKS))
    add_library(gomoku_test_support STATIC support/await.cpp)
    target_link_libraries(gomoku_test_support PUBLIC Boost::headers Qt6::Test)
    gomoku_optimise_lightly(gomoku_test_support 0)
endif()

if(GOMOKU_BUILD_TESTS)
    include(GoogleTest)

    # gomoku_add_tests(folder [UNITS count] LINK library...)
    # Makes the program <folder>_tests of a folder here. Its label is a path such as core/rules.
    function(gomoku_add_tests folder)
        cmake_parse_arguments(PARSE_ARGV 1 arg "" "" LINK)
        set(target ${folder}_tests)
        add_executable(${target})
        gomoku_add_sources(${target} FOLDER ${folder} ${arg_UNPARSED_ARGUMENTS})
        target_link_libraries(${target} PRIVATE ${arg_LINK} GTest::gmock)
        target_compile_definitions(${target} PRIVATE GOMOKU_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
        if(rapidcheck_FOUND)
            target_link_libraries(${target} PRIVATE rapidcheck)
            target_compile_definitions(${target} PRIVATE GOMOKU_HAS_RAPIDCHECK)
        endif()
        gomoku_describe_program(${target} Tests)
        set_target_properties(${target} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")
        # Tests are mostly macros, which are slow to optimise and gain nothing from it.
        gomoku_optimise_lightly(${target} 0)
        cmake_path(GET CMAKE_CURRENT_SOURCE_DIR FILENAME layer)
        gtest_discover_tests(${target} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES
            PROPERTIES LABELS ${layer}/${folder} TIMEOUT 900)
    endfunction()

    add_subdirectory(core)
    if(GOMOKU_BUILD_APP)
        add_subdirectory(mock_engine)
    endif()
    add_subdirectory(app)

    if(NOT CMAKE_CROSSCOMPILING AND NOT GOMOKU_SANITIZE)
        add_test(NAME Package.TheExampleInTheDocsBuildsAgainstTheInstalledLibraries
            COMMAND "${CMAKE_COMMAND}" "-DSOURCE=${PROJECT_SOURCE_DIR}" "-DBUILD=${PROJECT_BINARY_DIR}"
                    -DCONFIG=$<CONFIG> -P "${CMAKE_CURRENT_SOURCE_DIR}/package_test.cmake")
        set_tests_properties(Package.TheExampleInTheDocsBuildsAgainstTheInstalledLibraries
            PROPERTIES LABELS package)
    endif()
    if(UNIX AND NOT GOMOKU_SANITIZE)
        add_test(NAME Setup.InstallsEachSystemsPackagesUnlessItIsTooOld
            COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/setup_test")
        set_tests_properties(Setup.InstallsEachSystemsPackagesUnlessItIsTooOld PROPERTIES LABELS scripts)
    endif()
endif()

if(GOMOKU_BUILD_BENCHMARKS AND GOMOKU_BUILD_APP)
    add_subdirectory(benchmarks)
endif()
add_subdirectory(fuzz)
