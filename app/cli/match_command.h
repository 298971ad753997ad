#pragma once

#include <QCoreApplication>

#include "app/cli/console.h"
#include "app/cli/journal.h"
#include "app/cli/output_file.h"
#include "app/control/engines/match_setup.h"

namespace gomoku::cli {

struct MatchOptions {
    /// A level's number, or the path of a Gomocup engine.
    PerSeat<std::string> entrants;
    int games = 100;
    int milliseconds = 100;
    std::optional<int> secondMilliseconds;
    std::optional<int> threads;
    std::optional<int> secondThreads;
    int toleranceMilliseconds = 2000;
    int parallel = 1;
    std::uint64_t seed = 1;
    std::string openings;
    Output output;
    std::string journal;
    std::vector<double> sprt;  ///< Empty, or the two Elo differences.
    bool json = false;
};

class MatchCommand {
    Q_DECLARE_TR_FUNCTIONS(MatchCommand)

public:
    MatchCommand(const Console& console, const Rules& rules, MatchOptions options)
        : console_(console), rules_(rules), options_(std::move(options)) {}

    /// The exit status.
    [[nodiscard]] int run() const;

private:
    [[nodiscard]] Result<MatchSetup> setup() const;
    [[nodiscard]] Result<match::MatchPlan> plan(const MatchSetup& setup) const;
    [[nodiscard]] static Result<> resume(Journal& journal, const MatchSetup& setup,
                                         match::MatchPlan& plan);
    [[nodiscard]] static QString progressLine(const match::MatchPlan& plan,
                                              const match::Standing& standing);
    void printJson(const match::Standing& standing) const;
    void printText(const MatchSetup& setup, const match::Standing& standing) const;

    const Console& console_;
    Rules rules_;
    MatchOptions options_;
};

}  // namespace gomoku::cli
