#include "app/control/game_tab.h"

#include "app/control/base/text.h"

namespace gomoku {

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
        return source->gameCount > 1
                   ? QString("%1 #%2").arg(file, QString::number(source->index + 1))
                   : file;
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

SavedTab GameTab::snapshot() const {
    const Document::Origin origin{document().source(), document().isEdited(),
                                  document().isUnsaved()};
    if (unread) {
        SavedTab found = *unread;
        found.origin = origin;
        return found;
    }
    Game game = document().game();
    SavedTab tab{.autosave = autosave,
                 .kind = kind,
                 .origin = origin,
                 .version = document().version(),
                 .record = game.record(),
                 .cursor = game.route(),
                 .mode = controller->mode(),
                 .play = controller->live().state()};
    if (!controller->hasBeenInPlay()) tab.play.route.reset();
    game.goTo(game.line().back());
    tab.lineEnd = game.route();
    return tab;
}

void GameTab::restore(const SavedTab& saved) {
    autosave = saved.autosave;
    Game game(saved.record);
    game.follow(saved.lineEnd);
    game.follow(saved.cursor);
    controller->open(Document(std::move(game), saved.origin), saved.play, saved.mode);
}

}  // namespace gomoku
