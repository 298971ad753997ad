#include "app/control/documents/source.h"

#include <QCryptographicHash>

#include "core/formats/catalogue.h"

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

bool looksLikeUtf8Instead(const std::string& bytes, const std::string& chosen) {
    if (chosen.empty() || chosen.starts_with("UTF-16")) return false;
    const std::string sample = formats::encodingSample(bytes, "UTF-8");
    return sample.find("\uFFFD") == std::string::npos &&
           sample != formats::encodingSample(bytes, chosen);
}

std::optional<formats::FileType> ifHoldsDocuments(formats::FileType type) {
    if (type.format == formats::Format::Sgf || type.format == formats::Format::RenLib) return type;
    return std::nullopt;
}

}  // namespace gomoku
