#pragma once

#include <QElapsedTimer>
#include <QObject>

#include "app/control/analysis/analysis_settings.h"
#include "app/control/analysis/exclusions.h"
#include "app/control/game/current_game.h"
#include "core/analysis/proof_walk.h"

namespace gomoku {

/// Studies the position on the board when asked to, one task at a time, off the GUI thread. Leaving
/// Study stops it. Best moves and defences start afresh in each new position. A proof stays, and is
/// followed as its moves are played.
class Analyser : public QObject {
    Q_OBJECT

public:
    enum class Task : std::uint8_t { None, BestMoves, ForcedWin, Defences };

    explicit Analyser(CurrentGame& controller, QObject* parent = nullptr);
    ~Analyser() override;

    [[nodiscard]] bool canStart() const;

    /// The task whose findings are on show. It may have finished.
    [[nodiscard]] Task task() const { return task_; }
    [[nodiscard]] bool scoresMoves() const {
        return task_ == Task::BestMoves || task_ == Task::Defences;
    }
    [[nodiscard]] bool isRunning() const { return worker_.isBusy(); }
    [[nodiscard]] bool isPaused() const { return findings_.isPaused; }

    /// The position on the board, as the task last saw it.
    [[nodiscard]] const Position& position() const { return position_; }

    /// How long the task has been running, or ran.
    [[nodiscard]] std::chrono::milliseconds elapsed() const;

    struct Findings {
        engine::SearchResult moves;
        std::optional<coach::ForcedWin> threat;  ///< That the defences are against.
        bool hasEveryDefence = false;
        bool isPaused = false;
        std::optional<match::Fault> engineFault;
        bool engineIsSilent = false;

        std::optional<Point> winningMove;  ///< Known before the proof is.
        std::shared_ptr<const analysis::Proof> proof;
        /// Where the board stands in the proof; nothing if it has left it.
        std::optional<analysis::ProofWalk> walk;
        bool isCertain = false;      ///< That there is no win, if none was found.
        bool isOutOfMemory = false;  ///< The proof was given up at its memory cap.
    };
    [[nodiscard]] const Findings& findings() const { return findings_; }

    /// Who finds the best moves; nothing for the built-in engine.
    [[nodiscard]] const std::optional<EngineProgram>& engine() const { return engine_; }
    void setEngine(const std::optional<EngineProgram>& engine);
    void setSettings(const AnalysisSettings& settings);

    [[nodiscard]] std::vector<Point> excluded() const { return exclusions_.at(position_); }
    void toggleExcluded(Point point);
    void clearExcluded();

    /// It switches to Study. `Task::None` stops, and clears the findings.
    void start(Task task);

    /// Keeps the findings as they are, until the position changes or the task is started again.
    void pause();

    // These two add variations to the record as one edit, and leave the cursor where it is.

    void addToRecord(const std::vector<engine::ScoredLine>& lines);
    /// From the position on the board on.
    void addProofToRecord();

    /// Plays `moves` from the cursor, as one edit.
    void play(const std::vector<Point>& moves);
    void goToProof();

signals:
    void changed();
    void failed(const QString& message);

private:
    struct Engines;

    void followGame();
    [[nodiscard]] std::optional<analysis::ProofWalk> walkToCursor() const;
    void restartScoring();
    void findBestMoves();
    void findWin();
    void findDefences();
    void finish();

    CurrentGame& controller_;
    Task task_ = Task::None;
    Position position_;
    NodeId startNode_ = NodeId::Root;
    Findings findings_;
    QElapsedTimer timer_;
    std::chrono::milliseconds timeTaken_{};
    AnalysisSettings settings_;
    Exclusions exclusions_;
    std::optional<EngineProgram> engine_;
    std::unique_ptr<Engines> engines_;  ///< Only the worker's thread touches it.
    Worker worker_;
};

}  // namespace gomoku
