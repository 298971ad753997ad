find_package(CLI11 REQUIRED GLOBAL)

add_subdirectory(pbrain)

add_compile_definitions(GOMOKU_VERSION="${PROJECT_VERSION}")
add_subdirectory(trainer)

if(GOMOKU_BUILD_APP)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Core Network WebSockets Gui Svg Widgets PrintSupport LinguistTools GLOBAL)
    find_package(Qt6 QUIET OPTIONAL_COMPONENTS Multimedia Test GLOBAL)
    add_compile_definitions(QT_NO_CAST_TO_ASCII)

    add_subdirectory(control)
    add_subdirectory(render)
    add_subdirectory(pictures)
    add_subdirectory(print)
    add_subdirectory(cli)
    add_subdirectory(desktop)
    add_subdirectory(picture_trainer)
endif()
