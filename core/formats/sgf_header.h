#pragma once

#include "core/formats/reading.h"
#include "core/formats/sgf_lexer.h"

namespace gomoku::formats::sgf {

/// The properties that say what game is played, and under which rules.
class Header {
public:
    /// Gathers those that come before the end of the first move's node, in whatever order.
    explicit Header(std::string_view game);

    /// Whether `name` is one of these properties, which the writer makes anew.
    [[nodiscard]] static bool replaces(std::string_view name);

    /// Takes in a value from later on the main line. False if it disagrees with an earlier one.
    bool add(std::string_view name, std::string_view value);

    /// Refuses a record of Go, or of some other game.
    [[nodiscard]] Read<void> checkGame(Reading& reading) const;

    /// Nothing unless it names one that we know.
    [[nodiscard]] std::optional<WinRule> winRule() const;
    [[nodiscard]] Read<Rules> rules(const Reading& reading) const;

    /// What `RU` says, if that is more than the win rule.
    [[nodiscard]] std::string rulesName() const;

    /// Whether `value` comes after all that the constructor has looked at.
    [[nodiscard]] bool isBefore(std::string_view value) const { return end_ < value.data(); }

private:
    static constexpr std::array<std::string_view, 10> names{
        "GM", "SZ", "RU", "AP", "KM", "HA", "XWIN", "XRULE", "XFOUL", "XOPENING"};

    [[nodiscard]] std::optional<std::string_view> valueOf(std::string_view name) const;

    std::string_view game_;
    const char* end_ = nullptr;
    std::array<std::optional<std::string_view>, names.size()> values_;
};

}  // namespace gomoku::formats::sgf
