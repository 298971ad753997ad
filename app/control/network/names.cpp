#include "app/control/network/names.h"

#include "app/control/base/text.h"

namespace gomoku {

std::string plainName(std::string_view name) {
    // Emoji and some scripts need these two.
    const auto isJoiner = [](char32_t letter) {
        return letter == U'\u200C' || letter == U'\u200D';
    };
    std::u32string kept;
    for (const char32_t letter : toQString(name).simplified().toStdU32String()) {
        const QChar::Category category = QChar::category(letter);
        const bool isUnseen = category == QChar::Other_Control || category == QChar::Other_Format;
        if (!isUnseen || isJoiner(letter)) kept += letter;
    }
    return QString::fromStdU32String(kept.substr(0, longestRemoteName)).trimmed().toStdString();
}

}  // namespace gomoku
