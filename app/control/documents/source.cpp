#include "app/control/documents/source.h"

#include <QCryptographicHash>

namespace gomoku {

formats::ReadOptions Source::readOptions() const {
    return {.defaults = defaults,
            .winRule = winRule,
            .encoding = encoding.toStdString(),
            .olderEncoding = olderEncoding.toStdString()};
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
