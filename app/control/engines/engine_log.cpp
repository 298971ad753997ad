#include "app/control/engines/engine_log.h"

#include <algorithm>

#include <QTime>

namespace gomoku {

void EngineLog::add(const QString& line) {
    const std::scoped_lock lock(mutex_);
    if (lines_.size() == linesKept) lines_.pop_front();
    lines_.push_back(QTime::currentTime().toString(Qt::ISODateWithMs) + ' ' + line);
    ++total_;
}

QStringList EngineLog::takeNew(std::uint64_t& seen) const {
    const std::scoped_lock lock(mutex_);
    const auto count =
        static_cast<std::ptrdiff_t>(std::min<std::uint64_t>(total_ - seen, lines_.size()));
    seen = total_;
    return {lines_.end() - count, lines_.end()};
}

QString EngineLog::text() const {
    const std::scoped_lock lock(mutex_);
    QString all;
    for (const QString& line : lines_) all += line + '\n';
    return all;
}

}  // namespace gomoku
