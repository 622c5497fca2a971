// The player's sights, and the 3,670,016 aims that they can give.
#pragma once

#include <algorithm>

#include "core/sentinel/angles.hpp"

namespace leptoscope::sentinel {

/// Evenly spaced values with both ends included.
struct SteppedRange {
    int first;
    int last;
    int spacing;

    constexpr int get_count() const { return (last - first) / spacing + 1; }
    constexpr int operator[](int index) const { return first + index * spacing; }
    constexpr int find_nearest_index(int value) const {
        return (std::clamp(value, first, last) - first + spacing / 2) / spacing;
    }
    constexpr int find_nearest(int value) const { return (*this)[find_nearest_index(value)]; }
};

// The values that the controls can produce.
inline constexpr SteppedRange sights_facings{0, 248, 8};
inline constexpr SteppedRange sights_tilts{-51, 53, 4};
inline constexpr SteppedRange sights_xs{16, 143, 1};
inline constexpr SteppedRange sights_ys{32, 159, 1};

// The aim set is every one of these yaws with every one of these pitches.
inline constexpr SteppedRange aim_yaws{0, 65504, 32};
inline constexpr SteppedRange aim_pitches{-11824, 16832, 16};

/// Of every new object, in 1/256 of a turn.
inline constexpr int initial_tilt = -11;

/// The defaults are those at the start of a game.
struct Sights {
    Facing facing{};
    int tilt = initial_tilt;  ///< In 1/256 of a turn.
    int x = 80;               ///< Rightwards on the screen.
    int y = 95;               ///< Upwards on the screen.

    bool operator==(const Sights&) const = default;
};

constexpr Aim compute_aim(Sights sights) {
    return {Angle::from_units(256 * sights.facing.raw + 32 * (sights.x - 80)),
            Angle::from_units(256 * sights.tilt + 16 * sights.y + 720)};
}

/// The closest member of the aim set.
constexpr Aim find_nearest_aim(Aim aim) {
    return {Angle::from_units((aim.yaw.raw + aim_yaws.spacing / 2) / aim_yaws.spacing * aim_yaws.spacing),
            Angle::from_units(aim_pitches.find_nearest(aim.pitch.to_signed()))};
}

constexpr bool is_in_aim_set(Aim aim) { return find_nearest_aim(aim) == aim; }

/// The position of the sights that gives `aim`, which is in the aim set, without changing `facing` or `tilt`.
constexpr Sights compute_sights_in_view(Facing facing, int tilt, Aim aim) {
    Sights sights{facing, tilt};
    const Aim centre = compute_aim(sights);
    sights.x += wrap_to_int16(aim.yaw.raw - centre.yaw.raw) / aim_yaws.spacing;
    sights.y += wrap_to_int16(aim.pitch.raw - centre.pitch.raw) / aim_pitches.spacing;
    return sights;
}

/// Of the settings that give `find_nearest_aim(aim)`, the one with the sights closest to the middle of the screen.
constexpr Sights compute_sights(Aim aim) {
    const auto [yaw, pitch] = find_nearest_aim(aim);
    Sights sights{.facing = Facing::from_units((yaw.raw + 1024) / 2048 * sights_facings.spacing), .tilt = 0};
    sights.tilt = sights_tilts.find_nearest((pitch.to_signed() - compute_aim(sights).pitch.to_signed() + 128) >> 8);
    return compute_sights_in_view(sights.facing, sights.tilt, {yaw, pitch});
}

}  // namespace leptoscope::sentinel
