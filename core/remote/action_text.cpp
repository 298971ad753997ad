#include "core/remote/action_text.h"

#include "core/rules/parse_number.h"

namespace gomoku::remote {

std::string actionText(Action action) {
    const std::string colour(toText(action.colour()));
    switch (action.kind()) {
    case Action::Kind::Place:
    case Action::Kind::Offer: return toText(action.point());
    case Action::Kind::Pass: return "pass";
    case Action::Kind::Resign: return "resign-" + colour;
    case Action::Kind::TimeOut: return "time-" + colour;
    case Action::Kind::AgreeDraw: return "draw";
    case Action::Kind::Take: return "take-" + colour;
    case Action::Kind::Extend: return "extend";
    case Action::Kind::Declare: return "declare-" + std::to_string(action.declared());
    case Action::Kind::None: break;
    }
    return {};
}

std::optional<Action> parseAction(std::string_view text, const Position& position) {
    if (const auto point = parsePoint(text)) return position.actionAt(*point);
    if (constexpr std::string_view declare = "declare-"; text.starts_with(declare)) {
        const std::optional<int> count = parseNumber<int>(text.substr(declare.size()));
        return count ? std::optional(Action::declare(*count)) : std::nullopt;
    }
    for (const Colour colour : colours) {
        for (const Action action :
             {Action::pass(position.turn()), Action::agreeDraw(), Action::extend(),
              Action::take(colour), Action::resign(colour), Action::timeOut(colour)}) {
            if (text == actionText(action)) return action;
        }
    }
    return std::nullopt;
}

}  // namespace gomoku::remote
