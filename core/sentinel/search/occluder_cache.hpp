// The few tiles that stopped the latest rays, and so will probably stop the next, as obstacles: lower bounds on the
// surface along a track. They affect only the search's speed.
#pragma once

#include <optional>
#include <vector>

#include "core/sentinel/search/track.hpp"
#include "core/sentinel/world.hpp"

namespace leptoscope::sentinel::search {

/// A ray seen from the side.
struct Line {
    double eye = 0;
    double slope = 0;

    constexpr double get_height(double distance) const { return eye + slope * distance; }
};

struct Obstacle {
    Span span;          ///< At least `longest_run` long.
    double height = 0;  ///< Any sample below this in the span stops its ray.
    double crest = 0;   ///< The distance at which a ray just above `height` is most likely to touch.

    /// The line's lowest sample there is no higher than the line is one run in from the span's end.
    constexpr bool blocks_line(Line line) const {
        return line.get_height(line.slope < 0 ? span.far - max_run : span.near + max_run) < height;
    }
};

/// A ray that would hit at sample `hit_step` if nothing were in the way.
struct CandidateRay {
    Position eye;
    Step step;
    Line line;
    double run = 0;  ///< The distance along the track from one sample to the next.
    int hit_step = 0;
};

class OccluderCache {
public:
    explicit OccluderCache(const World& world) : world_(world) {}

    void clear_occluders() { tiles_.clear(); }

    /// Projects the cached occluders onto `track`, up to `max_distance`. Returns false if one blocks `highest_line`.
    bool project_occluders(const Track& track, double max_distance, Line highest_line);

    // These refer to the track that was last projected.

    bool blocks_line(Line line) const;
    /// Tests only the samples most likely to touch the surface, and returns the tile under one that does.
    std::optional<Tile> find_contact_tile(const CandidateRay& ray) const;
    /// `tile` must be on the map.
    void add_occluder(const Track& track, double max_distance, Tile tile);
    /// Records the `distance` at which a march ended after passing every cached occluder.
    void record_stop_distance(double distance) { last_stop_distance_ = distance; }

private:
    std::optional<Tile> find_contact_near(const CandidateRay& ray, double distance) const;

    const World& world_;
    std::vector<Tile> tiles_;  // the most recently useful first
    std::vector<Obstacle> obstacles_;
    double last_stop_distance_ = 0;
};

}  // namespace leptoscope::sentinel::search
