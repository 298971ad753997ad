#pragma once

#include <QCoreApplication>

#include "app/cli/output_file.h"
#include "app/control/game/current_game.h"
#include "app/control/network/place.h"

namespace gomoku::cli {

struct PlayOptions {
    std::string name;
    std::string link;
    bool resumes = false;
};

/// `play` and `join`. Each gives the exit status.
class PlayCommands {
    Q_DECLARE_TR_FUNCTIONS(PlayCommands)

public:
    PlayCommands(const Console& console, PlayOptions options, const Output& output)
        : console_(console), options_(std::move(options)), file_(console, output) {}

    [[nodiscard]] int play(GameSetup setup, std::chrono::milliseconds thinkingTime,
                           const HostPlace& place);
    [[nodiscard]] int join();

private:
    [[nodiscard]] int host(const GameSetup& setup, std::chrono::milliseconds thinkingTime,
                           const HostPlace& place);
    /// Calls `play`, and writes the game after each move, so that an interruption loses none.
    [[nodiscard]] int keepWhile(const GameController& controller, const std::function<int()>& play);

    const Console& console_;
    PlayOptions options_;
    OutputFile file_;
};

}  // namespace gomoku::cli
