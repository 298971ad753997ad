# Installs the libraries, builds the example of docs/library.md against them, and compares what it
# prints with what the page says.
set(folder "${BUILD}/tests/package")
file(REMOVE_RECURSE "${folder}")

function(run)
    execute_process(COMMAND ${ARGN} COMMAND_ERROR_IS_FATAL ANY)
endfunction()

file(READ "${SOURCE}/docs/library.md" page)
foreach(language cmake cpp text)
    string(REGEX MATCH "```${language}\n([^`]+)```" block "${page}")
    set(${language} "${CMAKE_MATCH_1}")
endforeach()
file(WRITE "${folder}/CMakeLists.txt" "${cmake}")
file(WRITE "${folder}/example.cpp" "${cpp}")

load_cache("${BUILD}" READ_WITH_PREFIX our_ CMAKE_CXX_COMPILER CMAKE_CXX_FLAGS tl-expected_DIR)
run("${CMAKE_COMMAND}" --install "${BUILD}" --config "${CONFIG}" --component libraries
    --prefix "${folder}/prefix")
run("${CMAKE_COMMAND}" -S "${folder}" -B "${folder}/build" "-DCMAKE_PREFIX_PATH=${folder}/prefix"
    "-DCMAKE_CXX_COMPILER=${our_CMAKE_CXX_COMPILER}" "-DCMAKE_CXX_FLAGS=${our_CMAKE_CXX_FLAGS}"
    "-Dtl-expected_DIR=${our_tl-expected_DIR}" "-DCMAKE_RUNTIME_OUTPUT_DIRECTORY=$<1:${folder}>")
run("${CMAKE_COMMAND}" --build "${folder}/build" --config "${CONFIG}")

execute_process(COMMAND "${folder}/example" OUTPUT_VARIABLE printed COMMAND_ERROR_IS_FATAL ANY)
if(NOT printed STREQUAL text)
    message(FATAL_ERROR "The example printed:\n${printed}The page says:\n${text}")
endif()
