#include "app/control/wording/error_words.h"

#include <QStringList>

namespace gomoku {

QString ErrorWords::cause(const formats::ReadError& error) {
    using Cause = formats::ReadError::Cause;
    const QString detail = QString::fromStdString(error.detail);
    switch (error.cause) {
    case Cause::Empty: return tr("There is no game in it.");
    case Cause::TooLarge:
        return tr("It is larger than the limit of %1 MiB.").arg(formats::maxFileBytes >> 20U);
    case Cause::TooManyNodes: return tr("It has more than the limit of %L1 moves.").arg(formats::maxNodes);
    case Cause::TooManyGames: return tr("It has more than the limit of %L1 games.").arg(formats::maxGames);
    case Cause::Cancelled: return tr("Reading was cancelled.");
    case Cause::UnknownEncoding: return tr("“%1” is not a known text encoding.").arg(detail);
    case Cause::CutShort: return tr("The record is cut short.");
    case Cause::Unexpected: return tr("“%1” does not belong here.").arg(detail);
    case Cause::NotAPoint: return tr("“%1” is not a move.").arg(detail);
    case Cause::OffBoard: return tr("“%1” is not on the board.").arg(detail);
    case Cause::Occupied: return tr("“%1” already has a stone.").arg(detail);
    case Cause::BadSize:
        return tr("“%1” is not a board size that can be used: each side must be from %2 to %3.")
            .arg(detail, QString::number(minSide), QString::number(maxSide));
    case Cause::BadWinLength: return rulesError(RulesError::UnsupportedWinLength);
    case Cause::RenjuNeedsFive: return rulesError(RulesError::RenjuNeedsFive);
    case Cause::OtherGame:
        return tr("It is marked “%1”, which is not a kind of record that can be read.").arg(detail);
    case Cause::BadXml: return tr("The XML is damaged.");
    case Cause::BadArchive: return tr("The compressed data is damaged.");
    case Cause::UnknownFormat: break;
    }
    return tr("It is not a game record in any known format.");
}

QString ErrorWords::readError(const formats::ReadError& error, const QString& source) {
    if (error.line > 0) {
        return tr("%1, line %2, column %3: %4")
            .arg(source, QString::number(error.line), QString::number(error.column), cause(error));
    }
    if (error.offset) return tr("%1, byte %2: %3").arg(source, QString::number(*error.offset), cause(error));
    return tr("%1: %2", "a file and what is wrong with it").arg(source, cause(error));
}

QString ErrorWords::rulesError(RulesError error) {
    switch (error) {
    case RulesError::UnsupportedSize:
        return tr("Each side of the board must be from %1 to %2.").arg(minSide).arg(maxSide);
    case RulesError::UnsupportedWinLength:
        return tr("The number of stones in a row must be from %1 to %2.").arg(minWinLength).arg(maxWinLength);
    case RulesError::TooSmallForOpening: return tr("This opening rule needs a board of 9×9 or larger.");
    case RulesError::RenjuNeedsFive: break;
    }
    return tr("Renju is played only with five in a row.");
}

QString ErrorWords::loss(formats::Loss loss) {
    using formats::Loss;
    switch (loss) {
    case Loss::OtherGames: return tr("the other games");
    case Loss::Variations: return tr("variations");
    case Loss::Comments: return tr("comments");
    case Loss::Marks: return tr("labels and marks");
    case Loss::Moves: return tr("the moves from a pass or a move out of turn onwards");
    case Loss::MoveOrder: return tr("the difference between set-up stones and moves");
    case Loss::Rules: return tr("the rules");
    case Loss::Information: break;
    }
    return tr("game information");
}

QString ErrorWords::losses(const std::set<formats::Loss>& losses) {
    QStringList parts;
    for (const formats::Loss each : losses) parts << loss(each);
    return tr("This format cannot hold: %1.").arg(parts.join(tr(", ", "between the items of a list")));
}

QString ErrorWords::fault(const match::Fault& fault) {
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

QString ErrorWords::engineFailed(const EngineProgram& engine, const match::Fault& fault) {
    return tr("The engine %1 has failed. %2").arg(engine.name(), ErrorWords::fault(fault));
}

}  // namespace gomoku
