#include <iostream>

#include <CLI/CLI.hpp>

#include "app/trainer/commands.h"

int main(int argc, char** argv) try {
    using namespace gomoku::trainer;
    CLI::App app("Fits the engine's tables to its own games.", "gomoku-train");
    app.require_subcommand(1);
    app.option_defaults()->always_capture_default();

    SelfPlayJob selfPlayJob;
    CLI::App* selfPlayCommand =
        app.add_subcommand("selfplay", "Play games into a shard; run it again to resume");
    selfPlayCommand->add_option("shard", selfPlayJob.shard, "The file to add the games to")->required();
    selfPlayCommand->add_option("--weights", selfPlayJob.weights, "A weights file, built-in or untrained");
    selfPlayCommand->add_option("--games", selfPlayJob.games, "Games in all")->check(CLI::PositiveNumber);
    selfPlayCommand->add_option("--nodes", selfPlayJob.nodes, "Nodes a move")->check(CLI::PositiveNumber);
    selfPlayCommand->add_option("--seed", selfPlayJob.seed, "Give each shard its own");

    FitJob fitJob;
    CLI::App* fitCommand = app.add_subcommand("fit", "Fit weights to shards");
    fitCommand->add_option("shards", fitJob.shards, "The games to learn from")->required();
    fitCommand->add_option("--output", fitJob.output, "The weights file to write")->required();
    fitCommand->add_option("--epochs", fitJob.settings.epochs, "Passes over the games")
        ->check(CLI::PositiveNumber);
    fitCommand
        ->add_option("--result-share", fitJob.settings.resultShare, "How much results count beside scores")
        ->check(CLI::Range(0.0, 1.0));
    fitCommand->add_option("--seed", fitJob.settings.seed, "For the order of the positions");

    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : 2;
    }
    const Status status = *selfPlayCommand ? selfPlay(selfPlayJob) : fit(fitJob);
    if (!status) std::cerr << "gomoku-train: " << status.error() << '\n';
    return status ? 0 : 1;
} catch (const std::exception& error) {
    std::cerr << "gomoku-train: " << error.what() << '\n';
    return 1;
}
