# gomoku_embed(target file function): builds a file into a target that has no Qt resources.
# The generated header "embedded/<function>.h" declares, in gomoku::embedded:
#   std::string_view <function>()   the file's bytes
#   <function>Size, <function>Start  their number and the first few, for checks while compiling
function(gomoku_embed target file function)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${file}")
    set(folder "${CMAKE_CURRENT_BINARY_DIR}/embedded")
    file(SIZE "${file}" size)
    file(READ "${file}" start LIMIT 32 HEX)
    string(REGEX REPLACE "(..)" "\\\\x\\1" start "${start}")
    file(CONFIGURE OUTPUT "${folder}/${function}.h" @ONLY CONTENT [[
#pragma once
#include <string_view>
namespace gomoku::embedded {
inline constexpr std::size_t @function@Size = @size@;
inline constexpr std::string_view @function@Start = "@start@";
std::string_view @function@();
}
]])

    # Eight bytes to a number compile many times faster than one, and no compiler limits their count.
    file(READ "${file}" words HEX)
    math(EXPR padding "8 - ${size} % 8")
    string(REPEAT "00" ${padding} zeros)
    string(REGEX REPLACE "(..)(..)(..)(..)(..)(..)(..)(..)" "0x\\8\\7\\6\\5\\4\\3\\2\\1,\n" words "${words}${zeros}")
    file(CONFIGURE OUTPUT "${folder}/${function}.cpp" @ONLY CONTENT [[
#include "@function@.h"
#include <bit>
#include <cstdint>
static_assert(std::endian::native == std::endian::little);
std::string_view gomoku::embedded::@function@() {
    static const std::uint64_t words[] = {@words@};
    return {reinterpret_cast<const char*>(words), @function@Size};
}
]])
    target_sources(${target} PRIVATE "${folder}/${function}.cpp")
    target_include_directories(${target} PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
    set_source_files_properties("${folder}/${function}.cpp" PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()
