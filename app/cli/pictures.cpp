#include "app/cli/pictures.h"

#include <thread>

#include <QThreadPool>

#include "app/print/game_chapter.h"
#include "app/print/page_layout.h"
#include "app/print/problem_sheet.h"
#include "app/render/diagram.h"

namespace gomoku::cli {

bool Pictures::isNameOfOne(const QString& name) {
    return std::ranges::any_of(std::array{".png", ".svg", ".pdf"}, [&](const char* ending) {
        return name.endsWith(ending, Qt::CaseInsensitive);
    });
}

Result<> Pictures::checkCount(const QString& name, std::size_t count) {
    if (holdsOneGame(name) || count <= print::ProblemSheet::mostProblems) return {};
    return tl::unexpected(
        tr("There are %1 games, and a PDF takes %2 at most. Choose one with --game.")
            .arg(count)
            .arg(print::ProblemSheet::mostProblems));
}

std::string Pictures::paint(const Console& console, const QString& name,
                            std::span<const Record> games, bool isPuzzleSet) {
    if (!holdsOneGame(name)) return pdf(console, games, isPuzzleSet && games.size() > 1);
    // Qt shares out work on images, and would wait for ever for a thread that cannot start. This
    // throws.
    std::thread([] {}).join();
    QThreadPool::globalInstance()->setMaxThreadCount(1);
    Game game(games.front());
    game.goTo(game.line().back());
    const BoardPicture picture = BoardPicture::of(game, true);
    return name.endsWith(".png", Qt::CaseInsensitive) ? diagramPng(picture) : diagramSvg(picture);
}

std::string Pictures::pdf(const Console& console, std::span<const Record> games, bool isSheet) {
    std::vector<print::Problem> problems;
    print::Handout handout;
    for (const Record& record : games) {
        const std::optional<coach::Puzzle> puzzle =
            isSheet ? coach::Puzzle::of(record) : std::nullopt;
        if (puzzle) {
            problems.emplace_back(print::Problem{*puzzle}).findAnswer();
            continue;
        }
        const print::GameStyle style = print::GameStyle::usualFor(record);
        if (!style.hasVariations)
            console.remark(tr("The record is too large to print whole, so this is its main line."));
        handout.push_back(print::GameChapter::of(Game(record), style));
    }
    if (!problems.empty()) {
        const print::Handout sheet = print::ProblemSheet::of(problems, {});
        if (!sheet.front().remark.isEmpty()) console.remark(sheet.front().remark);
        handout.insert(handout.begin(), sheet.begin(), sheet.end());
    }
    return print::layOut(handout, print::usualPaper()).pdf();
}

}  // namespace gomoku::cli
