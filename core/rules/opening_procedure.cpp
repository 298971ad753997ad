#include "core/rules/opening_procedure.h"

#include <algorithm>

#include "core/rules/symmetry.h"

namespace gomoku {
namespace {

using Kind = OpeningStep::Kind;

}  // namespace

std::span<const OpeningStep> OpeningProcedure::stepsAhead() const {
    return {steps_.begin(), std::ranges::find(steps_, Kind::End, &OpeningStep::kind)};
}

bool OpeningProcedure::extendsByOffers() const {
    return step().mayExtend && steps_[stepsAhead().size() + 1].kind == Kind::Offer;
}

int OpeningProcedure::offersWanted() const {
    const std::span ahead = stepsAhead();
    const auto offer = std::ranges::find(ahead, Kind::Offer, &OpeningStep::kind);
    if (offer == ahead.end()) return 0;
    return offer->count > 0 ? offer->count : declared_;
}

std::optional<Point> OpeningProcedure::offerLike(Point point, const Board& board) const {
    const std::vector<Point> images = imagesOf(point, board);
    const auto found = std::ranges::find_first_of(offers_, images);
    return found == offers_.end() ? std::nullopt : std::optional(*found);
}

bool OpeningProcedure::fitsStep(Action action) const {
    switch (step().kind) {
    case Kind::Place:
    case Kind::Pick: return action.isPlace();
    case Kind::Choose:
        return action.kind() == Action::Kind::Take ||
               (action == Action::extend() && step().mayExtend);
    case Kind::Declare: return action.kind() == Action::Kind::Declare;
    case Kind::Offer: return action.kind() == Action::Kind::Offer;
    case Kind::End: break;
    }
    return action.isMove();
}

std::optional<MoveError> OpeningProcedure::moveError(Action action, const Board& board) const {
    if (!fitsStep(action)) return MoveError::WrongStep;
    const Kind kind = step().kind;
    if (kind == Kind::Place && !step().area.contains(action.point(), board.size()))
        return MoveError::OutsideArea;
    if (kind == Kind::Declare && (action.declared() < 1 || action.declared() > step().count))
        return MoveError::BadCount;
    if (kind == Kind::Offer && offerLike(action.point(), board)) return MoveError::SymmetricOffer;
    if (kind == Kind::Pick && std::ranges::count(offers_, action.point()) == 0)
        return MoveError::NotOffered;
    return std::nullopt;
}

void OpeningProcedure::advance(Action action) {
    if (isOver()) return;
    const bool isBadCount = action.kind() == Action::Kind::Declare && moveError(action, Board());
    if (!fitsStep(action) || isBadCount || step().kind == Kind::Pick) {
        *this = OpeningProcedure();
        return;
    }
    if (step().kind == Kind::Declare) declared_ = action.declared();
    if (step().kind == Kind::Offer) {
        offers_.push_back(action.point());
        if (std::ssize(offers_) < offersWanted()) return;
    }
    steps_ = steps_.subspan(action == Action::extend() ? stepsAhead().size() + 1 : 1);
}

}  // namespace gomoku
