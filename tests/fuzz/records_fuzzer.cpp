#include <cstdlib>
#include <map>

#include "core/formats/encoding.h"
#include "core/formats/opening_list.h"
#include "core/formats/readers.h"
#include "core/formats/text.h"
#include "core/formats/write.h"

namespace {

using namespace gomoku;
using namespace gomoku::formats;

/// One parser by itself, or with "any" all of them behind the detection of format and encoding.
Read<Records> read(std::string_view parser, std::string_view bytes) {
    if (parser == "any") return readRecords(bytes).map([](const Collection& found) { return found.records; });
    if (parser == "openings")
        return readOpenings(bytes, {}).map([](const auto& /*openings*/) { return Records{}; });
    const ReadOptions options{.gamePerLine = bytes.size() % 2 == 0};
    if (parser == "renlib" || parser == "pos") {
        Reading reading(bytes, options, Reading::Input::Binary);
        return parser == "pos" ? readPos(reading) : readRenLib(reading);
    }
    static const Decoder utf8("UTF-8");
    static const std::map<std::string_view, Read<Records> (*)(Reading&)> readers{
        {"sgf", readSgf},         {"psq", readPsq},       {"rif", readRif},
        {"contest", readContest}, {"playok", readPlayOk}, {"moves", readMoveList}};
    const std::string text = parser == "moves" ? halfWidth(decodeText(bytes, utf8)) : decodeText(bytes, utf8);
    Reading reading(text, options);
    return readers.at(parser)(reading);
}

}  // namespace

/// Whatever is read must replay, be written in every format, and come back from SGF with the same moves.
// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const auto records = read(FUZZED_PARSER, {reinterpret_cast<const char*>(data), size});
    if (!records) return 0;
    for (const Record& record : *records) {
        if (writeMoveList(record).empty() || writePsq(record).empty()) std::abort();
        const auto copy = readRecords(writeSgf(record));
        if (!copy || copy->records.size() != 1) std::abort();
        const Record& twin = copy->records.front();
        if (twin.mainMoves() != record.mainMoves() || twin.tree.moveCount() != record.tree.moveCount())
            std::abort();
    }
    return 0;
}
