#include "app/control/engines/engine_words.h"

namespace gomoku {

QString EngineWords::fault(const match::Fault& fault) {
    using Kind = match::Fault::Kind;
    const QString detail = QString::fromStdString(fault.detail);
    switch (fault.kind) {
    case Kind::CannotStart: return tr("It could not be started: %1").arg(detail);
    case Kind::Refused: return tr("It refused to play: %1").arg(detail);
    case Kind::OutOfTime: return tr("It ran out of time.");
    case Kind::IllegalMove: return tr("It played an illegal move: %1").arg(detail);
    case Kind::Junk: return tr("It printed something that is not an answer: %1").arg(detail);
    case Kind::Flood: return tr("It printed far too much, and was stopped.");
    case Kind::Stopped:
    case Kind::Crashed: break;
    }
    return tr("It stopped running.");
}

QString EngineWords::engineFailed(const EngineProgram& engine, const match::Fault& fault) {
    return tr("The engine %1 has failed. %2").arg(engine.name(), EngineWords::fault(fault));
}

}  // namespace gomoku
