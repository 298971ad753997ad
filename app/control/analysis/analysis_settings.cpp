#include "app/control/analysis/analysis_settings.h"

namespace gomoku {

AnalysisSettings AnalysisSettings::of(const Settings& settings) {
    const QJsonValue json = settings.value("analysis");
    const AnalysisSettings usual;
    return {.lines = std::clamp(json["lines"].toInt(usual.lines), 1, mostLines),
            .threads = std::clamp(json["threads"].toInt(usual.threads), 1, mostThreads()),
            .hashMegabytes = std::clamp(json["hashMegabytes"].toInt(usual.hashMegabytes),
                                        leastHashMegabytes, mostHashMegabytes)};
}

void AnalysisSettings::store(Settings& settings) const {
    settings.set(
        "analysis",
        QJsonObject{{"lines", lines}, {"threads", threads}, {"hashMegabytes", hashMegabytes}});
}

}  // namespace gomoku
