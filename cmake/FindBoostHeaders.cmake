# Defines Boost::headers. Boost's own package file is missing where only its headers are installed.
find_package(Boost ${BoostHeaders_FIND_VERSION} CONFIG QUIET GLOBAL)
if(Boost_FOUND)
    set(BoostHeaders_FOUND TRUE)
    return()
endif()

find_path(BoostHeaders_INCLUDE_DIR boost/beast.hpp)
if(BoostHeaders_INCLUDE_DIR)
    file(STRINGS "${BoostHeaders_INCLUDE_DIR}/boost/version.hpp" line REGEX "define BOOST_LIB_VERSION")
    string(REGEX REPLACE ".*\"([0-9]+)_([0-9]+).*" "\\1.\\2" BoostHeaders_VERSION "${line}")
endif()

include(FindPackageHandleStandardArgs)
find_package_handle_standard_args(BoostHeaders
    REQUIRED_VARS BoostHeaders_INCLUDE_DIR VERSION_VAR BoostHeaders_VERSION)
if(BoostHeaders_FOUND AND NOT TARGET Boost::headers)
    add_library(Boost::headers INTERFACE IMPORTED GLOBAL)
    target_include_directories(Boost::headers INTERFACE "${BoostHeaders_INCLUDE_DIR}")
endif()
