# What `cmake --install` copies, and the Debian package that `cpack` makes of it.
include(GNUInstallDirs)

set(programs pbrain-gomoku gomoku-train)
if(GOMOKU_BUILD_APP)
    list(APPEND programs gomoku gomoku-cli)
endif()
install(TARGETS ${programs})

# Manual pages and change logs are expected to be compressed.
function(gomoku_install_compressed source name destination)
    find_program(GZIP_PROGRAM gzip REQUIRED)
    set(packed "${PROJECT_BINARY_DIR}/packed/${name}.gz")
    file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/packed")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${source}")
    execute_process(COMMAND "${GZIP_PROGRAM}" -9 -n -c "${source}" OUTPUT_FILE "${packed}" COMMAND_ERROR_IS_FATAL ANY)
    install(FILES "${packed}" DESTINATION "${destination}")
endfunction()

set(documents "${CMAKE_INSTALL_DATAROOTDIR}/doc/gomoku")
install(FILES LICENSE DESTINATION "${documents}" RENAME copyright)
install(FILES README.md DESTINATION "${documents}")
install(DIRECTORY docs DESTINATION "${documents}")

if(NOT UNIX OR APPLE)
    return()
endif()

foreach(program IN LISTS programs)
    gomoku_install_compressed("${PROJECT_SOURCE_DIR}/resources/manual/${program}.6" ${program}.6 "${CMAKE_INSTALL_MANDIR}/man6")
endforeach()

if(NOT GOMOKU_BUILD_APP)
    return()
endif()

set(id games.gomoku.Gomoku)
install(FILES resources/desktop/${id}.desktop DESTINATION "${CMAKE_INSTALL_DATAROOTDIR}/applications")
install(FILES resources/desktop/${id}.metainfo.xml DESTINATION "${CMAKE_INSTALL_DATAROOTDIR}/metainfo")
install(FILES resources/desktop/${id}.xml DESTINATION "${CMAKE_INSTALL_DATAROOTDIR}/mime/packages")
install(FILES resources/icons/gomoku.svg DESTINATION "${CMAKE_INSTALL_DATAROOTDIR}/icons/hicolor/scalable/apps" RENAME ${id}.svg)

set(CPACK_PACKAGE_CONTACT "The Gomoku authors <authors@gomoku.invalid>" CACHE STRING "The package's maintainer")
string(TIMESTAMP today "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE "${PROJECT_BINARY_DIR}/packed/changelog"
    "gomoku (${PROJECT_VERSION}) unstable; urgency=medium\n\n  * Version ${PROJECT_VERSION}.\n\n -- ${CPACK_PACKAGE_CONTACT}  ${today}\n")
execute_process(COMMAND "${GZIP_PROGRAM}" -9 -n -f "${PROJECT_BINARY_DIR}/packed/changelog" COMMAND_ERROR_IS_FATAL ANY)
install(FILES "${PROJECT_BINARY_DIR}/packed/changelog.gz" DESTINATION "${documents}")

set(CPACK_GENERATOR DEB)
# Everything but the component "libraries".
set(CPACK_INSTALL_CMAKE_PROJECTS "${PROJECT_BINARY_DIR};Gomoku;Unspecified;/")
set(CPACK_PACKAGE_NAME gomoku)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "five in a row and Renju, to play and to study")
set(CPACK_PACKAGE_DESCRIPTION
    "Play against a friend or eight computer levels, review your games, follow\na course, and study the records of other programs. In Chinese and English.")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION misc)  # "games" is for packages that put their programs in /usr/games.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded at run time, and so cannot be told from the programs.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-translations-l10n, fonts-noto-cjk | fonts-wqy-microhei")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS qt6-wayland)
include(CPack)
