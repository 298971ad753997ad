#pragma once

#include <vector>

#include "core/rules/position.h"
#include "tests/support/positions.h"

namespace gomoku::test {

inline Rules rulesOf(OpeningRule opening) {
    return {.winRule = usualWinRule(opening), .opening = opening};
}

/// "black" and "white" take a colour, "more" extends, a number declares, and a point is placed or
/// offered.
inline Action actionNamed(const std::string& word, const Position& position) {
    if (word == "black" || word == "white")
        return Action::take(word == "black" ? Colour::Black : Colour::White);
    if (word == "more") return Action::extend();
    return std::isdigit(word.front()) != 0 ? Action::declare(std::stoi(word))
                                           : position.actionAt(at(word));
}

/// Throws if one of the actions is refused.
inline std::vector<Action> actionsNamed(const std::string& words, Position position) {
    std::vector<Action> actions;
    std::istringstream input(words);
    for (std::string word; input >> word;)
        require(position.play(actions.emplace_back(actionNamed(word, position))));
    return actions;
}

inline Position opened(OpeningRule opening, const std::string& words) {
    Position position(rulesOf(opening));
    for (const Action action : actionsNamed(words, position)) position.force(action);
    return position;
}

/// Everything that the opening step at hand allows.
inline std::vector<Action> openingActions(const Position& position) {
    std::vector<Action> actions{Action::take(Colour::Black), Action::take(Colour::White),
                                Action::extend()};
    for (int count = 0; count < maxSide; ++count) actions.push_back(Action::declare(count));
    for (const Point point : position.rules().size.points())
        actions.push_back(position.actionAt(point));
    std::erase_if(actions, [&](Action action) { return position.moveError(action).has_value(); });
    return actions;
}

}  // namespace gomoku::test
