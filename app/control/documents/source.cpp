#include "app/control/documents/source.h"

#include <QCryptographicHash>

#include "app/control/base/rules_json.h"
#include "app/control/base/text.h"

namespace gomoku {

formats::ReadOptions Source::readOptions() const {
    return {.defaults = defaults,
            .winRule = winRule,
            .encoding = encoding.toStdString(),
            .olderEncoding = olderEncoding.toStdString()};
}

QJsonObject Source::toJson() const {
    const auto isFormat = [this](formats::Format format) {
        return writableAs && writableAs->format == format;
    };
    return {{"path", path},
            {"encoding", encoding},
            {"index", index},
            {"games", gameCount},
            {"defaults", rulesToJson(defaults)},
            {"rule", winRule ? toQString(toText(*winRule)) : QString()},
            {"olderEncoding", olderEncoding},
            {"sgf", isFormat(formats::Format::Sgf)},
            {"library", isFormat(formats::Format::RenLib)},
            {"compressed", writableAs && writableAs->isCompressed},
            {"fingerprint", fingerprint},
            {"partlyRead", isPartlyRead}};
}

std::optional<Source> Source::ofJson(const QJsonValue& json) {
    if (!json["path"].isString()) return std::nullopt;
    Source source{.path = json["path"].toString(),
                  .encoding = json["encoding"].toString(),
                  .index = std::max(json["index"].toInt(), 0),
                  .gameCount = json["games"].toInt(1),
                  .defaults = rulesOfJson(json["defaults"].toObject()),
                  .winRule = parseWinRule(json["rule"].toString().toStdString()),
                  .olderEncoding = json["olderEncoding"].toString(),
                  .fingerprint = json["fingerprint"].toString(),
                  .isPartlyRead = json["partlyRead"].toBool()};
    const bool isCompressed = json["compressed"].toBool(source.path.endsWith(".gz"));
    if (json["sgf"].toBool()) source.writableAs = {formats::Format::Sgf, isCompressed};
    if (json["library"].toBool()) source.writableAs = {formats::Format::RenLib, isCompressed};
    return source;
}

QString fingerprintOf(std::string_view bytes) {
    const QByteArrayView view(bytes.data(), std::ssize(bytes));
    return QString::fromLatin1(QCryptographicHash::hash(view, QCryptographicHash::Md5).toHex());
}

std::optional<formats::FileType> ifHoldsDocuments(formats::FileType type) {
    if (type.format == formats::Format::Sgf || type.format == formats::Format::RenLib) return type;
    return std::nullopt;
}

}  // namespace gomoku
