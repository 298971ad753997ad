#include "app/desktop/print/print_commands.h"

#include <QDir>
#include <QFileInfo>
#include <QPrintDialog>
#include <QPrinter>

#include "app/desktop/board/rule_question.h"
#include "app/desktop/documents/suggested_path.h"
#include "app/desktop/print/game_form.h"
#include "app/desktop/print/problem_form.h"
#include "app/print/marked_positions.h"

namespace gomoku {
namespace {

/// In the order and number in which `printer` has been asked for them.
std::vector<std::size_t> sheetsFor(const QPrinter& printer, std::size_t pageCount) {
    const QPageRanges ranges =
        printer.printRange() == QPrinter::PageRange ? printer.pageRanges() : QPageRanges();
    const int copies = printer.supportsMultipleCopies() ? 1 : printer.copyCount();
    std::vector<std::size_t> sheets;
    for (int copy = 0; copy < copies; ++copy) {
        for (std::size_t index = 0; index < pageCount; ++index) {
            if (ranges.isEmpty() || ranges.contains(static_cast<int>(index) + 1))
                sheets.push_back(index);
        }
    }
    if (!printer.collateCopies()) std::ranges::sort(sheets);
    if (printer.pageOrder() == QPrinter::LastPageFirst) std::ranges::reverse(sheets);
    return sheets;
}

}  // namespace

PrintCommands::PrintCommands(const Desk& desk)
    : CommandGroup(desk.commands, &desk.board.view()), desk_(desk) {
    constexpr MenuPlace place{Menu::File, 2};
    add({"printGame", QT_TR_NOOP("Print the game, or save as PDF…"), place, "Ctrl+Shift+P"}, this,
        &PrintCommands::previewGame);
    add({.name = "printProblems",
         .text = QT_TR_NOOP("Print a problem sheet…"),
         .place = place,
         .isAnywhere = true},
        this, [this] {
            const QDir folder = QFileInfo(suggestedPath(desk_.session.files())).dir();
            preview(tr("Print a problem sheet"), new ProblemForm(desk_),
                    folder.filePath(print::ProblemSheet::usualTitle()));
        });
    add({"markProblem", QT_TR_NOOP("Mark for a problem sheet"), place, "Ctrl+D"}, this, [this] {
        updateActions();  // It stays unchecked while the question is open.
        RuleQuestion::whenAnswered(desk_, [this] { toggleMark(); });
    }).setCheckable(true);
    connect(&desk.controller, &CurrentGame::positionChanged, this, &PrintCommands::updateActions);
    connect(&desk.settings, &Settings::changed, this, &PrintCommands::updateActions);
    updateActions();
}

PrintCommands::~PrintCommands() {
    writer_.wait();
}

void PrintCommands::updateActions() {
    enable({"markProblem"}, print::Problem::at(desk_.controller->game()).has_value());
    command("markProblem")
        .setChecked(print::isMarked(desk_.settings, desk_.controller->position()));
}

void PrintCommands::toggleMark() {
    const std::optional<print::Problem> problem = print::Problem::at(desk_.controller->game());
    if (!problem) return;
    print::toggleMarked(desk_.settings, *problem);
    const auto count = static_cast<int>(print::markedPositions(desk_.settings).size());
    desk_.notices.showNews(
        print::isMarked(desk_.settings, problem->puzzle.position)
            ? tr("Marked as problem %1. File › Print a problem sheet prints them.").arg(count)
            : tr("This position is no longer marked."));
}

void PrintCommands::previewGame() {
    const GameFiles& files = desk_.session.files();
    Game game = desk_.controller->game();
    GameInfo info = game.info();
    const bool isNameless = info.title.empty() && info.players[Colour::Black].empty() &&
                            info.players[Colour::White].empty();
    if (isNameless && files.source())
        info.title = QFileInfo(files.source()->path).completeBaseName().toStdString();
    game.setInfo(info);
    preview(tr("Print the game"), new GameForm(game), suggestedPath(files));
}

void PrintCommands::preview(const QString& title, HandoutForm* form, const QString& suggestedName) {
    dialog_ = new PrintDialog(title, form, desk_.settings, window());
    connect(dialog_, &PrintDialog::printingWanted, this, &PrintCommands::askForPrinter);
    connect(dialog_, &PrintDialog::pdfWanted, this,
            [this, suggestedName](const SharedPages& pages) {
                askWhereToSave(dialog_, tr("Save as PDF"), suggestedName, {{"PDF", "pdf"}},
                               [this, pages](const QString& path) { savePdf(pages, path); });
            });
    present(dialog_);
}

void PrintCommands::savePdf(const SharedPages& pages, const QString& path) {
    writer_.finish();
    report(tr("Saving…"));
    const auto work = [pages, path](const std::stop_token& /*stop*/) {
        return Files::write(path, pages->pdf()).map([&] {
            return tr("Saved as %1.").arg(Files::shortNameOf(path));
        });
    };
    writer_.start(work, [this](const Result<QString>& outcome) { report(outcome); });
}

void PrintCommands::askForPrinter(const SharedPages& pages) {
    const auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
    printer->setDocName(pages->title);
    printer->setPageSize(pages->paper);
    printer->setFullPage(true);  // The pages have margins of their own.
    printer->setColorMode(QPrinter::GrayScale);
    auto* dialog = new QPrintDialog(printer.get(), dialog_);
    dialog->setMinMax(1, static_cast<int>(pages->pages.size()));
    connect(dialog, &QDialog::accepted, this, [this, printer, pages] {
        writer_.finish();
        report(tr("Printing…"));
        const auto work = [printer, pages](const std::stop_token& /*stop*/) -> Result<QString> {
            const bool isPrinted =
                pages->printOn(*printer, sheetsFor(*printer, pages->pages.size()));
            if (!isPrinted) return tl::unexpected(tr("The printer did not take the pages."));
            return tr("The pages have been sent.");
        };
        writer_.start(work, [this](const Result<QString>& outcome) { report(outcome); });
    });
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

void PrintCommands::report(const Result<QString>& outcome) {
    if (dialog_) dialog_->report(outcome ? *outcome : outcome.error());
    if (!outcome) {
        desk_.notices.showProblem(outcome.error());
    } else if (!dialog_) {
        desk_.notices.showNews(*outcome);
    }
}

}  // namespace gomoku
