// The Sentinel's maps: gaze heights, vantage and exposure, and the aim behind one tile.
#include "core/sentinel/exposure.hpp"
#include "core/sentinel/gaze_heights.hpp"
#include "core/sentinel/sights.hpp"
#include "core/sentinel/visibility_explanation.hpp"
#include "web/package/sentinel/values.hpp"

namespace leptoscope::package {

template <>
inline constexpr auto enum_names<Visibility> = make_enum_names<Visibility::own_tile>(
    "visible", "blocked", "above_the_eye", "below_lowest_pitch", "between_aims", "not_flat", "own_tile");

void write_value(Output& output, const BoulderMap& map) {
    output = build_tile_array([&](Tile tile) { return map[tile] ? *map[tile] : -1; });
}

void write_value(Output& output, const TileSet& tiles) {
    output = build_tile_array([&](Tile tile) { return tiles[tile]; });
}

void write_value(Output& output, const ExposureMap& map) {
    output = make_object(
        {{"exposure", build_tile_array([&](Tile tile) { return map[tile] ? int(map[tile]->exposure) : -1; })},
         {"screened", build_tile_array([&](Tile tile) { return map[tile] && map[tile]->is_screened; })}});
}

void write_value(Output& output, const VisibilityExplanation& result) {
    output = make_object(
        {{"visibility", result.visibility}, {"aim", result.ray.aim}, {"sights", compute_sights(result.ray.aim)}});
}

EMSCRIPTEN_BINDINGS(sentinel_maps) {
    using Boulders = BoundedInteger<0, max_boulder_count>;
    define_function("sentinel.gazeHeights", {"world", "from"},
                    [](const World& world, Tile from) { return gaze_heights(world, from); });
    define_function("sentinel.visibleTiles", {"world", "from", "boulders"},
                    [](const World& world, Tile from, Boulders boulder_count) {
                        return compute_visible_tiles(world, from, boulder_count);
                    });
    define_function("sentinel.vantage", {"world", "target"},
                    [](const World& world, Tile target) { return compute_vantage(world, target); });
    define_function("sentinel.exposureMap", {"world", "watcher", "boulders"},
                    [](const World& world, Slot watcher, Boulders boulder_count) {
                        return require_watcher(world, watcher).transform([&] {
                            return compute_exposure_map(world, watcher, boulder_count);
                        });
                    });
    define_function(
        "sentinel.sighting", {"world", "from", "boulders", "tile"},
        [](const World& world, Tile from, Boulders boulder_count, Tile tile) {
            return create_placement(world, from, boulder_count).transform([&](const HypotheticalPlacement& placement) {
                return explain_visibility(placement, tile);
            });
        });
}

}  // namespace leptoscope::package
