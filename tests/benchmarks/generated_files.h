#pragma once

#include <string>

#include "core/engine/random.h"

namespace gomoku::test {

/// A RenLib library of about `nodes` moves: lines of 22 moves that fork at each of their first
/// seven.
inline std::string generatedLibrary(std::size_t nodes) {
    constexpr int forkDepths = 7;
    constexpr int depths = 22;
    constexpr int ways = 10;
    std::string bytes = std::string("\xFFRenLib\xFF\x03") + '\0' + std::string(10, '\xFF');
    const std::size_t end = bytes.size() + 2 * nodes;
    const auto addChildren = [&](const auto& self, int depth) -> void {
        // Each depth has ten points of its own, so no line repeats one.
        for (int way = 0; way < ways; ++way) {
            const int index = depth * ways + way;
            const std::size_t flags = bytes.size() + 1;
            bytes += static_cast<char>(index / 15 * 16 + index % 15 + 1);
            bytes += depth + 1 == depths ? '\x40' : '\0';
            if (depth + 1 < depths) self(self, depth + 1);
            if (depth >= forkDepths || way + 1 == ways || bytes.size() >= end) return;
            bytes[flags] = static_cast<char>(bytes[flags] | '\x80');
        }
    };
    addChildren(addChildren, 0);
    return bytes;
}

/// A RenjuNet database of `games` games of 40 moves among 5,000 players.
inline std::string generatedDatabase(int games) {
    constexpr int players = 5000;
    std::string xml = R"(<database><rules><rule id="1" name="RIF"/></rules><players>)";
    for (int id = 0; id < players; ++id) {
        xml += "<player id=\"" + std::to_string(id) + R"(" name="Player" surname="Number )" +
               std::to_string(id) + "\"/>\n";
    }
    xml += R"(</players><tournaments><tournament id="1" name="A generated tournament"/>)"
           "</tournaments><games>";
    engine::Random random(1);
    for (int id = 0; id < games; ++id) {
        xml += R"(<game tournament="1" round="1" rule="1" bresult="1" black=")" +
               std::to_string(id % players) + "\" white=\"" +
               std::to_string(random.between(0, players - 1)) + "\"><move>";
        for (int move = 0; move < 40; ++move) {
            xml += static_cast<char>('a' + random.between(0, 14)) +
                   std::to_string(random.between(1, 15)) + ' ';
        }
        xml += "</move></game>\n";
    }
    return xml + "</games></database>";
}

}  // namespace gomoku::test
