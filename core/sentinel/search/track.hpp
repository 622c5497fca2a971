// The strip of ground under all the rays of one yaw.
//
// A ray's distance along its track is the sum of its steps' runs, in tiles, so its height is exactly linear in that
// distance. Its horizontal position is not, because each pitch rounds its step separately, so the strip widens.
#pragma once

#include <algorithm>

#include "core/sentinel/angles.hpp"
#include "core/sentinel/surface.hpp"

namespace leptoscope::sentinel::search {

/// Every ray has a sample in any span of this length.
inline constexpr double max_run = 4096.0 / 65536;

// How far `multiply_by_ratio` can round a step's x or z towards and away from zero.
inline constexpr double max_rounding_down = 1.5;
inline constexpr double max_rounding_up = 0.6;

/// Distances along a track.
struct Span {
    double near = 0;
    double far = 0;

    constexpr double get_length() const { return far - near; }
    constexpr Span intersect_with(Span other) const { return {std::max(near, other.near), std::min(far, other.far)}; }
};

class Track {
public:
    /// Valid for the rays whose steps have a run of at least `min_run`.
    Track(Tile from, Angle yaw, double min_run)
        : from_(from), yaw_(yaw), x_(compute_sine(yaw), min_run), z_(compute_cosine(yaw), min_run) {}

    Tile get_origin() const { return from_; }
    Angle get_yaw() const { return yaw_; }

    /// Outside this span, no ray is over the square of this radius in the middle of the tile.
    Span get_outer_span(Tile tile, int radius) const {
        const double half_size = radius / 256.0 + epsilon;
        return x_.get_outer_span(tile.x - from_.x, half_size)
            .intersect_with(z_.get_outer_span(tile.z - from_.z, half_size));
    }

    /// Inside this span, every ray is over that square.
    Span get_inner_span(Tile tile, int radius) const {
        const double half_size = radius / 256.0 - epsilon;
        return x_.get_inner_span(tile.x - from_.x, half_size)
            .intersect_with(z_.get_inner_span(tile.z - from_.z, half_size));
    }

    /// A corner of the bounding box of all rays' offsets on `tile` during `span`, which must lie within the inner span.
    TileOffset get_extreme_offset(Tile tile, Span span, bool is_right, bool is_back) const {
        return {x_.get_extreme_coordinate(tile.x - from_.x, span, is_right),
                z_.get_extreme_coordinate(tile.z - from_.z, span, is_back)};
    }

    /// The approximate distance at which the track meets the diagonal from the front left (`direction` 1) or front
    /// right (-1) corner of `tile`.
    double find_diagonal_crossing(Tile tile, int direction) const {
        const double closing_speed = x_.sign * x_.max_speed - direction * z_.sign * z_.max_speed;
        return closing_speed == 0 ? 0 : (tile.x - from_.x - direction * (tile.z - from_.z)) / closing_speed;
    }

private:
    static constexpr double epsilon = 1e-7;  // above floating-point error, below the game's resolution

    /// Bounds on how fast the rays move along x or z.
    struct Axis {
        Axis(Ratio ratio, double min_run)
            : sign(ratio.is_negative ? -1 : 1),
              min_speed(std::max(ratio.magnitude / 65536.0 - max_rounding_down / min_run, epsilon * epsilon)),
              max_speed(ratio.magnitude / 65536.0 + max_rounding_up / min_run),
              inverse_min_speed(1 / min_speed),
              inverse_max_speed(1 / max_speed) {}

        Span get_outer_span(int offset, double half_size) const {
            return {(sign * offset - half_size) * inverse_max_speed, (sign * offset + half_size) * inverse_min_speed};
        }
        Span get_inner_span(int offset, double half_size) const {
            return {(sign * offset - half_size) * inverse_min_speed, (sign * offset + half_size) * inverse_max_speed};
        }
        int get_extreme_coordinate(int offset, Span span, bool is_maximum) const {
            const double displacement = is_maximum == (sign > 0) ? span.far * max_speed : span.near * min_speed;
            return std::clamp(static_cast<int>((sign * displacement - offset) * 256 + 128), 0, 255);
        }

        double sign, min_speed, max_speed, inverse_min_speed, inverse_max_speed;
    };

    Tile from_;
    Angle yaw_;
    Axis x_, z_;
};

}  // namespace leptoscope::sentinel::search
