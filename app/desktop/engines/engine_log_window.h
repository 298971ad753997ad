#pragma once

#include <memory>

#include <QDialog>

#include "app/control/engines/engine_log.h"

namespace gomoku {

/// The raw conversation with other engines, as it goes on.
class EngineLogWindow : public QDialog {
    Q_OBJECT

public:
    EngineLogWindow(const std::shared_ptr<EngineLog>& log, QWidget* parent);

private:
    std::uint64_t seen_ = 0;
};

}  // namespace gomoku
