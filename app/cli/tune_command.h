#pragma once

#include <QCoreApplication>

#include "app/cli/console.h"
#include "app/cli/journal.h"
#include "core/match/tuner.h"

namespace gomoku::cli {

struct TuneOptions {
    std::string journal;
    match::TuningPlan plan;
    int parallel = 1;
    bool json = false;
};

class TuneCommand {
    Q_DECLARE_TR_FUNCTIONS(TuneCommand)

public:
    TuneCommand(const Console& console, TuneOptions options)
        : console_(console), options_(std::move(options)) {}

    /// The exit status.
    [[nodiscard]] int run() const;

private:
    [[nodiscard]] Result<match::Tuner> resume(Journal& journal) const;
    void print(const match::Tuner& tuner) const;

    const Console& console_;
    TuneOptions options_;
};

}  // namespace gomoku::cli
