#pragma once

#include <chrono>

#include <QDeadlineTimer>
#include <QProcess>

#include "core/match/entrant.h"
#include "core/protocol/wire.h"

namespace gomoku {

/// A Gomocup engine in a process of its own, for one game of a match. Its calls block.
class ProcessEntrant final : public match::Entrant {
public:
    struct Timing {
        std::chrono::milliseconds move{100};
        std::chrono::milliseconds tolerance{2000};  ///< How late a move may be before the game is lost.
    };

    ProcessEntrant(QString program, Timing timing);

    /// No process is left behind.
    ~ProcessEntrant() override;

    tl::expected<void, match::Fault> begin(const Rules& rules) override;
    void awaitReadiness() override;
    tl::expected<Action, match::Fault> move(const Position& position,
                                            const std::vector<Action>& history) override;

private:
    void send(const std::string& text);

    /// The next line that is not chatter.
    tl::expected<protocol::Reply, match::Fault> receive(QDeadlineTimer deadline);

    QString program_;
    Timing timing_;
    QProcess process_;
    Size size_;
    std::size_t knownMoves_ = 0;
    std::chrono::steady_clock::time_point lastAnswer_;
};

}  // namespace gomoku
