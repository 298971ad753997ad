#include "app/control/game_tab.h"

#include "app/control/base/text.h"

namespace gomoku {
namespace {

/// The state to go on with if `record` is newer than `old`, going by what the record itself says.
TabState caughtUp(const TabState& old, const Record& record) {
    TabState state{.cursor = std::vector<int>(record.tree.mainLine().size() - 1, 0), .mode = old.mode};
    state.play.clock = old.play.clock;
    const Game game(record);
    for (const Seat seat : seats) {
        const Player& before = old.play.players[seat];
        const bool isSameComputer = !before.isPerson() && before.recordName() == game.nameOf(seat);
        state.play.players[seat] =
            isSameComputer || before.remote ? before : Player::ofRecordName(game.nameOf(seat));
    }
    if (old.play.scoring == Scoring::Open && state.play.players == old.play.players)
        state.play.scoring = Scoring::Open;
    return state;
}

}  // namespace

bool GameTab::isUnsaved() const {
    return document().isUnsaved() ||
           (kind == TabKind::Study && document().isEdited() && !document().source());
}

bool GameTab::isBlank() const {
    const GameTree& tree = document().game().tree();
    const bool isEmpty = !tree.firstChild(NodeId::Root) && !tree.hasNotes(NodeId::Root);
    return isEmpty && !document().source() && !document().isEdited();
}

QString GameTab::path(const Folders& folders) const {
    const std::optional<Source>& source = document().source();
    return source && !folders.contains(source->path) ? source->path : QString();
}

QString GameTab::name(const Folders& folders) const {
    const std::optional<Source>& source = document().source();
    if (!path(folders).isEmpty()) {
        const QString file = Files::shortNameOf(source->path);
        return source->gameCount > 1 ? QString("%1 #%2").arg(file, QString::number(source->index + 1)) : file;
    }
    if (kind == TabKind::Game) return tr("Current game");
    const GameInfo& info = document().game().info();
    if (QString title = oneLine(info.title); !title.isEmpty()) return title;
    if (source) return tr("Earlier game");
    const QString black = oneLine(info.players[Colour::Black]);
    const QString white = oneLine(info.players[Colour::White]);
    if (!black.isEmpty() && !white.isEmpty()) return black + " – " + white;
    return kind == TabKind::Visit ? tr("Game from the explorer") : tr("Untitled");
}

TabSnapshot GameTab::snapshot() const {
    if (unread) {
        TabSnapshot found{*unread, autosave};
        found.state.source = document().source();
        return found;
    }
    Game game = document().game();
    TabState state{.kind = kind,
                   .source = document().source(),
                   .isEdited = document().isEdited(),
                   .isUnsaved = document().isUnsaved(),
                   .info = game.info(),
                   .cursor = game.route(),
                   .mode = controller->mode(),
                   .play = controller->live().state()};
    if (game.record().isRuleAssumed) state.assumedRule = game.rules().winRule;
    if (!controller->hasBeenInPlay()) state.play.route.reset();
    game.goTo(game.line().back());
    state.lineEnd = game.route();
    return {state, autosave, game.record(), document().version()};
}

void GameTab::awaitReading(const TabSnapshot& found) {
    unread = found.state;
    autosave = found.autosave;
    const Document::Origin origin{unread->source, unread->isEdited, unread->isUnsaved};
    controller->openDocument(Document(Game(Record{.info = unread->info}), origin), {}, Mode::Study);
}

void GameTab::restore(Autosave::Restored restored) {
    const TabState state = restored.hasState ? *unread : caughtUp(*unread, restored.opened.record);
    Game game(std::move(restored.opened.record));
    game.follow(state.lineEnd);
    game.follow(state.cursor);
    controller->openDocument(Document(std::move(game), std::move(restored.opened.origin)), state.play,
                             state.mode);
    unread.reset();
}

}  // namespace gomoku
