#include "app/cli/play_commands.h"

#include "app/cli/network_terminal.h"
#include "app/control/base/platform.h"
#include "app/control/network/host.h"
#include "app/control/network/network_words.h"
#include "app/control/play/words.h"
#include "app/control/session.h"

namespace gomoku::cli {
namespace {

void printLinks(const Console& console, const Host& host) {
    for (const Seat seat : seats) {
        if (host.link(seat).isEmpty()) continue;
        const bool isOnlyLink = host.link(opponent(seat)).isEmpty();
        console.print(
            isOnlyLink
                ? PlayCommands::tr(
                      "Your friend opens this link in a browser, or gives it to gomoku-cli join:")
                : PlayCommands::tr("%1 opens this link:").arg(Words::seat(seat)));
        console.print(host.link(seat));
    }
    console.print(PlayCommands::tr("To watch: %1").arg(host.watchLink()));
    const QString warning = NetworkWords::loopbackWarning(host.watchLink());
    if (!warning.isEmpty()) console.print(warning);
    console.print(NetworkWords::conditions());
    console.print(PlayCommands::tr("If nobody arrives:"));
    for (const QString& check : NetworkWords::checks(host.watchLink())) console.print("  " + check);

    QStringList others;
    for (const remote::Address& address : host.addresses()) {
        const QString number = toQString(address.number);
        if (number != host.address() && !address.isLoopback()) others << number;
    }
    if (!others.isEmpty())
        console.print("  " +
                      PlayCommands::tr("For --listen there is also: %1").arg(others.join(", ")));
    console.print(QString());
}

}  // namespace

int PlayCommands::play(GameSetup setup, std::chrono::milliseconds thinkingTime,
                       const HostPlace& place) {
    for (const Seat seat : seats) {
        if (setup.players[seat] != Player{}) continue;
        setup.names[seat] = toQString(options_.name).simplified();
        break;
    }
    if (const Result<> isWritable = file_.check(); !isWritable)
        return console_.fail(isWritable.error());
    if (options_.resumes || hasRemotePlayer(setup.players)) return host(setup, thinkingTime, place);
    GameController controller;
    controller.setThinking({.time = thinkingTime});
    TerminalGame game(console_, controller);
    controller.newGame(setup);
    return keepWhile(controller, [&] {
        game.run();
        return 0;
    });
}

int PlayCommands::host(const GameSetup& setup, std::chrono::milliseconds thinkingTime,
                       const HostPlace& place) {
    // A folder of its own, so that the window's game and this one never take each other's place.
    Folders folders = Folders::standard();
    folders.data += "/terminal";
    Session session(folders);
    CurrentGame& controller = session.workspace().currentGame();
    QObject::connect(&controller, &CurrentGame::gameReplaced, &session,
                     [&] { controller->setThinking({.time = thinkingTime}); });
    QObject::connect(&session, &Session::failed,
                     [this](const QString& message) { console_.log(message); });

    Host host(controller);
    host.setPlace(place);
    if (options_.resumes) {
        session.resume({});
        if (!host.hasGame()) return console_.fail(tr("There is no network game to resume."));
        host.resume();
    } else {
        session.workspace().newGame(setup);
    }
    if (!host.isListening()) return console_.fail(host.problem());
    return keepWhile(*controller, [&] {
        printLinks(console_, host);
        return NetworkTerminal(console_, *controller, nullptr).run();
    });
}

int PlayCommands::join() {
    if (const Result<> isWritable = file_.check(); !isWritable)
        return console_.fail(isWritable.error());
    GameController controller;
    CurrentGame current(controller);
    Guest guest(current);
    QString problem;
    QObject::connect(&guest, &Guest::joinFailed,
                     [&](const QString& message) { problem = message; });
    guest.join(toQString(options_.link), toQString(options_.name));
    while (guest.status() == Guest::Status::Joining) platform::awaitEvents();
    if (!problem.isEmpty()) return console_.fail(problem);
    return keepWhile(controller,
                     [&] { return NetworkTerminal(console_, controller, &guest).run(); });
}

int PlayCommands::keepWhile(const GameController& controller, const std::function<int()>& play) {
    std::vector<Record> games{controller.game().record()};
    Result<> written = file_.write(games);
    if (!written) return console_.fail(written.error());

    const QObject whilePlaying;
    // A rematch goes into the same file, after the game before it.
    QObject::connect(&controller, &GameController::aboutToReplaceGame, &whilePlaying,
                     [&] { games.emplace_back(); });
    QObject::connect(&controller, &GameController::recordChanged, &whilePlaying, [&] {
        games.back() = controller.game().record();
        const bool wasWritten = written.has_value();
        written = file_.write(games);
        if (wasWritten && !written) console_.log(written.error());
    });
    const int status = play();
    return written ? status : console_.fail(written.error());
}

}  // namespace gomoku::cli
