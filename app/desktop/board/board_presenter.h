#pragma once

#include <QCoreApplication>
#include <QObject>

#include "app/control/base/settings.h"
#include "app/control/game/current_game.h"
#include "app/desktop/board/board_view.h"
#include "app/desktop/look/click_sound.h"

namespace gomoku {

/// The board that the user has chosen.
[[nodiscard]] BoardSurface boardSurface(const Settings& settings);
void setBoardMaterial(Settings& settings, BoardSurface::Material material);

/// Connects a `BoardView` to a game's controller. It turns a click into a move, and each change of
/// the game into a new picture. Other features add their marks to that picture with `addOverlay`,
/// and take over clicks with `setTool` or `addClickHandler`.
class BoardPresenter : public QObject {
    Q_DECLARE_TR_FUNCTIONS(BoardPresenter)

public:
    /// What choosing a point does instead of a move, while an editing tool is selected.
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

    /// Gets each chosen point before any tool or move, and returns whether it has handled it.
    using ClickHandler = std::function<bool(Point)>;
    void addClickHandler(ClickHandler handler) { clickHandlers_.push_back(std::move(handler)); }

    /// Draws a feature's marks into each picture before it is shown.
    using Overlay = std::function<void(BoardPicture&)>;
    void addOverlay(Overlay overlay) { overlays_.push_back(std::move(overlay)); }

    /// Makes the picture again. Call it when an overlay has changed though the game has not.
    void redraw();

private:
    void activate(Point point, BoardView::Device device);
    void refresh();
    void explain(MoveError refusal, Action action);
    void announce(Action action, Seat seat);

    BoardView& view_;
    CurrentGame& controller_;
    const Settings& settings_;
    Symmetry orientation_;
    std::optional<Tool> tool_;
    std::vector<ClickHandler> clickHandlers_;
    std::vector<Overlay> overlays_;
    std::chrono::steady_clock::time_point lastStoneShown_;
    ClickSound sound_;
};

}  // namespace gomoku
