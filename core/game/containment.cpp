#include "core/game/containment.h"

#include <algorithm>

#include "core/game/merge.h"

namespace gomoku {
namespace {

bool hasRulesOf(const Record& whole, const Record& part) {
    Rules stated = part.rules;
    if (part.isRuleAssumed) stated.winRule = whole.rules.winRule;
    if (stated.opening == OpeningRule::Free) stated.opening = whole.rules.opening;
    return stated == whole.rules && (part.isRuleAssumed || !whole.isRuleAssumed);
}

bool hasInformationOf(const GameInfo& whole, const GameInfo& part) {
    const auto keeps = [](const std::string& kept, const std::string& text) {
        return text.empty() || kept == text;
    };
    const auto keepsField = [&](std::string GameInfo::* field) {
        return keeps(whole.*field, part.*field);
    };
    const auto keepsPlayer = [&](Colour colour) {
        return keeps(whole.players[colour], part.players[colour]);
    };
    constexpr std::array fields{&GameInfo::title, &GameInfo::event, &GameInfo::round,
                                &GameInfo::date,  &GameInfo::place, &GameInfo::rulesName};
    return std::ranges::all_of(fields, keepsField) && std::ranges::all_of(colours, keepsPlayer) &&
           (!part.result || part.result == whole.result);
}

/// A word for each thing in `tree` that a merge would pass over, in sorted order.
std::vector<std::string> unmergedParts(const GameTree& tree) {
    std::vector<std::string> parts;
    for (std::optional id = NodeId::Root; id; id = tree.nextInWalk(*id)) {
        if (tree.action(*id).isEnding()) parts.emplace_back("ending");
        const Notes& notes = tree.notes(*id);
        if (!notes.review.empty()) parts.emplace_back("verdict");
        for (const ForeignProperty& property : notes.foreign) {
            for (const std::string& value : property.values)
                parts.push_back(property.name + '[' + value);
        }
    }
    std::ranges::sort(parts);
    return parts;
}

}  // namespace

bool contains(const Record& whole, const Record& part) {
    if (!hasRulesOf(whole, part) || !hasInformationOf(whole.info, part.info)) return false;
    const std::vector<std::string> unmerged = unmergedParts(part.tree);
    if (!unmerged.empty() && !std::ranges::includes(unmergedParts(whole.tree), unmerged))
        return false;
    Record merged = whole;
    mergeInto(merged, part);
    return merged.tree.size() == whole.tree.size() && merged.tree.touchedSince(whole.tree).empty();
}

}  // namespace gomoku
