#pragma once

#include <QObject>

#include "app/control/base/settings.h"
#include "app/control/current_game.h"
#include "app/desktop/board/board_view.h"
#include "app/desktop/look/click_sound.h"

namespace gomoku {

/// Joins the board to the controller: a chosen point becomes a move, and each change a new picture.
class BoardPresenter : public QObject {
    Q_OBJECT

public:
    /// What a chosen point does instead of a move, while one of Study's tools is in hand.
    struct Tool {
        std::function<void(Point)> use;
        std::optional<Colour> ghost;
    };

    BoardPresenter(BoardView& view, CurrentGame& controller, const Settings& settings,
                   QObject* parent);

    [[nodiscard]] BoardView& view() const { return view_; }

    /// Turning the board changes only how it is shown, never the record.
    [[nodiscard]] Symmetry orientation() const { return orientation_; }
    void setOrientation(Symmetry orientation);

    void setTool(std::optional<Tool> tool);

    /// Is offered each chosen point before any tool or move, and says whether it has taken it.
    using Claim = std::function<bool(Point)>;
    void addClaim(Claim claim) { claims_.push_back(std::move(claim)); }

    /// Adds to each picture before it is shown.
    using Overlay = std::function<void(BoardPicture&)>;
    void addOverlay(Overlay overlay) { overlays_.push_back(std::move(overlay)); }

    /// For when an overlay has something new, though the game is the same.
    void redraw();

private:
    void activate(Point point, BoardView::Device device);
    void refresh();
    void explain(Refusal refusal, Action action);
    void announce(Action action, Seat seat);

    BoardView& view_;
    CurrentGame& controller_;
    const Settings& settings_;
    Symmetry orientation_;
    std::optional<Tool> tool_;
    std::vector<Claim> claims_;
    std::vector<Overlay> overlays_;
    std::optional<Point> pending_;
    std::chrono::steady_clock::time_point lastStoneShown_;
    ClickSound sound_;
};

}  // namespace gomoku
