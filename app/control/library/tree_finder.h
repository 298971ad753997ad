#pragma once

#include "app/control/game/current_game.h"
#include "core/game/navigation.h"

namespace gomoku {

/// Whether a node's comment has `text` in it, whatever the case and the width of its letters. Every
/// comment has the empty text.
[[nodiscard]] NodeTest commentContaining(const QString& text);

/// Takes the cursor to the next place of some kind, which it looks for off the GUI thread.
class TreeFinder : public QObject {
    Q_OBJECT

public:
    enum class Direction : std::uint8_t { Back, On };

    explicit TreeFinder(CurrentGame& controller);

    /// If there is no such place, `foundNothing` is sent with `otherwise`.
    void goTo(const NodeTest& test, Direction direction, const QString& otherwise);
    void goToFork(Direction direction, const QString& otherwise);

signals:
    void foundNothing(const QString& message);
    void failed(const QString& message);

private:
    using Search = std::function<std::optional<NodeId>(const Game&, const std::stop_token&)>;

    void start(const Search& search, const QString& otherwise);

    CurrentGame& controller_;
    Worker worker_;
};

}  // namespace gomoku
