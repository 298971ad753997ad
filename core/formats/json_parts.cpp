#include "core/formats/json_parts.h"

namespace gomoku::formats::json {
namespace {

/// A string ends with its line at the latest, so that a lost quote spoils only one part.
void skipString(Scanner& text) {
    text.take(1);
    while (true) {
        text.takeWhile(
            [](char letter) { return letter != '"' && letter != '\\' && letter != '\n'; });
        if (text.take(1) != "\\") return;
        text.take(1);
    }
}

void takeValue(Scanner& text, Part& part) {
    text.skipSpace();
    const std::string_view start = text.rest();
    for (std::size_t depth = 0; !text.atEnd();) {
        const char letter = text.peek();
        const bool closes = letter == ']' || letter == '}';
        const bool opens = letter == '[' || letter == '{';
        if (depth == 0 && (closes || letter == ',')) break;
        if (letter == '"') {
            skipString(text);
            continue;
        }
        text.take(1);
        if (opens || letter == ',') ++part.items;
        if (opens) ++depth;
        if (closes) --depth;
        if (closes && depth == 0) break;
    }
    part.value = trimmed(upTo(start, text.rest()));
}

}  // namespace

Read<void> takeParts(const Reading& reading, Scanner& text,
                     const std::function<Read<void>(const Part&)>& use) {
    const auto refuse = [&] { return reading.fail(ReadError::Cause::BadJson, text.rest()); };
    const bool isObject = text.skip('{');
    if (!isObject && !text.skip('[')) return refuse();
    while (!text.skip(isObject ? '}' : ']')) {
        Part part;
        if (isObject) {
            if (!text.skip('"')) return refuse();
            part.name = text.takeUntil('"');
            if (!text.skip(':')) return refuse();
        }
        takeValue(text, part);
        if (part.value.empty()) return refuse();
        if (auto used = use(part); !used) return used;
        text.skip(',');
    }
    return {};
}

}  // namespace gomoku::formats::json
