#include "app/pbrain/conversation.h"

#include <future>

#include "app/pbrain/inbox.h"

namespace gomoku::pbrain {
namespace {

void converseOnOneThread(std::istream& input, protocol::Brain& brain) {
    while (const auto line = readLine(input)) {
        if (protocol::splitLine(*line).keyword == "END") return;
        brain.handle(*line);
    }
}

void ponderUntilNextLine(Inbox& inbox, protocol::Brain& brain) {
    try {
        brain.ponder(inbox.nextArrival());
    } catch (const std::bad_alloc&) {
        return;  // Nobody waits for an answer, so there is nothing to complain of.
    }
}

}  // namespace

void converse(std::istream& input, protocol::Brain& brain) {
    Inbox inbox;
    std::future<void> reading;
    try {
        reading = std::async(std::launch::async, [&] { inbox.fillFrom(input); });
    } catch (const std::system_error&) {
        converseOnOneThread(input, brain);
        return;
    }
    while (const auto item = inbox.take()) {
        brain.handle(item->line, item->stop);
        ponderUntilNextLine(inbox, brain);
    }
    reading.get();
}

}  // namespace gomoku::pbrain
