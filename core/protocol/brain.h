#pragma once

#include <functional>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

#include "core/engine/levels.h"
#include "core/protocol/brain_settings.h"
#include "core/protocol/wire.h"

namespace gomoku::protocol {

/// The engine's end of the Gomocup protocol: lines in, lines out. It does no input or output itself.
class Brain {
public:
    using Send = std::function<void(const std::string& line)>;

    Brain(Send send, int level, std::uint64_t seed);

    /// Acts on one line, thinking if it asks for a move. `stop` cuts the thinking short.
    void handle(std::string_view text, const std::stop_token& stop = {});

private:
    struct Stone {
        Point point;
        bool own = false;
    };
    /// The lines between BOARD and DONE.
    struct BoardInput {
        std::string keyword;
        std::vector<Stone> stones;
        std::optional<std::string> error;
    };

    void start(const Line& line);
    void handleInGame(const Line& line, const std::stop_token& stop);
    void readBoardLine(std::string_view text, const std::stop_token& stop);
    bool addStone(const std::string& text, bool own);
    void takeBack(const std::string& text);
    void showFouls();
    void playSwap2(const std::vector<Stone>& stones, const std::stop_token& stop);
    engine::Engine& engine();
    void move(const std::stop_token& stop, int lines = 0);
    [[nodiscard]] std::optional<Point> think(const Position& position, const std::stop_token& stop,
                                             int lines);
    void report(const engine::SearchResult& result) const;
    [[nodiscard]] std::optional<Point> pointIn(std::string_view text, std::size_t numbers) const;
    [[nodiscard]] Position position() const;

    Send send_;
    int level_;
    std::uint64_t seed_;
    BrainSettings settings_;
    std::optional<Size> size_;
    std::vector<Stone> stones_;
    bool ownTurn_ = true;
    std::optional<BoardInput> boardInput_;
    std::optional<engine::Engine> engine_;
    std::size_t engineHashBytes_ = 0;
};

}  // namespace gomoku::protocol
