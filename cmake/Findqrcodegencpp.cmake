# Defines qrcodegencpp::qrcodegencpp. The header is in qrcodegen/ on Debian, in qrcodegencpp/ on
# Arch and in no folder with vcpkg, which also renames the library.
find_path(qrcodegencpp_INCLUDE_DIR qrcodegen.hpp PATH_SUFFIXES qrcodegencpp qrcodegen)
find_library(qrcodegencpp_LIBRARY NAMES qrcodegencpp nayuki-qr-code-generator)

include(FindPackageHandleStandardArgs)
find_package_handle_standard_args(qrcodegencpp REQUIRED_VARS qrcodegencpp_LIBRARY qrcodegencpp_INCLUDE_DIR)
if(qrcodegencpp_FOUND AND NOT TARGET qrcodegencpp::qrcodegencpp)
    add_library(qrcodegencpp::qrcodegencpp UNKNOWN IMPORTED)
    set_target_properties(qrcodegencpp::qrcodegencpp PROPERTIES
        IMPORTED_LOCATION "${qrcodegencpp_LIBRARY}" INTERFACE_INCLUDE_DIRECTORIES "${qrcodegencpp_INCLUDE_DIR}")
endif()
