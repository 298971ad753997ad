#include <iostream>
#include <random>
#include <thread>

#include <CLI/CLI.hpp>

#include "app/pbrain/inbox.h"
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

    std::cin.tie(nullptr);  // Only the thinking thread may touch the output.
    pbrain::Inbox inbox;
    const std::jthread thinker([&] {
        protocol::Brain brain([](const std::string& line) { std::cout << line + '\n'
                                                                      << std::flush; }, level,
                              std::random_device{}());
        while (const auto item = inbox.take()) brain.handle(item->line, item->stop);
    });
    inbox.fillFrom(std::cin);
    return 0;
} catch (const std::exception& error) {
    std::cout << "ERROR " << error.what() << '\n';
    return 1;
}
