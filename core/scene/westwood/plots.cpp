#include "core/scene/westwood/plots.hpp"

#include <algorithm>
#include <cmath>

#include "core/scene/westwood/formatting.hpp"
#include "core/westwood/margin.hpp"
#include "core/westwood/rules_value.hpp"

namespace leptoscope::westwood {
namespace {

constexpr int profile_steps = 256;
constexpr int curve_steps = 64;

PlotPoint make_point(double x, double y, double other_y = 0) {
    return {static_cast<float>(x), static_cast<float>(y), static_cast<float>(other_y)};
}

/// Widens an axis to hold the points, with a margin.
void extend_axis(PlotAxis& axis, const Series& series, float margin) {
    for (const PlotPoint& point : series.points) {
        axis.low = std::min(axis.low, point.y - margin);
        axis.high = std::max(axis.high, point.y + margin);
    }
}

/// A straight line on the ground, parameterized by distance in leptons.
struct GroundTrack {
    Position start;
    Offset offset;
    double length = compute_true_length(offset, Measure::planar);

    Position get_position(double distance) const {
        if (length == 0) return start + Offset{truncate_to_int32(distance)};
        return start +
               Offset{truncate_to_int32(offset.x * distance / length), truncate_to_int32(offset.y * distance / length)};
    }
};

void add_profile(Plot& plot, const GroundTrack& track, const Terrain& terrain) {
    constexpr int deck_thickness = 40;
    Series ground{"Ground", SeriesStyle::area, Hue::grey};
    Series deck{"", SeriesStyle::band, Hue::grey};
    const auto finish_series = [&](Series& series) {
        if (series.points.empty()) return;
        extend_axis(plot.y, series, leptons_per_level / 2.0F);
        plot.series.push_back(series);
        series = {"", series.style, series.hue};
    };
    for (int step = 0; step <= profile_steps; ++step) {
        const double distance = std::lerp(plot.x.low, plot.x.high, static_cast<float>(step) / profile_steps);
        const Ground cell = terrain.get_ground_under(track.get_position(distance));
        const std::int32_t height = compute_ground_height(cell, track.get_position(distance));
        if (cell.is_known()) ground.points.push_back(make_point(distance, height));
        if (cell.has_bridge())
            deck.points.push_back(make_point(distance, height + deck_height, height + deck_height - deck_thickness));
        if (!cell.is_known() || step == profile_steps) finish_series(ground);
        if (!cell.has_bridge() || step == profile_steps) finish_series(deck);
    }
}

Series build_shot_series(const ShotEvaluation& shot, double run) {
    const RangeCheck& check = shot.range.check;
    const Hue hue = !shot.can_fire ? Hue::grey : *shot.can_fire ? Hue::blue : Hue::red;
    if (!check.arc)
        return {"Line of fire",
                SeriesStyle::line,
                hue,
                {make_point(0, check.line.from.z), make_point(run, check.line.to.z)}};
    Series shell{"Shell", SeriesStyle::line, hue};
    const double min_height = std::min(check.line.rise.value, 0) - leptons_per_level;
    for (int step = 0; step <= curve_steps; ++step) {
        const double height = compute_shell_height(*check.arc, run * step / curve_steps);
        shell.points.push_back(make_point(run * step / curve_steps, check.line.from.z + height));
        if (height < min_height) break;
    }
    return shell;
}

/// A planar limit is a vertical line, and a 3D one an arc.
Series build_limit_series(std::string_view name, Hue hue, Measure measure, Leptons limit, std::int32_t from_z,
                          const PlotAxis& heights) {
    Series series{std::string(name), SeriesStyle::dashed, hue};
    const double radius = std::max(limit.value, 0);
    const double low = measure == Measure::full ? std::max<double>(heights.low, from_z - radius) : heights.low;
    const double high = measure == Measure::full ? std::min<double>(heights.high, from_z + radius) : heights.high;
    for (int step = 0; step <= curve_steps; ++step) {
        const double z = low + (high - low) * step / curve_steps;
        const double rise = measure == Measure::full ? z - from_z : 0;
        series.points.push_back(make_point(std::sqrt(std::max(radius * radius - rise * rise, 0.0)), z));
    }
    return series;
}

Series build_walk_series(const LineWalk& walk, const Terrain& terrain) {
    Series samples{"Samples", SeriesStyle::dots, Hue::purple};
    for (std::int32_t index = 0; index < std::min(walk.samples.count, profile_steps); ++index) {
        const Position sample = walk.samples.get_position(index);
        const double distance = compute_true_length(sample - walk.samples.start, Measure::planar);
        samples.points.push_back(
            make_point(distance, get_effective_level(terrain.get_ground_under(sample)) * leptons_per_level));
        if (walk.obstruction && convert_to_cell(sample) == walk.obstruction->cell) break;
    }
    return samples;
}

}  // namespace

Plot build_shot_plot(const ShotEvaluation& shot, const Terrain& terrain) {
    const Gun& gun = *shot.gun;
    const RangeEvaluation& evaluation = shot.range;
    const RangeCheck& check = evaluation.check;
    const LineOfFire& line = check.line;
    const GroundTrack track{line.from, line.to - line.from};
    // The limit is worth showing unless it would shrink the shot to a corner.
    const double limit = check.limit ? std::min<double>(check.limit->value.value, 2 * track.length + 1024) : 0;
    const double extent = std::max({track.length, limit, 256.0});
    const auto start = static_cast<float>(line.from.z);
    Plot plot{"The shot, side on",
              {"Leptons along the ground", static_cast<float>(-0.06 * extent), static_cast<float>(1.08 * extent)},
              {"Height", start, start + 2 * leptons_per_level}};
    add_profile(plot, track, terrain);

    const Series path = build_shot_series(shot, track.length);
    const Series centres{
        "Centres",
        SeriesStyle::dots,
        Hue::blue,
        {make_point(0, evaluation.attacker.centre.z), make_point(track.length, evaluation.target.centre.z)}};
    extend_axis(plot.y, path, leptons_per_level / 2.0F);
    extend_axis(plot.y, centres, leptons_per_level);
    if (check.limit)
        plot.series.push_back(
            build_limit_series("Limit", Hue::orange, check.limit->measure, check.limit->value, line.from.z, plot.y));
    if (gun.weapon.minimum_range > Leptons{} && !check.is_unlimited) {
        plot.series.push_back(
            build_limit_series("Minimum", Hue::yellow, Measure::full, gun.weapon.minimum_range, line.from.z, plot.y));
    }
    if (check.walk) plot.series.push_back(build_walk_series(*check.walk, terrain));
    plot.series.push_back(path);
    plot.series.push_back(centres);
    return plot;
}

std::optional<Plot> build_elevation_plot(const Gun& gun, Leptons altitude) {
    constexpr int max_level_difference = 8;
    const Projectile& projectile = gun.weapon.projectile;
    if (gun.game == Game::ts && projectile.arcing && projectile.homing) return std::nullopt;
    const auto create_on_level = [](int level, Leptons height) {
        return create_combatant({.level = static_cast<std::uint8_t>(level)}, get_cell_centre(Cell{}), height, false);
    };
    const Combatant attacker = create_on_level(max_level_difference, altitude);
    Series reach{"Maximum reach", SeriesStyle::line, Hue::blue};
    for (int rise = -max_level_difference; rise <= max_level_difference; ++rise) {
        const auto offset = find_max_reach(gun, attacker, create_on_level(max_level_difference + rise, {}));
        if (offset == max_offset) return std::nullopt;
        reach.points.push_back(make_point(rise, offset.value_or(Leptons{}).value));
    }
    const double nominal_range = std::max(gun.weapon.range.value, 0);
    const Series nominal{
        "Range=" + format_rules_value(gun.weapon.range),
        SeriesStyle::dashed,
        Hue::orange,
        {make_point(-max_level_difference, nominal_range), make_point(max_level_difference, nominal_range)}};
    Plot plot{"Reach downhill and uphill",
              {"Levels up", -max_level_difference, max_level_difference},
              {"Leptons", nominal.points[0].y, nominal.points[0].y}};
    for (const Series& series : {nominal, reach}) extend_axis(plot.y, series, leptons_per_level / 2.0F);
    plot.series = {nominal, reach, {"", SeriesStyle::dots, Hue::blue, reach.points}};
    return plot;
}

Plot build_section_plot(const Object& object, const Terrain& terrain) {
    constexpr float half_width = 4 * leptons_per_cell;
    const Position centre = place_combatant(object.placement, terrain).centre;
    const Series marker{format_label(object), SeriesStyle::dots, Hue::blue, {make_point(centre.x, centre.z)}};
    const PlotPoint at = marker.points.front();
    Plot plot{format_text("The ground along Y = {}", centre.y),
              {"X", at.x - half_width, at.x + half_width},
              {"Height", at.y, at.y}};
    add_profile(plot, {{{}, centre.y}, {1}}, terrain);
    extend_axis(plot.y, marker, leptons_per_level);
    plot.series.push_back(marker);
    return plot;
}

Plot build_facing_views_plot(Facing facing) {
    const auto build_steps = [](Compass compass, Hue hue) {
        Series series{format_text("Of {}", get_direction_count(compass)), SeriesStyle::line, hue};
        for (std::int32_t view = 0; view <= get_direction_count(compass); ++view) {
            const std::int32_t middle = view * get_sector_width(compass);
            for (const std::int32_t edge :
                 {middle - get_sector_width(compass) / 2, middle + get_sector_width(compass) / 2})
                series.points.push_back(make_point(std::clamp(edge, 0, units_per_turn),
                                                   convert_to_direction(wrap_facing(middle), compass)));
        }
        return series;
    };
    const auto make_view_point = [&](Compass compass) {
        return make_point(facing.raw, convert_to_direction(facing, compass));
    };
    return {"The direction that each facing reads as",
            {"Raw facing", 0, units_per_turn},
            {"", 0, 32},
            {build_steps(Compass::of_32, Hue::sky),
             build_steps(Compass::of_8, Hue::blue),
             {"This facing",
              SeriesStyle::dots,
              Hue::red,
              {make_view_point(Compass::of_8), make_view_point(Compass::of_32)}}}};
}

Plot build_root_error_plot(Offset offset, Measure measure, bool has_pair) {
    constexpr int length_count = 160;
    const double length = compute_true_length(offset, measure);
    const double first = std::max(0.0, std::round(length) - length_count / 2.0);
    const auto compute_error = [measure](Offset at) {
        return make_point(compute_true_length(at, measure),
                          compute_true_length(at, measure) - compute_length(at, measure).value);
    };
    Series table{"By the table", SeriesStyle::line, Hue::purple};
    Series rounded{"After rounding down", SeriesStyle::dots, Hue::sky};
    for (int step = 0; step <= length_count; ++step) {
        const auto scale_component = [&](std::int32_t side) {
            return truncate_to_int32(std::round(side * (first + step) / length));
        };
        const Offset sample =
            length == 0 ? Offset{step}
                        : Offset{scale_component(offset.x), scale_component(offset.y), scale_component(offset.z)};
        rounded.points.push_back(compute_error(sample));
        const double true_length = compute_true_length(sample, measure);
        table.points.push_back(
            make_point(true_length, true_length - compute_root_as_single(compute_squared_length(sample, measure))));
    }
    Plot plot{"Square root error",
              {"True distance in leptons", static_cast<float>(first), static_cast<float>(first + length_count)},
              {"Leptons", 0, 1}};
    extend_axis(plot.y, rounded, 0.15F);
    plot.series = {table, rounded};
    if (has_pair) plot.series.push_back({"This pair", SeriesStyle::dots, Hue::red, {compute_error(offset)}});
    return plot;
}

Plot build_turn_plot(const Object& object, Tick playhead) {
    const Tick last = compute_last_tick(object);
    Series facings{"Facing", SeriesStyle::line, Hue::blue};
    Series goals{"Goal", SeriesStyle::dashed, Hue::orange};
    std::int32_t unwrapped = object.facing.raw;
    for (Tick tick = 0; tick <= last; ++tick) {
        const Turner turner = compute_turner(object, tick);
        const Facing facing = turner.read_facing(tick);
        unwrapped += compute_arc(wrap_facing(unwrapped), facing);
        const auto x = static_cast<double>(tick);
        facings.points.push_back(make_point(x, convert_to_degrees(unwrapped)));
        const double goal = convert_to_degrees(unwrapped + compute_arc(facing, turner.goal));
        goals.points.push_back(make_point(x, goal));
        goals.points.push_back(make_point(x + 1, goal));
    }
    const auto start = static_cast<float>(convert_to_degrees(object.facing.raw));
    constexpr Tick min_tick_count = 8;
    Plot plot{"The turn, tick by tick",
              {"Tick", 0, static_cast<float>(std::max(last, min_tick_count))},
              {"Degrees", start, start}};
    extend_axis(plot.y, facings, 10);
    extend_axis(plot.y, goals, 10);
    plot.series = {goals, facings, {"", SeriesStyle::dots, Hue::blue, facings.points}};
    plot.playhead = static_cast<float>(std::min(playhead, last));
    return plot;
}

}  // namespace leptoscope::westwood
