#include "core/scene/sentinel/queries.hpp"

#include <algorithm>
#include <array>

#include "core/scene/sentinel/overlays.hpp"
#include "core/scene/sentinel/query_context.hpp"

namespace leptoscope::sentinel {
namespace {

using enum QueryCategory;

constexpr auto queries = std::to_array<QueryDescriptor>({
    {QueryKind::boulders, 0, "boulders", 1, sight, "Boulders", false, build_boulder_overlay, add_sight_results},
    {QueryKind::eye_heights, 1, "eye_heights", 1, sight, "Eye height", false, build_eye_height_overlay,
     add_sight_results},
    {QueryKind::visible, 2, "visible", 1, sight, "Visible now", true, build_visibility_overlay, add_sight_results},
    {QueryKind::vantage, 3, "vantage", 1, route, "From any tile", false, build_vantage_overlay, add_vantage_results},
    {QueryKind::next_move, 4, "next_move", 1, route, "In reach now", false, build_next_move_overlay,
     add_next_move_results},
    {QueryKind::exposure, 5, "exposure", 1, watchers, "Exposure", true, build_exposure_overlay, add_watcher_results},
    {QueryKind::arrival, 6, "arrival", 1, watchers, "Time until seen", true, build_arrival_overlay,
     add_watcher_results},
    {QueryKind::gaze, 7, "gaze", 1, gaze, "Gaze", false, nullptr, add_gaze_results},
    {QueryKind::measure, 8, "measure", 1, measure, "Measure", false, nullptr, add_measurement_results},
    {QueryKind::play_visible, 9, "play_visible", 2, play, "Visible now", false, build_visibility_overlay,
     add_game_results},
    {QueryKind::play_boulders, 10, "play_boulders", 2, play, "Boulders", false, build_boulder_overlay,
     add_game_results},
    {QueryKind::play_exposure, 11, "play_exposure", 2, play, "Exposure", true, build_exposure_overlay,
     add_game_results},
});

constexpr auto categories = std::to_array<CategoryDescriptor>({
    {sight, "Sight", "How many boulders until I can see that tile?", QueryKind::boulders},
    {route, "Route", "Where must I stand to see the goal?", QueryKind::vantage},
    {watchers, "Watchers", "Will I be seen, and when?", QueryKind::exposure},
    {gaze, "Gaze", "Why does this aim hit or miss?", QueryKind::gaze},
    {measure, "Measure", "How far, and which way?", QueryKind::measure},
    {play, "Game", "Play by the real rules, or follow a planned route", QueryKind::play_visible},
});

}  // namespace

std::span<const QueryDescriptor> get_queries() { return queries; }

std::span<const CategoryDescriptor> get_categories() { return categories; }

const QueryDescriptor& get_query(QueryKind kind) { return *std::ranges::find(queries, kind, &QueryDescriptor::kind); }

const CategoryDescriptor& get_category(QueryCategory category) {
    return *std::ranges::find(categories, category, &CategoryDescriptor::category);
}

}  // namespace leptoscope::sentinel
