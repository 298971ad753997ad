#pragma once

#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QSpinBox>

namespace gomoku {

/// Buttons that accept or reject `dialog`, by their roles.
[[nodiscard]] QDialogButtonBox* makeButtons(QDialog& dialog,
                                            QDialogButtonBox::StandardButtons buttons);

/// Two quiet lines under a choice. Its height is fixed, so that the form stays still as the text
/// changes.
[[nodiscard]] QLabel* makeSummaryLabel();

QSpinBox* setUpNumber(QSpinBox* box, const char* name, int least, int most, std::int64_t value);

/// Shows the box's number in place of the "%1" of `sentence`.
void setSentence(QSpinBox& box, const QString& sentence);

}  // namespace gomoku
