#pragma once

#include <QPlainTextEdit>

#include "app/control/current_game.h"

namespace gomoku {

/// The comment at the cursor. What is typed goes straight into the record.
class CommentBox : public QPlainTextEdit {
    Q_OBJECT

public:
    explicit CommentBox(CurrentGame& controller);

protected:
    [[nodiscard]] QMimeData* createMimeDataFromSelection() const override;
    void insertFromMimeData(const QMimeData* source) override;

private:
    void refresh();
    void store();

    CurrentGame& controller_;
    std::string shown_;
    bool storing_ = false;
    bool typedLast_ = false;  ///< Whether the latest change to the game was typing here.
};

}  // namespace gomoku
