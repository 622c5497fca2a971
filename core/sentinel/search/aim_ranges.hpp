// The aims that a search has to try: the yaws whose rays can pass over a tile, and the pitches sorted by slope, an
// order that the sawtooth sine makes differ slightly from their numeric one.
#pragma once

#include <cstdint>
#include <span>

#include "core/sentinel/angles.hpp"
#include "core/sentinel/search/target_volume.hpp"

namespace leptoscope::sentinel::search {

/// No pitch's rise and run make a shorter step than this.
inline constexpr int min_step_length = 4050;

struct Pitch {
    double slope = 0;  ///< Height gained over a distance of 1 along a track.
    Angle angle;
    std::int16_t rise = 0;
    std::int16_t run = 0;  ///< Negative past the vertical.

    /// Past the vertical a ray leans backwards, so it follows a track when it is aimed the opposite way.
    constexpr Aim get_aim(Angle yaw) const { return {run < 0 ? Angle::from_units(yaw.raw + 32768) : yaw, angle}; }
};

/// The pitches with a slope below `max_slope`, in descending order.
std::span<const Pitch> get_pitches_below(double max_slope);

/// The slope of the steepest descending pitch.
double get_min_pitch_slope();

struct YawRange {
    /// For eyes between these two heights.
    YawRange(Tile from, const TargetVolume& target_volume, Height min_eye, Height max_eye);

    /// `offset` is from -`half_width` to `half_width`.
    Angle get_yaw(int offset) const;

    double min_run;  ///< Of any ray that hits.
    int half_width;
    Angle centre_yaw;
};

}  // namespace leptoscope::sentinel::search
