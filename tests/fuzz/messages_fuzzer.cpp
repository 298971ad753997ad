#include <cstdlib>

#include "core/remote/link.h"
#include "core/remote/messages.h"

namespace {

using namespace gomoku::remote;

void require(bool holds) {
    if (!holds) std::abort();
}

/// What has been read can be written, and then reads as the same.
template <typename ReadResult>
void checkRoundTrip(std::string_view text, std::size_t mostBytes, ReadResult read) {
    const auto message = read(text);
    if (!message) return;
    const std::string written = write(*message);
    if (written.size() > mostBytes) return;
    const auto again = read(written);
    require(again && write(*again) == written);
}

}  // namespace

/// The messages of a network game, in both directions, and its links.
// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string_view text(reinterpret_cast<const char*>(data), size);
    checkRoundTrip(text, mostGuestBytes, readFromGuest);
    checkRoundTrip(text, mostHostBytes, readFromHost);

    gomoku::Position position({.opening = gomoku::OpeningRule::Swap2});
    if (const auto action = parseAction(text, position)) std::ignore = position.play(*action);
    if (const auto link = findLink(text)) require(findLink(toText(*link)) == *link);
    return 0;
}
