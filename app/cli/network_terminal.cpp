#include "app/cli/network_terminal.h"

#include <iostream>

#include "app/cli/console.h"
#include "app/control/base/files.h"
#include "app/control/base/platform.h"
#include "app/control/network/network_words.h"
#include "app/control/play/opening_words.h"
#include "app/control/play/words.h"
#include "app/control/storage/record_writer.h"

namespace gomoku::cli {
namespace {

std::optional<SeatRequest> typedRequest(const QString& line) {
    static const std::map<QString, SeatRequest> requests{
        {"undo", SeatRequest::TakeBack},   {"u", SeatRequest::TakeBack},
        {"悔棋", SeatRequest::TakeBack},   {"draw", SeatRequest::Draw},
        {"提和", SeatRequest::Draw},       {"pause", SeatRequest::Pause},
        {"暂停", SeatRequest::Pause},      {"resume", SeatRequest::Resume},
        {"继续", SeatRequest::Resume},     {"rematch", SeatRequest::Rematch},
        {"再来一局", SeatRequest::Rematch}};
    const auto found = requests.find(line);
    return found == requests.end() ? std::nullopt : std::optional(found->second);
}

std::optional<bool> typedAnswer(const QString& line) {
    if (QStringList{"accept", "yes", "y", "同意"}.contains(line)) return true;
    if (QStringList{"decline", "no", "n", "拒绝"}.contains(line)) return false;
    return std::nullopt;
}

}  // namespace

NetworkTerminal::NetworkTerminal(const Console& console, GameController& controller,
                                 const Guest* guest)
    : console_(console),
      controller_(controller),
      live_(controller.live()),
      guest_(guest),
      game_(console, controller),
      reader_(console.in),
      isScripted_(&console.in != &std::cin || !platform::isInputTyped()),
      rulesSaid_(controller.game().rules()) {
    connect(&controller, &GameController::positionChanged, this, [this] { isBoardStale_ = true; });
    connect(&controller, &GameController::gameReplaced, this, [this] {
        const Rules& rules = controller_.game().rules();
        say(rules == rulesSaid_ ? tr("The rematch begins.")
                                : tr("A new game begins: %1").arg(Words::rules(rules)));
        rulesSaid_ = rules;
        standingSaid_.clear();
    });
    connect(&controller, &GameController::helpRefused, this,
            [this] { say(NetworkWords::helpIsOff()); });
    connect(&controller, &GameController::declined, this, [this](SeatRequest request, Seat asker) {
        if (live_.isAtThisBoard(asker)) say(NetworkWords::declined(request));
    });
    if (guest != nullptr) connect(guest, &Guest::remarked, this, &NetworkTerminal::say);
}

int NetworkTerminal::run() {
    console_.print(Words::rules(rulesSaid_));
    showHelp();
    std::optional<std::string> line;
    while (true) {
        // A finished game can still be saved.
        const bool isTurnedAway =
            guest_ != nullptr && guest_->status() == Guest::Status::TurnedAway;
        if (isTurnedAway && !live_.position().isOver()) return console_.fail(guest_->problem());
        report();
        if (!line) line = reader_.take();
        if (reader_.hasEnded() && needsInput()) {
            say({});
            return 0;
        }
        if (line && !hasToWait(TerminalGame::tidied(*line))) {
            if (!handle(*line)) return 0;
            line.reset();
        } else {
            platform::awaitEvents();
        }
    }
}

bool NetworkTerminal::isOwnTurn() const {
    const bool isHostStudying =
        guest_ != nullptr && guest_->state() && guest_->state()->isHostStudying;
    return controller_.isPersonsTurn() && isConnected() && !isHostStudying;
}

bool NetworkTerminal::isAsked() const {
    const std::optional<OpenRequest> open = live_.openRequest();
    return open && live_.isAtThisBoard(open->askedOf);
}

bool NetworkTerminal::hasToWait(const QString& line) const {
    if (!isScripted_) return false;
    if (isConnected() && guest_ != nullptr && guest_->isAwaitingHost()) return true;
    const std::optional<Seat> own = live_.loneLocalSeat();
    if (!own) return false;

    const bool isOver = live_.position().isOver();
    const bool awaitsAnswer = live_.openRequest() && !isAsked();
    if (TerminalGame::needsTurn(line)) return !isOver && (!isOwnTurn() || awaitsAnswer);
    if (!typedAnswer(line) || (isAsked() && isConnected())) return false;
    // An answer waits for its question, for as long as one may come.
    return isOver ? live_.presence(opponent(*own)) == Presence::Here : !isOwnTurn();
}

/// Whether nothing more can come of the game without the keyboard.
bool NetworkTerminal::needsInput() const {
    if (guest_ != nullptr && guest_->status() == Guest::Status::HostLeft) return true;
    if (guest_ != nullptr && guest_->isAwaitingHost()) return false;
    return live_.position().isOver() || isOwnTurn();
}

/// Whatever holds now and is worth a line. Each is printed when it begins to hold.
QStringList NetworkTerminal::standing() const {
    QStringList lines;
    if (guest_ != nullptr)
        lines << NetworkWords::status(*guest_) << NetworkWords::otherDevices(*guest_);
    for (const Seat seat : seats) {
        const QString name = NetworkWords::nameOf(controller_, seat);
        const bool isKnown = live_.players()[seat].remote && isConnected();
        if (isKnown) lines << NetworkWords::presence(name, live_.presence(seat));
    }
    const Position& position = live_.position();
    if (const auto own = live_.loneLocalSeat()) {
        lines << (position.colourOf(*own) == Colour::Black ? tr("You play Black (X).")
                                                           : tr("You play White (O)."));
    }
    if (!position.isOver()) lines << OpeningWords::foulWarning(position.rules());
    if (live_.isHelpAllowed() && !position.isOver()) lines << NetworkWords::helpIsOn();
    if (live_.isPaused()) lines << tr("The game is paused. Type resume to go on.");
    if (position.isOver()) lines << Words::outcome(*position.outcome());
    if (position.isOver() && live_.loneLocalSeat()) lines << tr("Type rematch, save FILE or quit.");

    if (const std::optional<OpenRequest> open = live_.openRequest()) {
        const Seat asker = opponent(open->askedOf);
        lines << (live_.isAtThisBoard(asker)
                      ? NetworkWords::youAsked(open->request)
                      : NetworkWords::asks(NetworkWords::nameOf(controller_, asker),
                                           open->request));
        if (isAsked()) lines << tr("Type accept or decline.");
    }
    lines.removeAll(QString());
    return lines;
}

void NetworkTerminal::report() {
    if (isBoardStale_) say('\n' + boardText(controller_.position()));
    isBoardStale_ = false;
    const QStringList lines = standing();
    for (const QString& line : lines) {
        if (!standingSaid_.contains(line)) say(printableLine(line));
    }
    standingSaid_ = lines;

    const bool isAwaitingHost = guest_ != nullptr && guest_->isAwaitingHost();
    if (isPromptDue_ && isOwnTurn() && !isAwaitingHost) {
        if (controller_.live().clock().isUsed()) {
            say(tr("You have %1 left.")
                    .arg(Words::clock(controller_.live().clock().left(*live_.loneLocalSeat()))));
        }
        game_.prompt();
        isPromptOpen_ = true;
        isPromptDue_ = false;
    }
    console_.out.flush();
}

void NetworkTerminal::say(const QString& line) {
    if (isPromptOpen_) console_.out << '\n';
    if (!line.isEmpty()) console_.print(line);
    isPromptOpen_ = false;
    isPromptDue_ = true;
}

void NetworkTerminal::showHelp() {
    if (!live_.loneLocalSeat()) return say(tr("Commands: save FILE, quit."));
    say(
        tr("Type a point such as h8. These ask the other side: undo, draw, pause, resume, rematch, "
           "hint.\n"
           "Other commands: accept, decline, cancel, pass, resign, save FILE, help, quit."));
}

bool NetworkTerminal::handle(const std::string& typed) {
    // At a terminal, Enter has ended the prompt's line.
    isPromptOpen_ = isPromptOpen_ && isScripted_;
    say({});
    const QString line = TerminalGame::tidied(typed);
    const QString word = line.section(' ', 0, 0);
    if (word == "save" || word == "保存") {
        save(toQString(typed).trimmed().mid(word.size()).trimmed());
    } else if (line == "help" || line == "?" || line == "帮助") {
        showHelp();
    } else if (QStringList{"black", "white"}.contains(word) && line != word) {
        say(tr("The players of a network game cannot be changed."));
    } else if (!handleRequest(line)) {
        return game_.handle(line);
    }
    return true;
}

bool NetworkTerminal::handleRequest(const QString& line) {
    const bool asksForHelp = (line == "hint" || line == "提示") && !live_.isHelpAllowed();
    const std::optional<SeatRequest> request = asksForHelp ? SeatRequest::Help : typedRequest(line);
    const std::optional<bool> answer = typedAnswer(line);
    if (request) {
        live_.canAsk(*request) ? controller_.submit(*request) : say(NetworkWords::notNow());
    } else if (answer) {
        isAsked() ? controller_.submit(Answer{*answer}) : say(tr("Nothing has been asked of you."));
    } else if (line == "cancel" || line == "取消") {
        controller_.submit(Withdrawal{});
    } else if (QStringList{"hint", "提示", "resign", "认输"}.contains(line)) {
        const bool isPossible = line == "hint" || line == "提示" ? Hints::areAllowed(controller_)
                                                                 : controller_.live().canResign();
        if (!isPossible) say(NetworkWords::notNow());
        return !isPossible;
    } else {
        return false;
    }
    return true;
}

void NetworkTerminal::save(const QString& path) {
    if (!path.endsWith(".sgf", Qt::CaseInsensitive))
        return say(tr("Name an SGF file, as in: save game.sgf"));
    const auto written = RecordWriter(path, {}).write({&controller_.game().record(), 1});
    say(written ? tr("Saved as %1.").arg(Files::nameOf(path)) : written.error().message);
}

}  // namespace gomoku::cli
