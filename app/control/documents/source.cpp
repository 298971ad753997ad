#include "app/control/documents/source.h"

#include "app/control/base/text.h"
#include "app/control/documents/record_files.h"
#include "app/control/play/game_setup.h"
#include "core/formats/write.h"

namespace gomoku {

Result<std::string> Source::allGamesWith(const std::string& sgf) const {
    if (gameCount == 1) return sgf;
    const auto games = readRecordFile(path, readOptions());
    if (!games) return tl::unexpected(games.error());
    if (std::ssize(games->records) != gameCount) {
        return tl::unexpected(
            Files::tr("%1 has changed since it was opened. Save this game under another name.")
                .arg(Files::nameOf(path)));
    }
    std::string all;
    for (int each = 0; each < gameCount; ++each) {
        all += each == index ? sgf : formats::writeSgf(games->records[each]);
    }
    return all;
}

QJsonObject Source::toJson() const {
    return {{"path", path},
            {"encoding", encoding},
            {"index", index},
            {"games", gameCount},
            {"sgf", isSgf},
            {"defaults", GameSetup{.rules = defaults}.toJson()},
            {"rule", winRule ? toQString(toText(*winRule)) : QString()}};
}

std::optional<Source> Source::ofJson(const QJsonValue& json) {
    if (!json["path"].isString()) return std::nullopt;
    return Source{.path = json["path"].toString(),
                  .encoding = json["encoding"].toString(),
                  .index = std::max(json["index"].toInt(), 0),
                  .gameCount = json["games"].toInt(1),
                  .isSgf = json["sgf"].toBool(),
                  .defaults = GameSetup::ofJson(json["defaults"].toObject()).rules,
                  .winRule = parseWinRule(json["rule"].toString().toStdString())};
}

}  // namespace gomoku
