#include "app/control/base/rules_json.h"

#include "app/control/base/text.h"

namespace gomoku {

QJsonObject rulesToJson(const Rules& rules) {
    return {{"size", toQString(toText(rules.size))},
            {"win", rules.winLength},
            {"rule", toQString(toText(rules.winRule))},
            {"foulLoses", rules.foulPolicy == FoulPolicy::Lose},
            {"opening", toQString(toText(rules.opening))}};
}

Rules rulesOfJson(const QJsonObject& json) {
    const auto text = [&](const char* key) { return json[key].toString().toStdString(); };
    const Rules rules{
        .size = parseSize(text("size")).value_or(Size{}),
        .winLength = json["win"].toInt(5),
        .winRule = parseWinRule(text("rule")).value_or(WinRule::Freestyle),
        .foulPolicy = json["foulLoses"].toBool() ? FoulPolicy::Lose : FoulPolicy::Refuse,
        .opening = parseOpeningRule(text("opening")).value_or(OpeningRule::Free)};
    return rules.error() ? Rules{} : rules;
}

}  // namespace gomoku
