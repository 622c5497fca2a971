// Angles, and the game's conversion of a yaw and a pitch into a step of about 1/16 of a tile.
#pragma once

#include <cstdint>

#include "core/sentinel/coordinates.hpp"

namespace leptoscope::sentinel {

/// In 1/65536 of a turn. Yaw 0 looks along +z and 16384 along +x; positive pitch is up.
struct Angle {
    std::uint16_t raw = 0;

    static constexpr Angle from_units(int units) { return {static_cast<std::uint16_t>(units)}; }
    /// -32768..32767, the usual way to read a pitch.
    constexpr int to_signed() const { return wrap_to_int16(raw); }
    /// For display only.
    constexpr double to_degrees() const { return raw * 360.0 / 65536; }
    constexpr double to_signed_degrees() const { return to_signed() * 360.0 / 65536; }

    bool operator==(const Angle&) const = default;
};

/// A yaw in 1/256 of a turn.
struct Facing {
    std::uint8_t raw = 0;

    static constexpr Facing from_units(int units) { return {static_cast<std::uint8_t>(units)}; }
    static constexpr Facing from_yaw(Angle yaw) { return from_units(yaw.raw >> 8); }
    constexpr Facing reverse() const { return from_units(raw + 128); }
    constexpr Angle to_yaw() const { return Angle::from_units(raw * 256); }

    bool operator==(const Facing&) const = default;
};

struct Aim {
    Angle yaw;
    Angle pitch;

    bool operator==(const Aim&) const = default;
};

/// A sine or cosine. The magnitude is even, and 65536 stands for 1.
struct Ratio {
    int magnitude = 0;
    bool is_negative = false;

    /// The game stores the sign in the magnitude's lowest bit.
    constexpr int to_packed() const { return magnitude + (is_negative ? 1 : 0); }
};

namespace detail {

inline constexpr int right_angle = 51456;  // in radians * 32768

/// A truncated sine series for small `radians`, and a truncated cosine series of the complement for larger ones.
constexpr int compute_quadrant_sine(int radians) {
    const int coarse = radians >> 8;
    if (coarse < 122) return 2 * (radians - ((((171 * coarse) >> 8) * coarse * coarse) >> 8));
    const int complement = right_angle - radians;
    const int deficit = 2 * ((complement * (complement >> 8)) >> 8);
    return deficit == 0 ? 65534 : 65536 - deficit;
}

}  // namespace detail

/// Not monotone: the coarse terms make it a sawtooth, off by up to 0.006.
constexpr Ratio compute_sine(Angle angle) {
    const int quadrant = angle.raw >> 14;
    const int radians = (201 * ((4 * angle.raw) & 0xFFFF)) >> 8;
    return {detail::compute_quadrant_sine(quadrant % 2 == 0 ? radians : detail::right_angle - radians), quadrant >= 2};
}

constexpr Ratio compute_cosine(Angle angle) { return compute_sine(Angle::from_units(angle.raw + 16384)); }

/// `ratio` times the length of one step.
constexpr int compute_step_component(Ratio ratio) {
    return ratio.is_negative ? -(ratio.magnitude >> 4) : ratio.magnitude >> 4;
}

/// `length * ratio`, less the product of the two low bytes. The sign bit is multiplied in too, so opposite aims do not
/// always give opposite steps.
constexpr int multiply_by_ratio(int length, Ratio ratio) {
    const int magnitude = length < 0 ? -length : length;
    const int product =
        ((magnitude >> 8) * ratio.to_packed() + (magnitude & 0xFF) * (ratio.to_packed() >> 8) + 128) >> 8;
    return (length < 0) != ratio.is_negative ? -product : product;
}

constexpr Step compute_step_vector(Aim aim) {
    const int run = compute_step_component(compute_cosine(aim.pitch));
    return {multiply_by_ratio(run, compute_sine(aim.yaw)), compute_step_component(compute_sine(aim.pitch)),
            multiply_by_ratio(run, compute_cosine(aim.yaw))};
}

}  // namespace leptoscope::sentinel
