// Cells and leptons. X grows to the east, Y to the south and Z upward; 256 leptons make a cell.
#pragma once

#include <array>
#include <compare>
#include <cstdint>

namespace leptoscope::westwood {

inline constexpr std::int32_t leptons_per_cell = 256;
inline constexpr std::int32_t leptons_per_level = 104;
/// A high bridge's deck, above the ground beneath it.
inline constexpr std::int32_t deck_levels = 4;
inline constexpr std::int32_t deck_height = deck_levels * leptons_per_level;

/// The engine's integers wrap. Sums are made in 64 bits and narrowed here, so that C++ never overflows.
constexpr std::int16_t wrap_to_int16(std::int64_t value) { return static_cast<std::int16_t>(value); }
constexpr std::int32_t wrap_to_int32(std::int64_t value) { return static_cast<std::int32_t>(value); }

/// A length.
struct Leptons {
    std::int32_t value = 0;

    auto operator<=>(const Leptons&) const = default;
    constexpr Leptons operator+(Leptons other) const { return {wrap_to_int32(std::int64_t{value} + other.value)}; }
    constexpr Leptons operator-(Leptons other) const { return {wrap_to_int32(std::int64_t{value} - other.value)}; }
};

constexpr Leptons whole_cells(std::int32_t count) { return {wrap_to_int32(std::int64_t{count} * leptons_per_cell)}; }

struct Cell {
    std::int16_t x = 0;
    std::int16_t y = 0;
    bool operator==(const Cell&) const = default;
};

constexpr Cell make_cell(std::int32_t x, std::int32_t y) { return {wrap_to_int16(x), wrap_to_int16(y)}; }

/// The vector from one position to another, in leptons.
struct Offset {
    std::int32_t x = 0;
    std::int32_t y = 0;
    std::int32_t z = 0;
    bool operator==(const Offset&) const = default;
};

/// A point of the world, in leptons.
struct Position {
    std::int32_t x = 0;
    std::int32_t y = 0;
    std::int32_t z = 0;

    bool operator==(const Position&) const = default;
    constexpr Position operator+(Offset offset) const {
        return {wrap_to_int32(std::int64_t{x} + offset.x), wrap_to_int32(std::int64_t{y} + offset.y),
                wrap_to_int32(std::int64_t{z} + offset.z)};
    }
    constexpr Offset operator-(Position from) const {
        return {wrap_to_int32(std::int64_t{x} - from.x), wrap_to_int32(std::int64_t{y} - from.y),
                wrap_to_int32(std::int64_t{z} - from.z)};
    }
};

/// Rounds toward zero as the engine does, so cell 0 spans leptons -255 to 255.
constexpr Cell convert_to_cell(Position position) {
    return make_cell(position.x / leptons_per_cell, position.y / leptons_per_cell);
}

/// Not the inverse of `convert_to_cell` below zero: the centre of cell -12 lies in cell -11.
constexpr Position get_cell_centre(Cell cell, std::int32_t z = 0) {
    return {cell.x * leptons_per_cell + leptons_per_cell / 2, cell.y * leptons_per_cell + leptons_per_cell / 2, z};
}

/// Infantry's offsets from their cell's centre. A map gives the index.
inline constexpr std::array<Offset, 5> infantry_subcell_offsets{{{0, 0}, {-64, -64}, {64, -64}, {-64, 64}, {64, 64}}};

static_assert(convert_to_cell({-255, 255}) == Cell{0, 0});
static_assert(convert_to_cell(get_cell_centre({-12, 12})) == Cell{-11, 12});

}  // namespace leptoscope::westwood
