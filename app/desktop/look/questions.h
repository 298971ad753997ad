#pragma once

#include <functional>
#include <vector>

#include <QString>
#include <QWidget>

namespace gomoku {

// Each of these opens a dialog, and returns at once.

/// A button, and what it does.
struct Choice {
    QString name;  ///< The button's object name.
    QString text;
    std::function<void()> chosen;
    bool isPrimary = false;
};

/// Cancel is added, and is the default unless a choice is primary.
void askToChoose(QWidget* parent, const QString& title, const QString& text,
                 const std::vector<Choice>& choices);

/// Asks whether to go ahead.
void askToConfirm(QWidget* parent, const QString& text, const QString& buttonText,
                  const std::function<void()>& confirmed);

struct FileKind {
    QString description;
    QString ending;  ///< Without its first dot.
};

/// Who asks before a file is replaced. For a file of games `RecordWriter` can say what would be
/// lost.
enum class Replacing : std::uint8_t { AskedHere, AskedLater };

/// Asks for the name of a file of one of `kinds`. `suggestion` has no ending. A name that is typed
/// without one gets that of the kind that is chosen.
void askWhereToSave(QWidget* parent, const QString& title, const QString& suggestion,
                    const std::vector<FileKind>& kinds,
                    const std::function<void(const QString&)>& chosen,
                    Replacing replacing = Replacing::AskedHere);

}  // namespace gomoku
