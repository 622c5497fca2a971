// Finds the fewest boulders from which some aim hits a tile, without trying 3,670,016 aims at 22 heights.
//
// Only a narrow range of yaws passes over the tile, and the rays of one yaw share a track. Seen from the side they are
// straight lines, so each yaw is a problem in two dimensions:
//
// 1. The tiles that stopped earlier rays are cached as occluders. Each gives obstacles: lower bounds on the surface on
// the
//    track. If the highest line that could still come down on the tile runs under one, so does every lower line, from
//    that eye and from all below it. Most yaws end here, with one occluder and one comparison.
// 2. Otherwise the pitches under that line are taken from the top down, until one of them runs under an obstacle. A
//    ray is dropped if its samples step over the tile, or if the one or two nearest to a crest touch the surface.
// 3. What survives is marched. A hit lowers the bound on the boulders, and a miss adds an occluder.
//
// Bounds only ever refute, so every hit comes from the march. Nothing assumes that a higher eye sees more.
#pragma once

#include <optional>

#include "core/sentinel/march.hpp"
#include "core/sentinel/placement.hpp"
#include "core/sentinel/search/occluder_cache.hpp"

namespace leptoscope::sentinel::search {

struct VisibilityQuery {
    Tile from;
    Tile to;
    int min_boulders = 0;
    int max_boulders = max_boulder_count;
    std::optional<Angle> yaw_filter{};  ///< Narrows the search to one yaw of the aim set.
    bool ignores_obstacles = false;     ///< Finds an aim that would hit if nothing were in the way.
};

struct SearchHit {
    int boulder_count = 0;
    Aim aim;
};

/// Reuse one instance for neighbouring queries, since it caches occluders. `world` must outlive it.
class VisibilitySearch {
public:
    explicit VisibilitySearch(const World& world) : world_(world), occluders_(world), placement_{world} {}

    /// A hit from the fewest boulders that `query` and the free slots allow. None unless both tiles are flat.
    std::optional<SearchHit> find_hit(const VisibilityQuery& query);

private:
    struct SearchState;

    void search_track(SearchState& state, const Track& track);
    std::optional<Aim> search_pitches(const SearchState& state, const Track& track, Span target_span,
                                      int boulder_count);
    MarchResult march_from_stack(Tile tile, int boulder_count, Aim aim);

    const World& world_;
    OccluderCache occluders_;

    // Where the latest march started.
    HypotheticalPlacement placement_;
    std::optional<Tile> placement_tile_;
    int placement_boulder_count_ = 0;
};

}  // namespace leptoscope::sentinel::search
