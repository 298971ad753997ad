#include <exception>
#include <iostream>
#include <random>
#include <string>

#include <CLI/CLI.hpp>

#include "app/pbrain/protocol_loop.h"
#include "core/engine/levels.h"
#include "core/protocol/brain.h"

int main(int argc, char** argv) try {
    using namespace gomoku;
    CLI::App app("The Gomoku engine, speaking the Gomocup protocol.", "pbrain-gomoku");
    int level = engine::highestLevel;
    app.add_option("--level", level, "From 1 to 8, which is full strength")
        ->check(CLI::Range(engine::lowestLevel, engine::highestLevel));
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : 2;
    }

    std::cin.tie(nullptr);  // Only the searching thread may touch the output.
    const auto send = [](const std::string& line) { std::cout << line << '\n' << std::flush; };
    protocol::Brain brain(send, level, std::random_device{}());
    pbrain::runProtocolLoop(std::cin, brain);
    return 0;
} catch (const std::exception& error) {
    std::cout << "ERROR " << error.what() << '\n';
    return 1;
}
