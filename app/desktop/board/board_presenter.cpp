#include "app/desktop/board/board_presenter.h"

#include "app/control/play/words.h"

namespace gomoku {
namespace {

using namespace std::chrono_literals;
using Switch = Settings::Switch;

/// An instant reply is shown this long after the move that it answers, so that the eye can follow
/// both.
constexpr auto gapBeforeReply = 280ms;

QStringList materialNames() {
    return {"wood", "paper", "slate"};
}

void addNextMoves(const Game& game, BoardPicture& picture) {
    for (const NodeId child : game.tree().children(game.cursor())) {
        const Action action = game.tree().action(child);
        if (!action.isPlace() || !picture.board.isEmpty(action.point())) continue;
        picture.nextMoves.push_back(
            {{action.point(), action.colour()}, child == game.line()[game.depth() + 1]});
    }
}

std::vector<Point> allowedArea(const Position& position) {
    const Area area = position.opening().step().area;
    const Size size = position.rules().size;
    std::vector<Point> points =
        area.side > 0 && !position.isOver() ? size.points() : std::vector<Point>{};
    std::erase_if(points, [&](Point point) { return !area.contains(point, size); });
    return points;
}

}  // namespace

BoardSurface boardSurface(const Settings& settings) {
    const qsizetype index = materialNames().indexOf(settings.value("board").toString());
    return {static_cast<BoardSurface::Material>(std::max<qsizetype>(index, 0)),
            settings.isOn(Settings::Switch::HighContrast)};
}

void setBoardMaterial(Settings& settings, BoardSurface::Material material) {
    settings.set("board", materialNames().at(static_cast<int>(material)));
}

BoardPresenter::BoardPresenter(BoardView& view, CurrentGame& controller, const Settings& settings,
                               QObject* parent)
    : QObject(parent), view_(view), controller_(controller), settings_(settings) {
    connect(&view, &BoardView::pointActivated, this, &BoardPresenter::activate);
    connect(&view, &BoardView::escaped, this, &BoardPresenter::refresh);
    controller.onGameChange(this, [this] { refresh(); });
    connect(&controller, &CurrentGame::refused, this, &BoardPresenter::explain);
    connect(&controller, &CurrentGame::played, this, &BoardPresenter::announce);
    // What was last announced is not true of another position.
    connect(&controller, &CurrentGame::positionChanged, &view,
            [&view] { view.setAccessibleDescription({}); });
    connect(&controller, &CurrentGame::gameReplaced, this, [this] { orientation_ = {}; });
    connect(&controller, &CurrentGame::declined, this, [this] {
        // At one computer only a draw can be declined. A network game has its own notices.
        if (!controller_->live().isOverNetwork())
            view_.showBubble(Words::drawDeclined(), std::nullopt);
    });
    connect(&controller, &CurrentGame::clockRanLow, this, [this](Seat seat) {
        if (controller_->live().isAtThisBoard(seat))
            view_.showBubble(tr("Time is running out."), std::nullopt);
    });
    connect(&settings, &Settings::changed, this, &BoardPresenter::refresh);
    refresh();
}

void BoardPresenter::setOrientation(Symmetry orientation) {
    orientation_ = orientation;
    refresh();
}

void BoardPresenter::setTool(std::optional<Tool> tool) {
    tool_ = std::move(tool);
    refresh();
}

void BoardPresenter::activate(Point point, BoardView::Device device) {
    const Position& position = controller_->position();
    if (controller_->live().isPaused()) return controller_->submit(SeatRequest::Resume);
    for (const ClickHandler& handler : clickHandlers_) {
        const bool isHandled = handler(point);
        if (isHandled) return;
    }
    if (tool_ && position.rules().size.contains(point)) return tool_->use(point);
    // Enter is a confirmation in itself, and a move that will be refused needs none.
    const bool needsConfirming = settings_.isOn(Switch::ConfirmMoves) &&
                                 device == BoardView::Device::Mouse &&
                                 controller_->mode() == Mode::Play && controller_->canMoveHere() &&
                                 !position.moveError(position.actionAt(point));
    if (!needsConfirming || view_.pendingPoint() == point) return controller_->place(point);
    refresh();
    view_.setPendingPoint(point);
    view_.showBubble(tr("Click again to play %1.").arg(Words::point(point)), point);
}

void BoardPresenter::redraw() {
    const Position& position = controller_->position();
    BoardPicture picture =
        BoardPicture::of(controller_->game(), settings_.isOn(Switch::MoveNumbers));
    if (controller_->canMoveHere()) picture.allowedArea = allowedArea(position);
    if (!position.isOver() && position.rules().hasFouls(position.turn())) {
        for (const Foul& foul : foulsOnBoard(position.board()))
            picture.foulPoints.push_back(foul.point);
    }
    if (controller_->mode() == Mode::Study) {
        addNextMoves(controller_->game(), picture);
    } else {
        picture.marks.clear();
    }
    for (const Overlay& overlay : overlays_) overlay(picture);
    if (controller_->live().isPaused()) picture = {.board = Board(position.rules().size)};
    picture.orientation = orientation_;
    view_.setSurface(boardSurface(settings_));
    picture.showsCoordinates = settings_.isOn(Switch::Coordinates);
    view_.setPicture(std::move(picture));
}

void BoardPresenter::refresh() {
    const Position& position = controller_->position();
    redraw();
    view_.hideBubble();
    view_.setPendingPoint(std::nullopt);
    view_.setStepping(controller_->mode() == Mode::Study);
    const OpeningStep::Kind step = position.opening().step().kind;
    const bool wantsPoint = step != OpeningStep::Kind::Choose && step != OpeningStep::Kind::Declare;
    const auto mover =
        controller_->canMoveHere() && wantsPoint ? std::optional(position.turn()) : std::nullopt;
    view_.setGhostColour(tool_ ? tool_->ghost : mover);
}

void BoardPresenter::explain(MoveError refusal, Action action) {
    refresh();
    if (refusal == MoveError::Foul) {
        BoardPicture picture = view_.picture();
        picture.foulRows = foulAt(picture.board, action.point())->rows;
        view_.setPicture(std::move(picture));
    }
    const bool isComputersOldTurn = refusal == MoveError::WrongTurn && controller_->isLookingBack();
    view_.showBubble(isComputersOldTurn
                         ? tr("Here it was the computer's turn. Step to a move of "
                              "your own, or go back to the game.")
                         : Words::moveError(refusal, action, controller_->position()),
                     action.hasPoint() ? std::optional(action.point()) : std::nullopt);
}

void BoardPresenter::announce(Action action, Seat seat) {
    QStringList spoken;
    if (action.isMove())
        spoken << tr("%1: %2.", "a colour and its move")
                      .arg(Words::colour(action.colour()), Words::action(action));
    if (action.isOpeningDecision()) spoken << Words::decision(Words::seat(seat), action);
    const bool isInSight = !controller_->isLookingBack();
    const Position& position = isInSight ? controller_->position() : controller_->live().position();
    if (position.isOver()) spoken << Words::outcome(*position.outcome());
    view_.announce(spoken.join(' '));
    if (action.kind() == Action::Kind::Pass)
        view_.showBubble(tr("%1 passes.").arg(Words::colour(action.colour())), std::nullopt);
    if (!action.isPlace()) return;
    const auto now = std::chrono::steady_clock::now();
    const bool isAnimated = settings_.isOn(Switch::Animation);
    const bool isReply =
        controller_->mode() == Mode::Play && (tool_ || !controller_->live().isAtThisBoard(seat));
    lastStoneShown_ = isAnimated && isReply
                          ? std::max(now, std::min(now, lastStoneShown_) + gapBeforeReply)
                          : now;
    const auto delay = std::chrono::duration_cast<std::chrono::milliseconds>(lastStoneShown_ - now);
    if (isAnimated && isInSight) view_.dropStone(action.point(), delay);
    if (settings_.isOn(Switch::Sound)) QTimer::singleShot(delay, this, [this] { sound_.play(); });
}

}  // namespace gomoku
