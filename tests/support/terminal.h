#pragma once

#include <sstream>

#include <gmock/gmock.h>

#include "app/cli/command_line.h"
#include "tests/support/scratch.h"

namespace gomoku::test {

/// Runs `gomoku-cli` on files in a scratch folder.
class TerminalTest : public testing::Test {
protected:
    /// The exit status. A word that begins with @ is a file in the scratch folder.
    int call(const QString& words, std::ostream* output = nullptr) {
        QStringList arguments = ("gomoku-cli " + words).split(' ');
        for (QString& word : arguments) {
            if (word.startsWith('@')) word = scratch.path(word.mid(1));
        }
        std::istringstream in(typed);
        std::ostringstream printed;
        std::ostringstream remarks;
        const int status = cli::runCommandLine(
            arguments, {in, output != nullptr ? *output : printed, remarks, isWatched});
        out = printed.str();
        err = remarks.str();
        return status;
    }

    Scratch scratch;
    std::string typed;
    bool isWatched = false;
    std::string out;
    std::string err;
};

}  // namespace gomoku::test
