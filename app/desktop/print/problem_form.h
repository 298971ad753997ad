#pragma once

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

#include "app/desktop/board/activity.h"
#include "app/desktop/print/handout_form.h"
#include "app/print/problem_sheet.h"

namespace gomoku {

/// Which problems go on a sheet, and how.
class ProblemForm : public HandoutForm {
    Q_OBJECT

public:
    explicit ProblemForm(const Desk& desk);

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
    void askForFile();
    void take(Result<Problems> problems);
    void choose();
    [[nodiscard]] QString whyThereIsNone() const;

    Desk desk_;
    Result<std::shared_ptr<const Problems>> problems_;  ///< Those of the origin.
    /// Some of them again, by their index, with the answers that have been found. Only makers touch
    /// it.
    std::shared_ptr<Searched> searched_;
    std::vector<std::size_t> matching_;

    QComboBox* origin_ = new QComboBox;
    QPushButton* clearMarks_ = new QPushButton(tr("Clear the marks"));
    QComboBox* goal_ = new QComboBox;
    QComboBox* difficulty_ = new QComboBox;
    QSpinBox* first_ = new QSpinBox;
    QSpinBox* count_ = new QSpinBox;
    QComboBox* perPage_ = new QComboBox;
    QLineEdit* title_ = new QLineEdit;
    QCheckBox* answers_ = new QCheckBox(tr("With answers at the end"));
    Worker loader_;
};

}  // namespace gomoku
