#include "app/control/storage/kept_record.h"

#include <QJsonArray>
#include <QJsonDocument>

#include "app/control/storage/session_json.h"
#include "core/formats/readers.h"

namespace gomoku {
namespace {

constexpr std::string_view changesProperty = "XCHANGES";

/// A child is its earlier index, or -1 if it is new, and is put in a list if it is among the lines.
QJsonArray childrenToJson(const std::vector<RecordChanges::Child>& children) {
    QJsonArray json;
    for (const RecordChanges::Child& child : children) {
        const int index = child.earlierIndex.value_or(-1);
        json.append(child.isInLines ? QJsonValue(QJsonArray{index}) : QJsonValue(index));
    }
    return json;
}

std::vector<RecordChanges::Child> childrenOfJson(const QJsonArray& json) {
    std::vector<RecordChanges::Child> children;
    for (const QJsonValue entry : json) {
        const int index = (entry.isArray() ? entry[0] : entry).toInt(-1);
        children.push_back({index < 0 ? std::nullopt : std::optional(index), entry.isArray()});
    }
    return children;
}

/// As SGF, a library may be larger than the limit for users' files.
std::optional<Record> readCopy(const QString& path, const LoadJob::Watch& watch) {
    const Result<std::string> sgf = Files::read(path, std::numeric_limits<std::size_t>::max());
    if (!sgf) return std::nullopt;
    const formats::ReadOptions options{.stop = watch.stop, .progress = watch.progress};
    formats::ReadContext reading(*sgf, options);
    formats::ReadResult<Record> record = formats::readSgfGame(reading, *sgf);
    return record ? std::optional(std::move(*record)) : std::nullopt;
}

std::optional<Record> readUnchanged(const Source& source, const LoadJob::Watch& watch) {
    const Result<Opened> file = LoadJob::file(source, watch);
    const bool isUnchanged = file && file->origin.source->fingerprint == source.fingerprint;
    return isUnchanged ? std::optional(file->record) : std::nullopt;
}

}  // namespace

std::optional<std::string> KeptRecord::changesToSgf(const Record& record, const Copy& copy,
                                                    const std::optional<Source>& source) {
    std::optional<RecordChanges> changes = RecordChanges::between(copy.record, record, mostNodes);
    if (!changes) return std::nullopt;
    QJsonArray children;
    for (const auto& ofNode : changes->children) children.append(childrenToJson(ofNode));
    QJsonObject json{{"version", 2}, {"copy", copy.path.section('/', -2)}, {"children", children}};
    if (source) json["source"] = session_json::write(*source);
    // Base 64 has no character that SGF would need escaped.
    const std::string value =
        QJsonDocument(json).toJson(QJsonDocument::Compact).toBase64().toStdString();
    changes->lines.tree.editNotes(NodeId::Root)
        .foreign.push_back({std::string(changesProperty), {value}});
    return formats::writeSgf(changes->lines);
}

std::optional<KeptRecord::Changes> KeptRecord::takeChanges(Record& record) {
    // Ours is the last, as a user's file may have brought one of its own.
    std::vector<ForeignProperty> properties = record.tree.notes(NodeId::Root).foreign;
    const auto property = std::ranges::find(properties, changesProperty, &ForeignProperty::name);
    if (property == properties.end() || property->values.empty()) return std::nullopt;
    const QByteArray text =
        QByteArray::fromBase64(QByteArray::fromStdString(property->values.back()));
    const QJsonObject json = QJsonDocument::fromJson(text).object();
    Changes taken{
        .copy = json["copy"].toString(),
        .source = session_json::readSource(json[json.contains("base") ? "base" : "source"])};
    if (taken.copy.isEmpty() && !taken.source) return std::nullopt;

    properties.erase(property);
    record.tree.editNotes(NodeId::Root).foreign = std::move(properties);
    taken.changes.lines = record;
    for (const QJsonValue ofNode : json["children"].toArray())
        taken.changes.children.push_back(childrenOfJson(ofNode.toArray()));
    return taken;
}

std::optional<KeptRecord::Copy> KeptRecord::applyChanges(Opened& kept, const Changes& changes,
                                                         const Folders& folders,
                                                         const LoadJob::Watch& watch) {
    const QString copy = session_json::ownPath(changes.copy, folders);
    const std::optional<Record> base =
        changes.copy.isEmpty() ? readUnchanged(*changes.source, watch) : readCopy(copy, watch);
    std::optional<Record> whole = base ? changes.changes.appliedTo(*base) : std::nullopt;
    if (!whole) {
        kept.origin = {};
        kept.remarks << tr("%1 has changed or gone since it was edited. Here are the lines that "
                           "were edited.")
                            .arg(Files::nameOf(changes.copy.isEmpty() ? changes.source->path
                                                                      : copy));
        return std::nullopt;
    }
    kept.record = std::move(*whole);
    kept.origin = {.source = changes.source, .isUnsaved = true};
    return copy.isEmpty() ? std::nullopt : std::optional(Copy{copy, *base});
}

}  // namespace gomoku
