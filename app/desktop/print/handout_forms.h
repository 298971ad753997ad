#pragma once

#include <functional>
#include <stop_token>

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QWidget>

#include "app/control/base/result.h"
#include "app/control/session.h"
#include "app/desktop/board/rule_question.h"
#include "app/desktop/look/notices.h"
#include "app/desktop/look/widgets.h"
#include "app/print/handout.h"
#include "app/print/problem_sheet.h"
#include "core/game/game.h"

namespace gomoku {

/// The options for one kind of printout, as shown in a `PrintDialog`. A subclass adds rows to
/// `form`, and emits `changed` when the user edits one.
class HandoutForm : public QWidget {
    Q_OBJECT

public:
    /// Makes the handout on another thread. Only one runs at a time. Its error says why there is
    /// nothing to print.
    using Maker = std::function<Result<print::Handout>(const std::stop_token&)>;

    /// A maker for the options as they are now.
    [[nodiscard]] virtual Maker maker() const = 0;

    [[nodiscard]] QFormLayout& form() const { return *form_; }

signals:
    void changed();

private:
    QFormLayout* form_ = new QFormLayout(this);
};

/// The options for printing a game: its title, how often there is a diagram, and whether comments
/// and variations are included.
class GameForm : public HandoutForm {
    Q_DECLARE_TR_FUNCTIONS(GameForm)

public:
    explicit GameForm(Game game);

    [[nodiscard]] Maker maker() const override;

private:
    Game game_;
    QLineEdit* title_ = named("gameTitle", new QLineEdit);
    QComboBox* diagrams_ = named("diagrams", new QComboBox);
    QCheckBox* comments_ = named("withComments", new QCheckBox(tr("With comments")));
    QCheckBox* variations_ = named("withVariations", new QCheckBox(tr("With variations")));
};

/// The options for printing a sheet of problems: where they come from, which of them are taken, and
/// the layout.
class ProblemForm : public HandoutForm {
    Q_DECLARE_TR_FUNCTIONS(ProblemForm)

public:
    ProblemForm(Session& session, CurrentGame& controller, Settings& settings, Notices& notices,
                const RuleQuestion& ruleQuestion);

    [[nodiscard]] Maker maker() const override;

private:
    enum class Origin : std::uint8_t {
        Marked,
        Board,
        OpenFile,
        Renju,
        Freestyle,
        Mistakes,
        OtherFile
    };
    using Problems = std::vector<print::Problem>;
    using Searched = std::map<std::size_t, print::Problem>;

    void offerOrigins();
    void addRows();
    [[nodiscard]] Origin origin() const {
        return static_cast<Origin>(origin_->currentData().toInt());
    }
    void load();
    void loadFile(const Source& source, std::optional<WinRule> unstated = {});
    void askForPuzzleFile();
    void setProblems(Result<Problems> problems);
    void applyFilter();
    [[nodiscard]] QString noProblemsText() const;

    Session& session_;
    CurrentGame& controller_;
    Settings& settings_;
    Notices& notices_;
    const RuleQuestion& ruleQuestion_;
    Result<std::shared_ptr<const Problems>> problems_;  ///< Those of the origin.
    /// Some of them again, by their index, with the answers that have been found. Only makers touch
    /// it.
    std::shared_ptr<Searched> searched_;
    std::vector<std::size_t> matching_;

    QComboBox* origin_ = named("problemOrigin", new QComboBox);
    QPushButton* clearMarks_ = named("clearMarks", new QPushButton(tr("Clear the marks")));
    QComboBox* goal_ = named("problemGoal", new QComboBox);
    QComboBox* difficulty_ = named("problemDifficulty", new QComboBox);
    QSpinBox* first_ = new QSpinBox;
    QSpinBox* count_ = new QSpinBox;
    QComboBox* perPage_ = named("perPage", new QComboBox);
    QLineEdit* title_ = named("sheetTitle", new QLineEdit);
    QCheckBox* answers_ = named("withAnswers", new QCheckBox(tr("With answers at the end")));
    Worker loader_;
};

}  // namespace gomoku
