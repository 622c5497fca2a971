#include "core/scene/sentinel/overlays.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <tuple>
#include <utility>

#include "core/scene/sentinel/formatting.hpp"
#include "core/scene/sentinel/threats.hpp"

namespace leptoscope::sentinel {
namespace {

constexpr std::size_t max_legend_size = 255;

constexpr std::array<ExposureResult, 4> exposures_by_severity{
    {{Exposure::hidden}, {Exposure::full, true}, {Exposure::partial}, {Exposure::full}}};

class OverlayBuilder {
public:
    OverlayBuilder(std::string title, std::initializer_list<const char*> columns) {
        overlay_->title = std::move(title);
        overlay_->columns = {"x", "z"};
        for (const char* column : columns) overlay_->columns.emplace_back(column);
        overlay_->width = overlay_->height = tiles_per_side;
        overlay_->samples.resize(std::size_t{tiles_per_side} * tiles_per_side);
    }

    /// Returns the entry's index. Indices count from 0.
    int add_legend_entry(LegendEntry entry) {
        overlay_->legend.push_back(std::move(entry));
        return static_cast<int>(overlay_->legend.size()) - 1;
    }
    void set_tile_entry(Tile tile, int index) { overlay_->samples[tile.z * tiles_per_side + tile.x] = index + 1; }
    std::shared_ptr<const Overlay> get_overlay() { return overlay_; }

private:
    std::shared_ptr<Overlay> overlay_ = std::make_shared<Overlay>();
};

/// Small values matter most to a player, so they get most of the ramp.
PaletteColor get_ramp_color(int value, int max_value) {
    return {Hue::ramp, std::sqrt(static_cast<float>(value) / static_cast<float>(std::max(max_value, 1)))};
}

std::shared_ptr<const Overlay> build_count_overlay(std::string title, const World& world, const BoulderMap& map,
                                                   Tile excluded_tile, bool shows_eye_height) {
    OverlayBuilder builder(std::move(title), {"boulders", "eye height"});
    int min_count = max_boulder_count;
    int max_count = 0;
    for (const Tile tile : every_tile) {
        min_count = std::min<int>(min_count, map[tile].value_or(min_count));
        max_count = std::max<int>(max_count, map[tile].value_or(max_count));
    }
    for (int count = min_count; count <= max_count; ++count) {
        const std::string count_text = format_text("{}", count);
        const std::string height_text = format_height(compute_gaze_height(count));
        const std::string& label = shows_eye_height ? height_text : count_text;
        builder.add_legend_entry(
            {get_ramp_color(count - min_count, max_count - min_count), label, label, {count_text, height_text}});
    }
    const int unreachable_index = builder.add_legend_entry({{Hue::grey}, "Out of reach", "–", {"none", "none"}});
    for (const Tile tile : every_tile) {
        if (!world.get_terrain().is_flat(tile) || tile == excluded_tile) continue;
        builder.set_tile_entry(tile, map[tile] ? *map[tile] - min_count : unreachable_index);
    }
    return builder.get_overlay();
}

std::shared_ptr<const Overlay> build_gaze_height_overlay(const OverlayInput& input, MapCache& maps,
                                                         bool shows_eye_height) {
    const Result<BoulderMap>& heights = maps.get_gaze_heights(input.world, input.viewer);
    if (!heights) return nullptr;
    const Tile from = (*input.world)[*input.viewer].tile;
    return build_count_overlay(format_text("{} needed on {} to see each tile",
                                           shows_eye_height ? "Eye height" : "Boulders", format_tile(from)),
                               *input.world, *heights, from, shows_eye_height);
}

/// " by the sentry on (7, 28), on 2 boulders", with each part only if it applies.
std::string describe_exposure_assumptions(const OverlayInput& input) {
    std::string text;
    if (input.watcher_filter) text = format_text(" by {} alone", format_object(*input.world, *input.watcher_filter));
    if (input.boulder_count > 0) text += ", on " + format_boulder_count(input.boulder_count);
    return text;
}

/// Calls `visit(watcher, tile, exposure)` for the watchers that the filter admits, where a robot can stand.
template <class Visitor>
void visit_exposures(const OverlayInput& input, MapCache& maps, const Visitor& visit) {
    const std::vector<Slot> watchers = list_watchers(*input.world);
    const std::vector<ExposureMap>& exposure_maps = maps.get_exposure_maps(input.world, input.boulder_count);
    for (std::size_t index = 0; index < watchers.size(); ++index) {
        if (watchers[index] != input.watcher_filter.value_or(watchers[index])) continue;
        for (const Tile tile : every_tile) {
            if (const auto exposure = exposure_maps[index][tile]) visit(watchers[index], tile, *exposure);
        }
    }
}

struct TileForecast {
    bool has_room = false;
    bool is_watched = false;
    std::optional<Frame> seen_frame{};
};

/// The world with `input.viewer` out of every watcher's sight. It is moved to a hidden tile if there is one, since
/// removing the player would make another robot the player, which a watcher can lock on to when partly exposed.
World hide_viewer(const OverlayInput& input, MapCache& maps) {
    World world = *input.world;
    if (!input.viewer) return world;
    const std::vector<ExposureMap>& exposure_maps = maps.get_exposure_maps(input.world, input.boulder_count);
    for (const Tile tile : every_tile) {
        const auto is_hidden = [&](const ExposureMap& map) { return map[tile] == ExposureResult{}; };
        if (world.get_top_slot(tile) || !std::ranges::all_of(exposure_maps, is_hidden)) continue;
        if (world.move_object(*input.viewer, tile)) return world;
    }
    std::ignore = world.remove_object(*input.viewer);
    return world;
}

/// A robot affects no watcher until one chooses it, so a single forecast without it serves every tile.
TileMap<TileForecast> forecast_tiles(const OverlayInput& input, MapCache& maps) {
    Game game(hide_viewer(input, maps), input.landscape);
    EventLog earlier_events;
    game.advance_to(input.start_frame, &earlier_events);
    const Timeline timeline = forecast_game(game, std::nullopt);

    // If hiding the player made another robot the player, the forecast is wrong from the first lock on that robot.
    const bool has_other_player = game.get_world().get_player_slot() != input.world->get_player_slot();
    const GameEvent* false_lock = has_other_player ? timeline.find_player_lock() : nullptr;
    const bool is_valid_at_start = !has_other_player || std::ranges::none_of(earlier_events, &GameEvent::is_player);
    const auto is_reliable = [&](Frame frame) {
        return is_valid_at_start && (false_lock == nullptr || frame <= false_lock->frame);
    };

    TileMap<TileForecast> forecasts;
    visit_exposures(input, maps, [&](Slot watcher, Tile tile, ExposureResult exposure) {
        TileForecast& forecast = forecasts[tile];
        forecast.has_room = true;
        if (!is_watched(exposure)) return;
        forecast.is_watched = true;
        const std::optional<Frame> arrival = timeline.find_arc_arrival(watcher, tile, input.start_frame);
        if (!arrival || !is_reliable(*arrival)) return;
        forecast.seen_frame = std::min(*arrival, forecast.seen_frame.value_or(*arrival));
    });
    return forecasts;
}

}  // namespace

std::shared_ptr<const Overlay> build_boulder_overlay(const OverlayInput& input, MapCache& maps) {
    return build_gaze_height_overlay(input, maps, false);
}

std::shared_ptr<const Overlay> build_eye_height_overlay(const OverlayInput& input, MapCache& maps) {
    return build_gaze_height_overlay(input, maps, true);
}

std::shared_ptr<const Overlay> build_visibility_overlay(const OverlayInput& input, MapCache& maps) {
    const int boulder_count = input.boulder_count;
    const Result<TileSet>& visible = maps.get_visible_tiles(input.world, input.viewer, boulder_count);
    const Result<BoulderMap>& heights = maps.get_gaze_heights(input.world, input.viewer);
    if (!visible || !heights) return nullptr;
    const Tile from = (*input.world)[*input.viewer].tile;
    OverlayBuilder builder(format_text("Visible from {} {}", format_tile(from), format_stack(boulder_count)),
                           {"visible"});
    const int visible_index = builder.add_legend_entry({{Hue::green}, "Visible", "", {"yes"}});
    const int lost_index = builder.add_legend_entry({{Hue::purple}, "Lost by climbing", "↓", {"only from lower"}});
    const int hidden_index = builder.add_legend_entry({{Hue::grey}, "Hidden", "", {"no"}, true});
    for (const Tile tile : every_tile) {
        if (!input.world->get_terrain().is_flat(tile) || tile == from) continue;
        const bool is_visible_from_lower = (*heights)[tile].value_or(boulder_count) < boulder_count;
        builder.set_tile_entry(tile, (*visible)[tile]        ? visible_index
                                     : is_visible_from_lower ? lost_index
                                                             : hidden_index);
    }
    return builder.get_overlay();
}

std::shared_ptr<const Overlay> build_vantage_overlay(const OverlayInput& input, MapCache& maps) {
    const Result<BoulderMap>& vantages = maps.get_vantages(input.world, input.goal);
    if (!vantages) return nullptr;
    return build_count_overlay(format_text("Boulders needed to hit {}", format_tile(*input.goal)), *input.world,
                               *vantages, *input.goal, false);
}

std::shared_ptr<const Overlay> build_next_move_overlay(const OverlayInput& input, MapCache& maps) {
    const Result<std::vector<MoveCandidate>>& moves = maps.get_move_candidates(input.world, input.goal);
    if (!moves) return nullptr;
    OverlayBuilder builder("Affordable moves, with the levels gained", {"boulders", "levels gained", "exposure"});
    // Entries that differ only in their tile label would repeat in the legend, so only the first of a group is named.
    std::vector<LegendEntry> entries;
    for (const MoveCandidate& move : *moves) {
        const bool is_safe = !is_watched(move.exposure);
        const Hue hue = !move.hits_goal ? (is_safe ? Hue::sky : Hue::yellow) : (is_safe ? Hue::green : Hue::purple);
        const std::string gain = format_height(move.height_gain);
        LegendEntry entry{
            {hue},
            format_text("{}{}", is_safe ? "Unwatched" : "Exposed", move.hits_goal ? ", sees the goal" : ""),
            move.height_gain.value > 0 ? "+" + gain : gain,
            {format_text("{}", move.boulder_count), gain, std::string(format_exposure(move.exposure))}};
        auto match = std::ranges::find_if(entries, [&](const LegendEntry& other) {
            return other.color == entry.color && other.values == entry.values;
        });
        if (match == entries.end()) {
            if (entries.size() == max_legend_size) continue;
            if (std::ranges::count(entries, entry.color, &LegendEntry::color) > 0) entry.label.clear();
            builder.add_legend_entry(entry);
            match = entries.insert(entries.end(), std::move(entry));
        }
        builder.set_tile_entry(move.tile, static_cast<int>(match - entries.begin()));
    }
    return builder.get_overlay();
}

std::shared_ptr<const Overlay> build_exposure_overlay(const OverlayInput& input, MapCache& maps) {
    constexpr std::array<const char*, exposures_by_severity.size()> tile_labels{"", "T", "½", ""};
    OverlayBuilder builder("Where you can be seen" + describe_exposure_assumptions(input), {"exposure"});
    for (const ExposureResult exposure : exposures_by_severity) {
        const std::string name(format_exposure(exposure));
        const Hue hue = get_exposure_hue(exposure);
        builder.add_legend_entry(
            {{hue}, capitalize_text(name), tile_labels[get_severity(exposure)], {name}, hue == Hue::red});
    }
    TileMap<int> severities;
    visit_exposures(input, maps, [&](Slot /*watcher*/, Tile tile, ExposureResult exposure) {
        severities[tile] = std::max(severities[tile], get_severity(exposure));
        builder.set_tile_entry(tile, severities[tile]);
    });
    return builder.get_overlay();
}

std::shared_ptr<const Overlay> build_arrival_overlay(const OverlayInput& input, MapCache& maps) {
    const TileMap<TileForecast> forecasts = forecast_tiles(input, maps);
    std::vector<Frame> frames;
    for (const Tile tile : every_tile) {
        const std::optional<Frame> frame = forecasts[tile].seen_frame;
        if (!frame) continue;
        const auto position = std::ranges::lower_bound(frames, *frame);
        if (position == frames.end() || *position != *frame) frames.insert(position, *frame);
    }
    // Only dozens of watchers can give this many distinct times.
    frames.resize(std::min(frames.size(), max_legend_size - 2));

    OverlayBuilder builder("Seconds until you are seen" + describe_exposure_assumptions(input),
                           {"frame", "seconds to wait"});
    const int start = input.start_frame.value;
    for (const Frame frame : frames) {
        const double seconds = Frame{frame.value - start}.to_seconds();
        const std::string label = format_fixed(std::floor(seconds), 0);
        builder.add_legend_entry({get_ramp_color(frame.value - start, frames.back().value - start),
                                  label,
                                  label,
                                  {format_text("{}", frame.value), format_decimal(seconds, 2)}});
    }
    std::optional<int> later_index;
    for (const Tile tile : every_tile) {
        const TileForecast& forecast = forecasts[tile];
        if (forecast.seen_frame && *forecast.seen_frame <= frames.back()) {
            builder.set_tile_entry(tile, std::ranges::lower_bound(frames, *forecast.seen_frame) - frames.begin());
        } else if (forecast.is_watched) {
            if (!later_index) {
                later_index =
                    builder.add_legend_entry({{Hue::purple}, "Exposed, time unknown", "?", {"later", "later"}});
            }
            builder.set_tile_entry(tile, *later_index);
        }
    }
    const int unseen_index = builder.add_legend_entry({{Hue::grey}, "Not seen", "–", {"none", "none"}});
    for (const Tile tile : every_tile) {
        if (forecasts[tile].has_room && !forecasts[tile].is_watched) builder.set_tile_entry(tile, unseen_index);
    }
    return builder.get_overlay();
}

Hue get_exposure_hue(ExposureResult exposure) {
    constexpr std::array<Hue, exposures_by_severity.size()> hues{Hue::sky, Hue::green, Hue::yellow, Hue::red};
    return hues[get_severity(exposure)];
}

}  // namespace leptoscope::sentinel
