#pragma once

#include <QFile>
#include <QFileInfo>

#include <boost/interprocess/sync/file_lock.hpp>

#include "app/control/base/file_names.h"
#include "app/control/play/engine_program.h"
#include "tests/support/scratch.h"

namespace gomoku::test {

/// An engine that follows `script`, and otherwise answers only START, RESTART, ABOUT and END. Like
/// Gomocup's template, it says ERROR to a stone that does not fit on its board, which BOARD does
/// not clear. Each line of the script is the start of a command and the steps to take, as in "TURN:
/// pause; say 7,7". The steps are:
///   say TEXT, write TEXT   with a line feed and without; TEXT may have $line, $count, $feed, $1,
///   $2, and
///                          $free, the first free point of the top row
///   repeat TEXT            writes it for ever
///   count                  adds one to $count
///   pause, hang, exit, crash
///   close                  closes its output
///   spawn                  waits for a child process that hangs
///   touch FILE, need FILE  makes that file in `scratch`, and exits if it is not there
inline EngineProgram mockEngine(const Scratch& scratch, const std::string& script) {
    scratch.write("引擎 folder/script", script);
    const QString suffix = QFileInfo(GOMOKU_MOCK_ENGINE).fileName().remove("mock-engine");
    const QString path = scratch.path("引擎 folder/pbrain-mock engine" + suffix);
    QFile::copy(GOMOKU_MOCK_ENGINE, path);
    return {path, {}};
}

/// How many of its processes still run. Each leaves a file in "runs", which it keeps locked.
inline int livingMocks(const Scratch& scratch) {
    int count = 0;
    for (const QString& name : scratch.list("runs")) {
        const std::filesystem::path file = FileNames::native(scratch.path("runs/" + name));
        count += boost::interprocess::file_lock(file.c_str()).try_lock() ? 0 : 1;
    }
    return count;
}

}  // namespace gomoku::test
