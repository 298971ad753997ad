#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace gomoku {

enum class Colour : std::uint8_t { Black, White };

inline constexpr std::array<Colour, 2> colours{Colour::Black, Colour::White};

[[nodiscard]] constexpr Colour opponent(Colour colour) {
    return static_cast<Colour>(static_cast<std::uint8_t>(colour) ^ 1U);
}

[[nodiscard]] constexpr std::string_view toText(Colour colour) {
    return colour == Colour::Black ? "black" : "white";
}

/// A place at the board. Players belong to seats; `Position::seatOf` says which colour each holds.
enum class Seat : std::uint8_t { First, Second };

inline constexpr std::array<Seat, 2> seats{Seat::First, Seat::Second};

[[nodiscard]] constexpr Seat opponent(Seat seat) {
    return seat == Seat::First ? Seat::Second : Seat::First;
}

/// The colour that `seat` holds before any swap.
[[nodiscard]] constexpr Colour firstColourOf(Seat seat) {
    return seat == Seat::First ? Colour::Black : Colour::White;
}

/// Two values, indexed by a two-valued enum.
template <typename Key, typename Value>
struct BothSides {
    std::array<Value, 2> values{};

    constexpr Value& operator[](Key key) { return values[static_cast<std::size_t>(key)]; }
    constexpr const Value& operator[](Key key) const {
        return values[static_cast<std::size_t>(key)];
    }
    friend bool operator==(const BothSides&, const BothSides&) = default;
};

template <typename Value>
using PerColour = BothSides<Colour, Value>;

template <typename Value>
using PerSeat = BothSides<Seat, Value>;

}  // namespace gomoku
