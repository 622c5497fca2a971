// The seven kinds of object, and their dimensions.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "core/sentinel/angles.hpp"
#include "core/sentinel/coordinates.hpp"

namespace leptoscope::sentinel {

/// In the game's order.
enum class Kind : std::uint8_t { robot, sentry, tree, boulder, meanie, sentinel, tower };
inline constexpr int kind_count = 7;

constexpr bool is_watcher(Kind kind) { return kind == Kind::sentinel || kind == Kind::sentry; }
constexpr bool is_platform(Kind kind) { return kind == Kind::boulder || kind == Kind::tower; }

constexpr std::string_view get_kind_name(Kind kind) {
    constexpr std::array<std::string_view, kind_count> names{"robot",  "sentry",   "tree", "boulder",
                                                             "meanie", "Sentinel", "tower"};
    return names[static_cast<int>(kind)];
}

inline constexpr int slot_count = 64;

/// An index into the game's object table, 0..63.
struct Slot {
    int index = 0;

    bool operator==(const Slot&) const = default;
};

// An object's height is that of its eye, whatever its kind.
inline constexpr Height eye_height{224};
inline constexpr Height boulder_height{128};
inline constexpr Height tower_height{256};

/// How an idle watcher turns.
struct TurnTiming {
    int turn = 20;  ///< Added to its facing, -128..127. The game uses +20 and -20.
    int delay = 5;  ///< Ticks that set the moment of its first turn, 5..63.

    bool operator==(const TurnTiming&) const = default;
};

struct Object {
    Kind kind = Kind::robot;
    Tile tile{};
    Facing facing{};
    TurnTiming turn_timing{};  ///< Matters only for a watcher.
    // Set by `World`.
    Height y{};
    std::optional<Slot> below{};

    constexpr Position get_eye_position() const { return get_tile_centre(tile, y); }
    /// The height of the surface that it stands on.
    constexpr Height get_foot_height() const { return y - eye_height; }
    /// The top of a boulder or tower.
    constexpr Height get_top_height() const {
        return get_foot_height() + (kind == Kind::tower ? tower_height : boulder_height);
    }
    /// The tip of a tree.
    constexpr Height get_tip_height() const { return y + eye_height; }

    bool operator==(const Object&) const = default;
};

}  // namespace leptoscope::sentinel
