#pragma once

#include <functional>

#include <QComboBox>
#include <QCoreApplication>

#include "app/control/base/settings.h"

namespace gomoku {

/// What attaching files and importing them both ask.
struct FileChoices {
    Q_DECLARE_TR_FUNCTIONS(FileChoices)

public:
    enum class Kinds : std::uint8_t { Records, RecordsAndDatabases };

    static void askForFiles(QWidget* parent, const QString& title, Kinds kinds,
                            const Settings& settings,
                            const std::function<void(const QStringList&)>& chosen);

    /// Each choice holds the name of an encoding. The first is empty, for the usual way of naming
    /// one.
    [[nodiscard]] static QComboBox* makeEncodingBox();
};

}  // namespace gomoku
