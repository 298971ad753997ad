#pragma once

#include <QFile>

#include "app/control/play/engine_program.h"
#include "tests/support/scratch.h"

namespace gomoku::test {

/// An engine that is a shell script. `cases` are branches of a `case $line in`, which come before the
/// usual answers to START, ABOUT and END. Each run adds its process id to the file "pids".
inline EngineProgram mockEngine(const Scratch& scratch, const std::string& cases) {
    const QString path =
        scratch.write("引擎 folder/pbrain-mock engine",
                      "#!/bin/sh\necho $$ >> ../pids\nwhile read -r line; do case $line in\n" + cases +
                          "\nSTART*) echo OK;; ABOUT*) echo 'name=\"mock\"';; END*) exit;; esac; done\n");
    QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    return {path, {}};
}

/// How many of the processes in "pids" still run.
inline int livingMocks(const Scratch& scratch) {
    int count = 0;
    for (const QString& id : QString::fromStdString(scratch.read("pids")).split('\n', Qt::SkipEmptyParts)) {
        QFile status("/proc/" + id + "/stat");
        count += status.open(QIODevice::ReadOnly) && !status.readAll().contains(") Z ") ? 1 : 0;
    }
    return count;
}

}  // namespace gomoku::test
