#include "app/control/storage/session_json.h"

#include <QDir>
#include <QJsonArray>
#include <QRegularExpression>

#include "app/control/base/rules_json.h"
#include "app/control/base/text.h"
#include "app/control/play/game_setup.h"

namespace gomoku::session_json {
namespace {

QJsonArray writeRoute(const std::vector<int>& route) {
    QJsonArray array;
    for (const int index : route) array.append(index);
    return array;
}

std::vector<int> readRoute(const QJsonValue& json) {
    std::vector<int> route;
    for (const QJsonValue index : json.toArray()) route.push_back(index.toInt());
    return route;
}

QJsonArray writeTimes(const Clock& clock) {
    QJsonArray times;
    for (const Seat seat : seats) times.append(static_cast<qint64>(clock.left(seat, {}).count()));
    return times;
}

Clock readTimes(const TimeControl& control, const QJsonValue& times) {
    PerSeat<Clock::Duration> left;
    for (const Seat seat : seats)
        left[seat] = Clock::Duration(std::max(times[static_cast<int>(seat)].toInt(), 0));
    return {control, left};
}

QJsonObject writePlay(const PlayState& play) {
    QJsonObject json{{"players", QJsonArray{play.players[Seat::First].toJson(),
                                            play.players[Seat::Second].toJson()}},
                     {"scored", play.scoring != Scoring::Open},
                     {"scoreIsProvisional", play.scoring == Scoring::Provisional}};
    if (play.route) json["newest"] = writeRoute(*play.route);
    if (!play.clock.isUsed()) return json;

    json["clock"] = toJson(play.clock.control());
    json["millisecondsLeft"] = writeTimes(play.clock);
    QJsonArray turns;
    for (const std::optional<Clock>& clock : play.turnClocks)
        turns.append(clock ? writeTimes(*clock) : QJsonValue());
    json["millisecondsAtTurns"] = turns;
    return json;
}

PlayState readPlay(const QJsonValue& json) {
    PlayState play;
    for (const Seat seat : seats)
        play.players[seat] =
            Player::ofJson(json["players"][static_cast<int>(seat)]).value_or(Player{});
    if (json["scored"].toBool()) play.scoring = Scoring::Closed;
    if (json["scoreIsProvisional"].toBool()) play.scoring = Scoring::Provisional;
    if (json["newest"].isArray()) play.route = readRoute(json["newest"]);

    const TimeControl control = timeControlOfJson(json["clock"]);
    play.clock = readTimes(control, json["millisecondsLeft"]);
    for (const QJsonValue times : json["millisecondsAtTurns"].toArray())
        play.turnClocks.push_back(times.isArray() ? std::optional(readTimes(control, times))
                                                  : std::nullopt);
    return play;
}

QJsonObject writeTab(const SavedTab& tab, const Folders& folders) {
    const Autosave::File file = tab.autosave->file();
    QJsonObject json = writePlay(tab.play);
    json["kind"] = tab.kind == TabKind::Game ? "game" : "study";
    json["edited"] = tab.origin.isEdited;
    json["unsaved"] = tab.origin.isUnsaved;
    json["title"] = oneLine(tab.record.info.title);
    json["black"] = oneLine(tab.record.info.players[Colour::Black]);
    json["white"] = oneLine(tab.record.info.players[Colour::White]);
    json["rule"] = toQString(toText(tab.record.rules.winRule));
    json["cursor"] = writeRoute(tab.cursor);
    json["line"] = writeRoute(tab.lineEnd);
    json["mode"] = tab.mode == Mode::Study ? "study" : "play";
    json["gameDigest"] = file.digest;
    if (tab.origin.source) json["source"] = write(*tab.origin.source);
    if (!file.path.isEmpty()) json["kept"] = QDir(folders.data).relativeFilePath(file.path);
    if (!file.copy.isEmpty()) json["copy"] = QDir(folders.data).relativeFilePath(file.copy);
    return json;
}

SavedTab readTab(const QJsonValue& json, const Folders& folders) {
    const auto text = [&](const char* key) { return json[key].toString().toStdString(); };
    // Version 0.1.0 names no kind.
    const bool isGame =
        json["kind"].isString() ? json["kind"] == "game" : json["source"].isUndefined();
    const Autosave::File file{ownPath(json["kept"], folders), json["gameDigest"].toString(),
                              ownPath(json["copy"], folders)};
    return {
        .autosave = std::make_shared<Autosave>(file),
        .kind = isGame ? TabKind::Game : TabKind::Study,
        .origin = {readSource(json["source"]), json["edited"].toBool(), json["unsaved"].toBool()},
        .record = {.rules = {.winRule = parseWinRule(text("rule")).value_or(WinRule::Freestyle)},
                   .info = {.players = {{text("black"), text("white")}}, .title = text("title")}},
        .cursor = readRoute(json["cursor"]),
        .lineEnd = readRoute(json["line"]),
        .mode = json["mode"] == "study" ? Mode::Study : Mode::Play,
        .play = readPlay(json)};
}

}  // namespace

QJsonObject write(const std::vector<SavedTab>& tabs, const Folders& folders) {
    QJsonArray others;
    for (const SavedTab& tab : tabs) others.append(writeTab(tab, folders));
    const auto place =
        static_cast<int>(std::ranges::find_if(tabs, &SavedTab::isInFront) - tabs.begin());
    QJsonObject json = others.takeAt(place).toObject();
    json["place"] = place;
    json["records"] = others;
    return json;
}

std::vector<SavedTab> readTabs(const QJsonObject& json, const Folders& folders) {
    std::vector<SavedTab> tabs;
    for (const QJsonValue other : json["records"].toArray())
        tabs.push_back(readTab(other, folders));
    const int place = std::clamp(json["place"].toInt(), 0, static_cast<int>(tabs.size()));
    tabs.insert(tabs.begin() + place, readTab(json, folders))->isInFront = true;
    return tabs;
}

QJsonObject write(const Source& source) {
    const auto isFormat = [&](formats::Format format) {
        return source.writableAs && source.writableAs->format == format;
    };
    return {{"path", source.path},
            {"encoding", source.encoding},
            {"index", source.index},
            {"games", source.gameCount},
            {"defaults", rulesToJson(source.defaults)},
            {"rule", source.winRule ? toQString(toText(*source.winRule)) : QString()},
            {"olderEncoding", source.olderEncoding},
            {"sgf", isFormat(formats::Format::Sgf)},
            {"library", isFormat(formats::Format::RenLib)},
            {"compressed", source.writableAs && source.writableAs->isCompressed},
            {"fingerprint", source.fingerprint}};
}

std::optional<Source> readSource(const QJsonValue& json) {
    if (!json["path"].isString()) return std::nullopt;
    Source source{.path = json["path"].toString(),
                  .encoding = json["encoding"].toString(),
                  .index = std::max(json["index"].toInt(), 0),
                  .gameCount = json["games"].toInt(1),
                  .defaults = rulesOfJson(json["defaults"].toObject()),
                  .winRule = parseWinRule(json["rule"].toString().toStdString()),
                  .olderEncoding = json["olderEncoding"].toString(),
                  .fingerprint = json["fingerprint"].toString()};
    const bool isCompressed = json["compressed"].toBool(source.path.endsWith(".gz"));
    if (json["sgf"].toBool()) source.writableAs = {formats::Format::Sgf, isCompressed};
    if (json["library"].toBool()) source.writableAs = {formats::Format::RenLib, isCompressed};
    return source;
}

QString ownPath(const QJsonValue& name, const Folders& folders) {
    static const QRegularExpression ownName(R"(^(games|open|copies)/[\w-]+\.sgf$)");
    return ownName.match(name.toString()).hasMatch() ? folders.data + '/' + name.toString()
                                                     : QString();
}

}  // namespace gomoku::session_json
