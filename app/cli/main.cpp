#include <algorithm>
#include <iostream>
#include <memory>
#include <span>

#include <QGuiApplication>

#include "app/cli/command_line.h"
#include "app/cli/output_file.h"
#include "app/control/base/file_names.h"
#include "app/control/base/platform.h"

namespace {

/// Only diagrams need fonts, and loading them would slow every other command down.
std::unique_ptr<QCoreApplication> makeApplication(int& argc, char** argv) {
    if (std::ranges::none_of(std::span(argv, argc), gomoku::cli::isPictureName))
        return std::make_unique<QCoreApplication>(argc, argv);
    qputenv("QT_QPA_PLATFORM", gomoku::platform::pluginForPictures());
    return std::make_unique<QGuiApplication>(argc, argv);
}

}  // namespace

int main(int argc, char** argv) {
    gomoku::platform::prepareRuntime();
    gomoku::platform::prepareStreams();
    // Qt would otherwise warn on standard error about locales that it has already made up for.
    qputenv("QT_LOGGING_RULES", "default.warning=false");
    const auto application = makeApplication(argc, argv);
    gomoku::cli::Console console{std::cin, std::cout, std::cerr,
                                 gomoku::platform::isErrorStreamWatched()};
    return gomoku::cli::runCommandLine(gomoku::FileNames::arguments(argc, argv), console);
}
