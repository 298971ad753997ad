#pragma once

#include <fstream>
#include <sstream>
#include <string>

namespace gomoku::test {

/// The weights file of release 0.1.0.
inline std::string releasedWeightsFile() {
    std::ifstream file(GOMOKU_SOURCE_DIR "/tests/fixtures/0.1.0/training/network.bin",
                       std::ios::binary);
    std::ostringstream bytes;
    bytes << file.rdbuf();
    return bytes.str();
}

}  // namespace gomoku::test
