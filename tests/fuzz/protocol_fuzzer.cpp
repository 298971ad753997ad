#include <sstream>

#include "core/protocol/brain.h"
#include "core/protocol/message_reader.h"
#include "core/protocol/search_report.h"

/// Both ends of the protocol take any lines. Thinking is stopped before it starts, to keep runs
/// short.
// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace gomoku::protocol;
    std::stop_source stop;
    stop.request_stop();
    Brain brain([](const std::string& /*line*/) {}, 1 + static_cast<int>(size % 8), 1);
    std::istringstream lines(std::string(reinterpret_cast<const char*>(data), size));
    int count = 0;
    DetailReader details({});
    gomoku::Board board({9, 15});
    board.set({4, 7}, gomoku::Colour::Black);
    MessageReader messages(board);
    for (std::string line; count < 40 && std::getline(lines, line); ++count) {
        brain.handle(line, stop.get_token());
        brain.handle("INFO max_memory 1");  // A large table would only slow the runs down.
        details.read(line);
        messages.read(line);
        for (const gomoku::Point played : parseReply(line, {}).points) messages.learnFrom(played);
        std::ignore = messages.isUnsure();
        std::ignore = messages.result();
        std::ignore = Dialect::of(line);
    }
    return 0;
}
