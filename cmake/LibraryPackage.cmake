# Installs core/rules and core/game as the CMake package Gomoku, in the component "libraries".
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(headers "${CMAKE_INSTALL_INCLUDEDIR}/gomoku")
set(package "${CMAKE_INSTALL_LIBDIR}/cmake/Gomoku")

foreach(library rules game)
    add_library(Gomoku::${library} ALIAS gomoku_${library})
    set_target_properties(gomoku_${library} PROPERTIES EXPORT_NAME ${library})
    target_compile_features(gomoku_${library} PUBLIC cxx_std_20)
    install(TARGETS gomoku_${library} EXPORT GomokuTargets
        ARCHIVE COMPONENT libraries INCLUDES DESTINATION "${headers}")
    install(DIRECTORY core/${library} DESTINATION "${headers}/core" COMPONENT libraries
        FILES_MATCHING PATTERN "*.h")
endforeach()
install(EXPORT GomokuTargets NAMESPACE Gomoku:: DESTINATION "${package}" COMPONENT libraries)

set(config "${PROJECT_BINARY_DIR}/packed/GomokuConfig.cmake")
set(version "${PROJECT_BINARY_DIR}/packed/GomokuConfigVersion.cmake")
file(CONFIGURE OUTPUT "${config}" @ONLY CONTENT [[
include(CMakeFindDependencyMacro)
find_dependency(tl-expected)
include("${CMAKE_CURRENT_LIST_DIR}/GomokuTargets.cmake")
]])
write_basic_package_version_file("${version}" COMPATIBILITY SameMinorVersion)
install(FILES "${config}" "${version}" DESTINATION "${package}" COMPONENT libraries)
