#include "core/sentinel/planner/route_guide.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <limits>

#include "core/sentinel/search/visibility_search.hpp"

namespace leptoscope::sentinel {
namespace {

/// A point in the vertical plane through the viewer and a tile's centre, in 1/256 of a tile.
struct AimPoint {
    int beyond_centre;
    int below_top;
};

// In order of preference. An aim at a boulder's top face also hits the next boulder placed on it, and one at its base
// also hits the boulder underneath, which saves aiming again.
constexpr std::array<AimPoint, 5> ground_points{{{0, 0}, {50, 0}, {-50, 0}, {90, 0}, {-90, 0}}};
constexpr std::array<AimPoint, 5> building_points{{{0, 0}, {-64, 64}, {-64, 24}, {-64, 104}, {40, 0}}};
constexpr std::array<AimPoint, 5> absorbing_points{{{0, 128}, {-64, 64}, {-64, 24}, {-64, 104}, {0, 0}}};
constexpr std::array<AimPoint, 4> rising_points{{{-64, 64}, {-64, 24}, {-64, 104}, {-64, 8}}};

std::span<const AimPoint> get_aim_points(const Surface& surface, Height eye, Action action) {
    if (surface.material != Material::boulder) return ground_points;
    if (eye - surface.height < boulder_height) return rising_points;
    return action == Action::absorb ? absorbing_points : building_points;
}

/// The aim `right` and `up` positions of the sights away from `aim`.
constexpr Aim offset_aim(Aim aim, int right, int up) {
    return {Angle::from_units(aim.yaw.raw + right * aim_yaws.spacing),
            Angle::from_units(aim.pitch.raw + up * aim_pitches.spacing)};
}

/// How well the aims round one hit.
struct AimQuality {
    int tolerance = max_aim_tolerance;
    int hit_count = 0;

    auto operator<=>(const AimQuality&) const = default;
};

/// `is_hit` takes the offsets of the sights, rightwards and upwards.
AimQuality measure_aim_quality(auto is_hit) {
    AimQuality quality;
    for (int up = -max_aim_tolerance; up <= max_aim_tolerance; ++up) {
        for (int right = -max_aim_tolerance; right <= max_aim_tolerance; ++right) {
            if (is_hit(right, up)) {
                ++quality.hit_count;
            } else {
                quality.tolerance = std::min(quality.tolerance, std::max(std::abs(right), std::abs(up)) - 1);
            }
        }
    }
    return quality;
}

/// Consecutive steps that share one aim at one tile, and so must keep sharing it.
class AimGroup {
public:
    AimGroup(ViewDirection view, Aim aim) : view_(view), aim_(aim) {}

    void add_step(const World& world, Tile tile) { targets_.push_back({world, tile}); }

    Aim find_best_aim() {
        Aim best_aim = aim_;
        AimQuality best_quality = measure_quality(0, 0);
        const ViewDirection result = compute_view_change(view_, aim_).result;
        for (int up = -search_radius; up <= search_radius && best_quality.tolerance < max_aim_tolerance; ++up) {
            for (int right = -search_radius; right <= search_radius; ++right) {
                const Aim aim = offset_aim(aim_, right, up);
                if (!is_hit(right, up) || compute_view_change(view_, aim).result != result) continue;
                if (const AimQuality quality = measure_quality(right, up); quality > best_quality) {
                    best_quality = quality;
                    best_aim = aim;
                }
            }
        }
        return best_aim;
    }

private:
    static constexpr int search_radius = 10;
    static constexpr int grid_radius = search_radius + max_aim_tolerance;

    struct Target {
        World world;
        Tile tile;
    };

    AimQuality measure_quality(int right, int up) {
        return measure_aim_quality([&](int dx, int dy) { return is_hit(right + dx, up + dy); });
    }

    bool is_hit(int right, int up) {
        std::optional<bool>& is_hit = hits_[up + grid_radius][right + grid_radius];
        if (!is_hit) {
            const Aim aim = offset_aim(aim_, right, up);
            is_hit = is_in_aim_set(aim) && std::ranges::all_of(targets_, [aim](const Target& target) {
                         return march_ray(target.world, {*target.world.get_player_slot(), aim}).hits_tile(target.tile);
                     });
        }
        return *is_hit;
    }

    ViewDirection view_;
    Aim aim_;
    std::vector<Target> targets_;
    std::array<std::array<std::optional<bool>, 2 * grid_radius + 1>, 2 * grid_radius + 1> hits_{};
};

int measure_spare_frames(Game game) {
    const GameState& state = game.get_state();
    const int incident_count = state.counters.count_incidents();
    const Frame start = state.frame;
    for (int spare_frames = 0; spare_frames < max_spare_frames; spare_frames += frames_per_tick) {
        game.advance_to({start.value + spare_frames + frames_per_tick});
        if (!game.is_playing() || state.counters.count_incidents() != incident_count) return spare_frames;
    }
    return max_spare_frames;
}

}  // namespace

int measure_aim_tolerance(const World& world, Slot viewer, Aim aim, Tile tile) {
    const auto is_hit = [&](int right, int up) {
        const Aim nearby = offset_aim(aim, right, up);
        return is_in_aim_set(nearby) && march_ray(world, {viewer, nearby}).hits_tile(tile);
    };
    return measure_aim_quality(is_hit).tolerance;
}

bool is_narrow_aim(const World& world, Slot viewer, Aim aim, Tile tile) {
    const auto is_narrow_along = [&](int right, int up) {
        const auto is_hit = [&](int offset) {
            return march_ray(world, {viewer, offset_aim(aim, right * offset, up * offset)}).hits_tile(tile);
        };
        return is_hit(1) ? !is_hit(-1) && !is_hit(2) : !is_hit(-1) || !is_hit(-2);
    };
    return is_narrow_along(0, 1) || is_narrow_along(1, 0);
}

std::optional<Aim> find_action_aim(const Game& game, Action action, Tile tile) {
    const World& world = game.get_world();
    const std::optional<Slot> player = world.get_player_slot();
    if (!player || !world.get_terrain().is_flat(tile) || tile == world[*player].tile) return std::nullopt;
    const auto is_hit = [&](Aim aim) { return march_ray(world, {*player, aim}).hits_tile(tile); };

    const std::optional<PreviousAction>& previous = game.get_state().previous_action;
    if (previous && leaves_sights_on(previous->step.action) && has_valid_aim(previous->step) &&
        is_hit(previous->step.get_aim())) {
        return previous->step.get_aim();
    }

    const Object& robot = world[*player];
    const Bearing yaw = compute_tile_bearing(robot.tile, tile);
    const Surface surface = get_surface(world, tile);
    std::optional<Aim> best_aim;
    int best_step_count = std::numeric_limits<int>::max();
    for (const AimPoint point : get_aim_points(surface, robot.y, action)) {
        const int rise = (surface.height - robot.y).value - point.below_top;
        const Aim aim = find_nearest_aim({yaw.angle, compute_bearing(rise, yaw.distance + point.beyond_centre).angle});
        const int step_count = previous ? compute_view_change(game.get_view(), aim).count_steps() : 0;
        if (step_count >= best_step_count || !is_hit(aim)) continue;
        best_aim = aim;
        best_step_count = step_count;
    }
    if (best_aim) return best_aim;

    const int boulder_count = world.count_boulders_under(*player);
    const auto hit = search::VisibilitySearch(world).find_hit({robot.tile, tile, boulder_count, boulder_count});
    return hit ? std::optional(hit->aim) : std::nullopt;
}

std::vector<StepGuide> build_route_guide(Game game, std::span<const RouteStep> steps, int pace) {
    std::vector<StepGuide> guide;
    const World& world = game.get_world();
    for (const RouteStep& step : steps) {
        const Frame earliest_frame = game.get_earliest_frame(step, pace);
        game.advance_to(step.frame);
        const std::optional<Slot> player = world.get_player_slot();
        if (!game.is_playing() || !player) break;
        StepGuide entry{
            .step = step,
            .player_tile = world[*player].tile,
            .wait_frames = step.frame.value - earliest_frame.value,
            .spare_frames = game.get_state().previous_action ? measure_spare_frames(game) : max_spare_frames};
        if (has_valid_aim(step)) {
            const Aim aim = step.get_aim();
            entry.is_aim_kept = game.is_aim_kept(step);
            const ViewDirection view = compute_view_change(game.get_view(), aim).result;
            entry.sights = compute_sights_in_view(view.facing, view.tilt, aim);
            if (const MarchResult gaze = march_ray(world, {*player, aim}); gaze.outcome == RayOutcome::hit) {
                entry.aim_tolerance = measure_aim_tolerance(world, *player, aim, gaze.get_tile());
                if (const auto top = world.get_top_slot(gaze.get_tile())) entry.target_kind = world[*top].kind;
            }
        }
        entry.outcome = game.apply_step(step);
        entry.energy = game.get_state().energy;
        guide.push_back(entry);
    }
    return guide;
}

void centre_route_aims(Game game, std::span<RouteStep> steps) {
    for (std::size_t first = 0, end = 0; first < steps.size(); first = end) {
        game.advance_to(steps[first].frame);
        // The first step may share its aim with an action that has already been played.
        bool is_movable = !game.is_aim_kept(steps[first]);
        AimGroup group(game.get_view(), steps[first].get_aim());
        do {
            game.advance_to(steps[end].frame);
            const World world = game.get_world();
            const std::optional<Tile> tile = game.apply_step(steps[end]).tile;
            if (tile) group.add_step(world, *tile);
            is_movable = is_movable && tile;
            ++end;
        } while (end < steps.size() && keeps_aim(steps[end - 1], steps[end]));
        if (!is_movable) continue;
        const Aim aim = group.find_best_aim();
        for (RouteStep& step : steps.subspan(first, end - first))
            step = RouteStep::from_aim(step.frame, step.action, aim);
    }
}

}  // namespace leptoscope::sentinel
