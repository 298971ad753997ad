#include "app/desktop/board/point_entry.h"

namespace gomoku {

bool PointEntry::type(QChar key) {
    constexpr qsizetype longest = 4;
    const QChar capital = QString(key).normalized(QString::NormalizationForm_KC).front().toUpper();
    if (capital >= 'A' && capital <= 'Z') {
        text_ = capital;
        return true;
    }
    if (capital < '0' || capital > '9' || text_.isEmpty()) return false;
    if (text_.size() < longest) text_ += capital;
    return true;
}

}  // namespace gomoku
