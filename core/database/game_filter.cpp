#include "core/database/game_filter.h"

#include <algorithm>

#include "core/formats/scanner.h"

namespace gomoku {
namespace {

/// The ids of the names that hold every word of `search`, as a list for SQL. The user's text is
/// matched here, and so never becomes a part of a statement.
std::string idsOfNamesWith(sqlite::Connection& connection, std::string_view search,
                           const GameFilter& filter) {
    const auto fold = filter.fold != nullptr ? filter.fold : formats::lowerCase;
    const std::string folded = fold(search);
    std::vector<std::string_view> words;
    for (formats::Scanner rest(folded); !rest.atEnd();) words.push_back(rest.takeWord());

    std::string ids;
    sqlite::Statement names(connection, "SELECT id, name FROM names");
    while (names.step()) {
        const std::string name = fold(names.text(1));
        const auto isInName = [&](std::string_view word) { return formats::contains(name, word); };
        if (!std::ranges::all_of(words, isInName)) continue;
        if (!ids.empty()) ids += ',';
        ids += std::to_string(names.number(0));
    }
    return '(' + ids + ')';
}

std::string conditionOf(sqlite::Connection& connection, const GameFilter& filter) {
    std::string condition = "1";
    const auto require = [&](const std::string& part) { condition += " AND (" + part + ')'; };
    const auto requireCode = [&](const std::string& column, std::string_view code) {
        require(column + " = '" + std::string(code) + '\'');
    };
    if (!formats::trimmed(filter.player).empty()) {
        const std::string ids = idsOfNamesWith(connection, filter.player, filter);
        require(filter.colour ? std::string(toText(*filter.colour)) + " IN " + ids
                              : "black IN " + ids + " OR white IN " + ids);
    }
    if (!formats::trimmed(filter.event).empty()) {
        require("event IN " + idsOfNamesWith(connection, filter.event, filter));
    }
    if (filter.from) require("date >= " + std::to_string(filter.from->number()));
    if (filter.to) require("date <= " + std::to_string(filter.to->lastNumber()));
    if (filter.rule) requireCode("rule", toText(*filter.rule));
    if (filter.openingRule) requireCode("opening_rule", toText(*filter.openingRule));
    if (filter.opening) requireCode("opening", filter.opening->code());
    if (filter.result) require("result = " + std::to_string(static_cast<int>(*filter.result)));
    return condition;
}

}  // namespace

std::vector<bool> selectGames(sqlite::Connection& connection, const GameFilter& filter) {
    std::vector<bool> isSelected;
    sqlite::Statement games(connection,
                            "SELECT id FROM games WHERE " + conditionOf(connection, filter));
    while (games.step()) {
        const auto id = static_cast<std::uint32_t>(games.number(0));
        if (id >= isSelected.size()) isSelected.resize(std::size_t{id} + id / 2 + 1);
        isSelected[id] = true;
    }
    return isSelected;
}

}  // namespace gomoku
