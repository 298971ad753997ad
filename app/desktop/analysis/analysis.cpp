#include "app/desktop/analysis/analysis.h"

#include <QMouseEvent>

#include "app/control/coach/coach_words.h"
#include "app/desktop/analysis/analysis_settings_dialog.h"
#include "app/desktop/board/rule_question.h"
#include "app/desktop/look/widgets.h"

namespace gomoku {

using Task = Analyser::Task;

Analysis::Analysis(const Desk& desk)
    : CommandGroup(desk.commands, &desk.board.view()),
      controller_(desk.controller),
      presenter_(desk.board),
      analyser_(desk.controller) {
    addCommands(desk);
    const auto applySettings = [this, &settings = desk.settings] {
        analyser_.setSettings(AnalysisSettings::of(settings));
    };
    connect(&desk.settings, &Settings::changed, this, applySettings);
    applySettings();
    connect(&controller_, &CurrentGame::changed, this, &Analysis::updateActions);
    connect(&analyser_, &Analyser::changed, this, &Analysis::updateActions);
    connect(&analyser_, &Analyser::changed, this, &Analysis::changed);
    connect(&analyser_, &Analyser::failed, &desk.notices, &Notices::showProblem);

    presenter_.addOverlay([this](BoardPicture& picture) { advise(picture); });
    presenter_.addClaim([this](Point point) {
        const bool isExcluding = command("excludePoints").isChecked();
        if (isExcluding) analyser_.toggleExcluded(point);
        return isExcluding;
    });
    presenter_.view().viewport()->installEventFilter(this);
    connect(&analyser_, &Analyser::changed, &presenter_, &BoardPresenter::redraw);
    connect(&presenter_.view(), &BoardView::pointHovered, this, [this](std::optional<Point> point) {
        hovered_ = point;
        preview(command("excludePoints").isChecked() ? std::nullopt : point);
    });
    updateActions();
}

void Analysis::addCommands(const Desk& desk) {
    constexpr MenuPlace tasks{Menu::Analysis, 1};
    const auto addTask = [&](const Command& description, Task task) {
        add(description, this, [this, desk, task] {
            updateActions();  // The button stays up while the question is open.
            RuleQuestion::whenAnswered(desk, [this, task] { toggle(task); });
        }).setCheckable(true);
    };
    addTask(
        {"bestMoves", QT_TR_NOOP("Live analysis"), tasks, "F7", nullptr, QT_TR_NOOP("Best moves")},
        Task::BestMoves);
    addTask({"findWin", QT_TR_NOOP("Find a forced win"), tasks, "F8", nullptr,
             QT_TR_NOOP("Forced win")},
            Task::ForcedWin);
    addTask({"defences", QT_TR_NOOP("Score every defence"), tasks, "F9", nullptr,
             QT_TR_NOOP("Defences")},
            Task::Defences);

    constexpr MenuPlace steering{Menu::Analysis, 2};
    add({"excludePoints", QT_TR_NOOP("Exclude points"), steering, "Ctrl+E", nullptr,
         QT_TR_NOOP("Exclude")},
        this, &Analysis::changed)
        .setCheckable(true);
    add({"pauseAnalysis", QT_TR_NOOP("Pause the analysis"), steering, "Shift+F7", "pause"}, this,
        [this] { analyser_.isPaused() ? analyser_.start(analyser_.task()) : analyser_.pause(); })
        .setCheckable(true);
    add({"analysisSettings", QT_TR_NOOP("Analysis settings…"), steering, nullptr, "sliders"}, this,
        [this, &settings = desk.settings] {
            present(new AnalysisSettingsDialog(settings, window()));
        });
}

void Analysis::toggle(Task task) {
    // Away from its proof, Forced win is wanted for the position on the board.
    const bool hasLeftProof = analyser_.findings().proof && !analyser_.findings().walk;
    const bool isEnding = analyser_.task() == task && !hasLeftProof;
    analyser_.start(isEnding ? Task::None : task);
    if (!isEnding) emit consulted();
}

void Analysis::stop() {
    analyser_.start(Task::None);
}

bool Analysis::eventFilter(QObject* /*watched*/, QEvent* event) {
    const bool isPress =
        event->type() == QEvent::MouseButtonPress || event->type() == QEvent::MouseButtonDblClick;
    if (!isPress || !hovered_ || !analyser_.scoresMoves()) return false;
    if (dynamic_cast<QMouseEvent&>(*event).button() != Qt::RightButton) return false;
    analyser_.toggleExcluded(*hovered_);
    return true;
}

void Analysis::preview(std::optional<Point> point) {
    if (point == previewed_) return;
    previewed_ = point;
    if (isActive()) presenter_.redraw();
}

void Analysis::previewProof(std::vector<Point> moves) {
    if (moves == proofMoves_) return;
    proofMoves_ = std::move(moves);
    presenter_.redraw();
}

void Analysis::advise(BoardPicture& picture) const {
    // The board may hear of a move before the analyser does.
    if (!isActive() || analyser_.position().board() != picture.board) return;
    analyser_.scoresMoves() ? markScores(picture) : markProof(picture);
    if (!picture.advice.ghostStones.empty()) {
        picture.numbers.clear();
        picture.nextMoves.clear();
        picture.marks.clear();
    }
}

void Analysis::markScores(BoardPicture& picture) const {
    const std::vector<engine::ScoredLine>& lines = analyser_.findings().moves.lines;
    const auto isPreviewed = [this](const engine::ScoredLine& line) {
        return line.moves.front() == previewed_;
    };
    if (const auto line = std::ranges::find_if(lines, isPreviewed); line != lines.end()) {
        picture.advice = {.ghostStones =
                              BoardPicture::alternating(line->moves, analyser_.position().turn())};
        return;
    }
    for (const engine::ScoredLine& line : lines) {
        const bool isBest = &line == &lines.front();
        picture.advice.badges.push_back(
            {line.moves.front(), CoachWords::briefScore(line.score), isBest});
    }
    for (const Point point : analyser_.excluded()) {
        picture.marks.push_back({point, Mark::Kind::Square});
        picture.marks.push_back({point, Mark::Kind::Cross});
    }
}

void Analysis::markProof(BoardPicture& picture) const {
    using Kind = analysis::ProofWalk::Reply::Kind;
    std::optional<analysis::ProofWalk> walk = analyser_.findings().walk;
    std::vector<Point> line = proofMoves_;
    for (const Point move : line) walk = walk ? walk->after(move) : std::nullopt;
    if (!walk) return;

    for (const auto [kind, point] : walk->replies()) {
        if (kind == Kind::Foul) picture.foulPoints.push_back(point);
        if (kind != Kind::Defence) continue;
        const analysis::ProofWalk next = walk->after(point).value();
        if (point == previewed_) {
            line.push_back(point);
            walk = next;
            picture.advice.badges.clear();
            break;
        }
        picture.advice.badges.push_back(
            {point, CoachWords::briefScore(engine::lossIn(2 * next.movesLeft()))});
    }
    if (walk->isAttackersTurn()) std::ranges::copy(walk->longestLine(), std::back_inserter(line));
    picture.advice.ghostStones = BoardPicture::alternating(line, analyser_.position().turn());
}

void Analysis::updateActions() {
    const auto show = [this](const char* name, Task task) {
        command(name).setChecked(analyser_.task() == task);
        enable({name}, analyser_.canStart() || analyser_.task() == task);
    };
    show("bestMoves", Task::BestMoves);
    show("findWin", Task::ForcedWin);
    show("defences", Task::Defences);
    const bool canSteer = analyser_.scoresMoves() && analyser_.canStart();
    enable({"excludePoints"}, canSteer);
    if (!canSteer) command("excludePoints").setChecked(false);
    enable({"pauseAnalysis"}, canSteer && (analyser_.isRunning() || analyser_.isPaused()));
    command("pauseAnalysis").setChecked(analyser_.isPaused());
}

}  // namespace gomoku
