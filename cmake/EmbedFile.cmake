# gomoku_embed(target file function): builds a file into a target that has no Qt resources.
# The generated source defines `std::string_view gomoku::embedded::<function>()`.
function(gomoku_embed target file function)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${file}")
    file(READ "${file}" bytes HEX)
    string(REGEX REPLACE "(..)" "0x\\1," bytes "${bytes}")
    set(source "${CMAKE_CURRENT_BINARY_DIR}/embedded_${function}.cpp")
    file(CONFIGURE OUTPUT "${source}" @ONLY CONTENT [[
#include <string_view>
namespace gomoku::embedded {
std::string_view @function@() {
    static const unsigned char bytes[] = {@bytes@ 0};
    return {reinterpret_cast<const char*>(bytes), sizeof bytes - 1};
}
}
]])
    target_sources(${target} PRIVATE "${source}")
endfunction()
