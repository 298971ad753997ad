#pragma once

#include "app/control/game/game_controller.h"
#include "app/control/storage/autosave.h"

namespace gomoku {

/// One open record, with a controller of its own.
struct GameTab {
    Q_DECLARE_TR_FUNCTIONS(GameTab)

public:
    enum class Id : int {};

    Id id{};
    TabKind kind = TabKind::Study;
    GameController* controller = nullptr;  ///< The workspace owns it.
    std::shared_ptr<Autosave> autosave = std::make_shared<Autosave>();
    /// A tab from an earlier run is read when it is first shown. Until then its document has no
    /// moves.
    std::optional<SavedTab> unread;
    /// Where a visit goes back to.
    std::optional<Id> cameFrom;

    [[nodiscard]] const Document& document() const { return controller->document(); }
    /// Whether it has edits that no file of the user's holds.
    [[nodiscard]] bool isUnsaved() const;
    [[nodiscard]] bool isBlank() const;
    /// The user's file that it came from; empty if there is none.
    [[nodiscard]] QString path(const Folders& folders) const;
    /// That file's name, or else its title or its players.
    [[nodiscard]] QString name(const Folders& folders) const;

    [[nodiscard]] SavedTab snapshot() const;
    void restore(const SavedTab& saved);
};

}  // namespace gomoku
