#include "app/print/type.h"

#include <algorithm>
#include <array>

namespace gomoku::print {
namespace {

double heightOf(TypeStyle style) {
    constexpr std::array heights{160.0, 100.0, 100.0, 80.0};
    return heights.at(static_cast<std::size_t>(style));
}

}  // namespace

QFont fontOf(double height, bool isBold) {
    // Left to itself, a system may give Chinese characters their Japanese forms.
    QFont font({"Noto Sans CJK SC", "Microsoft YaHei", "PingFang SC", "WenQuanYi Micro Hei"});
    // Shaping puts in ligatures and regional digits. Those glyphs stand for no character, so a PDF
    // would lose their text.
    font.setStyleHint(QFont::SansSerif, QFont::PreferNoShaping);
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setPixelSize(std::max(qRound(height), 1));
    font.setBold(isBold);
    return font;
}

QFont fontOf(TypeStyle style) {
    return fontOf(heightOf(style), style == TypeStyle::Title || style == TypeStyle::Heading);
}

double lineHeightOf(TypeStyle style) {
    return 1.5 * heightOf(style);
}

}  // namespace gomoku::print
