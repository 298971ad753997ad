#include <cstdint>
#include <exception>
#include <functional>
#include <iostream>
#include <limits>
#include <map>
#include <string>
#include <utility>

#include <CLI/CLI.hpp>

#include "app/trainer/commands.h"

namespace gomoku::trainer {
namespace {

constexpr const char* weightsHelp = "A weights file, built-in or untrained";
constexpr const char* ruleNames = "freestyle, standard, renju, caro or caro-long";

/// Adds an option whose value must be at least 1.
template <typename Number>
void addCount(CLI::App& command, const std::string& name, Number& value, const std::string& help) {
    const CLI::Range positive(std::int64_t{1}, std::numeric_limits<std::int64_t>::max(),
                              "POSITIVE");
    command.add_option(name, value, help)->check(positive);
}

/// Adds an option whose value must be from 0 to 1.
template <typename Number>
void addFraction(CLI::App& command, const std::string& name, Number& value,
                 const std::string& help) {
    command.add_option(name, value, help)->check(CLI::Range(0.0, 1.0));
}

/// Declares the commands and their options, and runs the one that was chosen.
class Commands {
public:
    Commands() {
        app_.allow_windows_style_options(false);  // A path may begin with a slash there too.
        app_.require_subcommand(0, 1);  // With one required, a mistyped name would not be reported.
        app_.set_version_flag("--version", GOMOKU_VERSION);
        app_.option_defaults()->always_capture_default();
        addSelfPlay();
        addSideLinesCommand();
        addFit();
        addMeasures();
        addPuzzles();
    }

    int run(int argc, char** argv) {
        try {
            app_.parse(argc, argv);
        } catch (const CLI::ParseError& error) {
            return app_.exit(error) == 0 ? 0 : 2;
        }
        if (app_.get_subcommands().empty()) {
            std::cerr << app_.help();
            return 2;
        }
        const Result<> done = actions_.at(app_.get_subcommands().front())();
        if (!done) std::cerr << "gomoku-train: " << done.error() << '\n';
        return done ? 0 : 1;
    }

private:
    CLI::App& add(const std::string& name, const std::string& description,
                  std::function<Result<>()> action) {
        CLI::App* command = app_.add_subcommand(name, description);
        actions_[command] = std::move(action);
        return *command;
    }

    void addSelfPlay() {
        CLI::App& command = add("selfplay", "Play games into a shard; run it again to resume",
                                [this] { return selfPlay(selfPlay_); });
        command.add_option("shard", selfPlay_.shard, "The file to add the games to")->required();
        command.add_option("--weights", selfPlay_.weights, weightsHelp);
        addCount(command, "--games", selfPlay_.games, "Games in all");
        addCount(command, "--nodes", selfPlay_.nodes, "Nodes a move");
        command.add_option("--seed", selfPlay_.seed, "Give each shard its own");
        addFraction(command, "--exploring", selfPlay_.exploringShare,
                    "The share of moves made on a whim; 0 for calibration");
        command
            .add_option("--lines", selfPlay_.lines,
                        "How many of the best moves get a score; 1 for calibration")
            ->check(CLI::Range(1, 16));
    }

    void addSideLinesCommand() {
        CLI::App& command =
            add("sidelines", "Search side lines of a shard's games; run it again to resume",
                [this] { return addSideLines(sideLines_); });
        command.add_option("shard", sideLines_.games, "The games to branch from")->required();
        command.add_option("--output", sideLines_.output, "The shard to add the side lines to")
            ->required();
        command.add_option("--weights", sideLines_.weights, weightsHelp);
        command.add_option("--each", sideLines_.linesPerGame, "Side lines of each game")
            ->check(CLI::Range(1, 1000));
        addCount(command, "--nodes", sideLines_.nodes, "Nodes a move");
        command.add_option("--seed", sideLines_.seed, "Give each shard its own");
    }

    void addFit() {
        CLI::App& command = add("fit", "Fit weights to shards; run it again to resume",
                                [this] { return fit(fit_); });
        training::FitSettings& settings = fit_.settings;
        command.add_option("shards", fit_.shards, "The games to learn from")->required();
        command.add_option("--output", fit_.output, "The weights file to write")->required();
        command.add_option("--from", fit_.start, "A weights file, or built-in, to go on from");
        addCount(command, "--epochs", settings.epochs, "Passes over the games");
        addFraction(command, "--rate", settings.rate, "The learning rate at the start");
        addFraction(command, "--result-share", settings.resultShare,
                    "How much results count beside scores");
        addFraction(command, "--hindsight", settings.hindsight,
                    "How much later scores count in a position's own");
        command.add_option("--seed", settings.seed,
                           "For the first weights and the order of the positions");
    }

    void addMeasures() {
        CLI::App& command = add("duel", "Play two sets of weights against each other",
                                [this] { return duel(duel_); });
        command.add_option("new", duel_.weights[Seat::First], "The weights whose score is given")
            ->required();
        command.add_option("old", duel_.weights[Seat::Second], weightsHelp);
        command.add_option("--rule", duel_.rule, ruleNames);
        addCount(command, "--games", duel_.games, "Games in all");
        addCount(command, "--nodes", duel_.nodes, "Nodes a move");
        command.add_option("--parallel", duel_.parallel, "Games played at once")
            ->check(CLI::Range(1, 256));
        command.add_option("--seed", duel_.seed, "For the openings");

        add("calibration", "Compare the chances in shards with their results",
            [this] { return calibration(files_); })
            .add_option("shards", files_, "Games that the weights have not learnt from")
            ->required();
    }

    void addPuzzles() {
        CLI::App& command =
            add("puzzles", "Mine puzzles from shards", [this] { return minePuzzles(mine_); });
        command.add_option("shards", mine_.shards, "The games to look in")->required();
        command.add_option("--output", mine_.output, "The SGF file to write")->required();
        command.add_option("--rule", mine_.rule, ruleNames);
        command.add_option("--each", mine_.perDifficulty, "Puzzles of each difficulty")
            ->check(CLI::Range(1, 100'000));
        command.add_flag("--defences", mine_.wantsDefences, "Mine defences instead of wins");
        command.add_option("--keep", mine_.kept, "Sets of puzzles to start from");

        CLI::App& starters = add("starters", "Mine easy puzzles from games between low levels",
                                 [this] { return mineStarters(starters_); });
        starters.add_option("--output", starters_.output, "The SGF file to write")->required();
        starters.add_option("--each", starters_.perMotif, "Puzzles of each theme")
            ->check(CLI::PositiveNumber);
        starters.add_option("--games", starters_.games, "Games to look in")
            ->check(CLI::PositiveNumber);

        add("prove", "Prove puzzles again", [this] { return provePuzzles(files_); })
            .add_option("files", files_, "SGF collections of puzzles")
            ->required();
    }

    CLI::App app_{"Trains the engine's network on its own games, and mines puzzles from them.",
                  "gomoku-train"};
    std::map<const CLI::App*, std::function<Result<>()>> actions_;
    SelfPlayOptions selfPlay_;
    SideLinesOptions sideLines_;
    FitOptions fit_;
    DuelOptions duel_;
    MineOptions mine_;
    StarterOptions starters_;
    std::vector<Path> files_;
};

}  // namespace
}  // namespace gomoku::trainer

int main(int argc, char** argv) try {
    return gomoku::trainer::Commands().run(argc, argv);
} catch (const std::exception& error) {
    std::cerr << "gomoku-train: " << error.what() << '\n';
    return 1;
}
