#pragma once

#include <functional>

#include <QString>
#include <QWidget>

namespace gomoku {

/// Asks whether to go ahead, with Cancel as the default, and returns at once.
void askToConfirm(QWidget* parent, const QString& text, const QString& buttonText,
                  const std::function<void()>& confirmed);

/// Asks for the name of a file with this `ending`, and returns at once. `suggestion` has no ending.
void askWhereToSave(QWidget* parent, const QString& title, const QString& suggestion, const QString& ending,
                    const std::function<void(const QString&)>& chosen);

}  // namespace gomoku
