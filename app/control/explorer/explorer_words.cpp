#include "app/control/explorer/explorer_words.h"

#include "app/control/base/text.h"
#include "app/control/explorer/database_words.h"
#include "app/control/play/opening_words.h"
#include "app/control/play/words.h"

namespace gomoku {

QString ExplorerWords::contents(const AttachedSource& source) {
    if (!source.isOn) return tr("Not in use");
    switch (source.state) {
    case AttachedSource::State::Loading: return tr("Reading…");
    case AttachedSource::State::Missing: return tr("Missing");
    case AttachedSource::State::Failed: return tr("Cannot be read");
    case AttachedSource::State::BeingChanged: return tr("Being changed…");
    case AttachedSource::State::Ready: break;
    }
    const int games = source.loaded->report().added;
    const auto moves = static_cast<int>(source.loaded->libraryMoves());
    return games == 0 && moves > 0 ? tr("Library of %Ln move(s)", nullptr, moves)
                                   : DatabaseWords::games(games);
}

QString ExplorerWords::absence(const AttachedSource& source) {
    if (!source.isOn) return {};
    switch (source.state) {
    case AttachedSource::State::Loading: return tr("Reading %1…").arg(source.name());
    case AttachedSource::State::Missing: return tr("%1 is missing.").arg(source.name());
    case AttachedSource::State::Failed:
        return tr("%1 cannot be read. See Sources.").arg(source.name());
    case AttachedSource::State::BeingChanged: return tr("%1 is being changed…").arg(source.name());
    case AttachedSource::State::Ready: break;
    }
    return {};
}

QString ExplorerWords::players(const GameSummary& game) {
    if (game.players == PerColour<std::string>{})
        return tr("Game %1").arg(static_cast<std::uint32_t>(game.id));
    return DatabaseWords::players(game.players);
}

QString ExplorerWords::details(const Explorer::ListedGame& game) {
    const GameSummary& summary = game.summary;
    QStringList lines{players(summary), oneLine(summary.event)};
    if (summary.date) lines << toQString(summary.date->text());
    lines << result(summary.result) + " · " + tr("%n move(s)", nullptr, summary.moves)
          << game.sourceName;
    lines.removeAll(QString());
    return lines.join('\n');
}

QString ExplorerWords::result(GameResult result) {
    switch (result) {
    case GameResult::BlackWins: return Words::result(Colour::Black);
    case GameResult::WhiteWins: return Words::result(Colour::White);
    case GameResult::Draw: return Words::result(std::nullopt);
    case GameResult::Unknown: break;
    }
    return tr("No result");
}

QString ExplorerWords::bySource(const Explorer::Answer& answer, const LookupMove& move) {
    QStringList lines;
    for (const Explorer::Answer::Share& share : answer.shares) {
        const LookupMove* known = share.findings.find(move.point);
        if (known == nullptr) continue;
        QStringList parts{oneLine(known->label()), oneLine(known->comment())};
        if (known->results.games > 0) parts.prepend(DatabaseWords::results(known->results));
        parts.removeAll(QString());
        if (parts.isEmpty()) parts << tr("has this move");
        lines << share.sourceName + " · " + parts.join(" · ");
    }
    return lines.join('\n');
}

QString ExplorerWords::filter(const GameFilter& filter) {
    QStringList parts;
    if (!filter.player.empty()) {
        QString player = "%1";
        if (filter.colour)
            player = filter.colour == Colour::Black ? tr("%1 as Black") : tr("%1 as White");
        parts << player.arg(oneLine(filter.player));
    }
    if (!filter.event.empty()) parts << oneLine(filter.event);
    if (filter.from) parts << tr("from %1").arg(toQString(filter.from->text()));
    if (filter.to) parts << tr("until %1").arg(toQString(filter.to->text()));
    if (filter.rule) parts << Words::winRule(*filter.rule);
    if (filter.openingRule) parts << OpeningWords::rule(*filter.openingRule);
    if (filter.opening) parts << OpeningWords::name(*filter.opening);
    if (filter.result) parts << result(*filter.result);
    return parts.join(" · ");
}

}  // namespace gomoku
