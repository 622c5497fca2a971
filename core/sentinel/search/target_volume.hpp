// The only part of a flat tile that a gaze can hit: a square slab under the top of its highest boulder or tower, or
// under its ground if it has neither.
#pragma once

#include <optional>

#include "core/sentinel/search/occluder_cache.hpp"
#include "core/sentinel/search/track.hpp"

namespace leptoscope::sentinel::search {

class TargetVolume {
public:
    TargetVolume(const World& world, Tile tile);

    Tile get_tile() const { return tile_; }
    int get_radius() const { return radius_; }

    /// No line from `eye` at or above the result has a sample in the slab during `span`.
    Line get_upper_line(Height eye, Span span) const {
        const double rise = (top_ - eye).value + 1 + epsilon;
        if (rise < 0) return {static_cast<double>(eye.value), rise / span.far};
        return {static_cast<double>(eye.value), is_hittable_from_below_ ? rise / span.near : 0};
    }

    /// No line from `eye` with a lower slope has a sample in the slab during `span`.
    double get_min_slope(Height eye, Span span) const {
        const double rise = (bottom_ - eye).value - epsilon;
        return rise / (rise < 0 ? span.near : span.far);
    }

    /// Upper bounds on the height that a ray from `eye` gains and loses before a hit.
    Height get_max_rise(Height eye) const { return is_hittable_from_below_ ? top_ + Height{1} - eye : Height{}; }
    Height get_max_fall(Height eye) const { return eye - bottom_; }

    /// The sample at which a ray would hit, if nothing were in its way.
    std::optional<int> find_hit_step(Tile from, Height eye, Step step) const;

private:
    static constexpr double epsilon = 1e-6;

    Tile tile_;
    int radius_;
    Height top_;
    Height bottom_;  // both are in the slab
    bool is_hittable_from_below_;
};

}  // namespace leptoscope::sentinel::search
