// The results of the sight and route queries, for the whole landscape and for the picked tile.
#include <algorithm>
#include <array>

#include "core/scene/sentinel/formatting.hpp"
#include "core/scene/sentinel/gaze_readout.hpp"
#include "core/scene/sentinel/plots.hpp"
#include "core/scene/sentinel/queries.hpp"
#include "core/scene/sentinel/query_context.hpp"
#include "core/scene/sentinel/selection.hpp"
#include "core/scene/sentinel/sight_line.hpp"

namespace leptoscope::sentinel {
namespace {

using TilesByBoulderCount = std::array<std::vector<Tile>, max_boulder_count + 1>;

TilesByBoulderCount group_by_boulder_count(const BoulderMap& map) {
    TilesByBoulderCount groups;
    for (const Tile tile : every_tile) {
        if (map[tile]) groups[*map[tile]].push_back(tile);
    }
    return groups;
}

Table build_histogram_table(const TilesByBoulderCount& groups) {
    Table table{"Tiles by the least height", {"Boulders", "Eye height", "Tiles"}};
    for (int count = 0; count <= max_boulder_count; ++count) {
        if (groups[count].empty()) continue;
        table.rows.push_back({format_text("{}", count), format_height(compute_gaze_height(count)),
                              format_text("{}", groups[count].size())});
    }
    return table;
}

Plot build_boulder_histogram(std::string title, const BoulderMap& map) {
    std::vector<int> counts;
    for (const Tile tile : every_tile) {
        if (map[tile]) counts.push_back(*map[tile]);
    }
    return build_histogram_plot(std::move(title), "Boulders", counts, {0, max_boulder_count}, 1);
}

/// "0 to 4 and 7". `numbers` must be ascending.
std::string format_ranges(const std::vector<int>& numbers) {
    std::vector<std::string> ranges;
    for (std::size_t first = 0, last = 0; first < numbers.size(); first = ++last) {
        while (last + 1 < numbers.size() && numbers[last + 1] == numbers[last] + 1) ++last;
        ranges.push_back(first == last ? format_text("{}", numbers[first])
                                       : format_text("{} to {}", numbers[first], numbers[last]));
    }
    return format_list(ranges, ranges.size());
}

Readout set_error(Readout readout, const Error& error) {
    readout.answer = error.reason;
    readout.status = ReadoutStatus::unsure;
    return readout;
}

/// The object that prevents building on `tile`. The player's own robot does not count.
std::optional<Slot> find_occupant(const World& world, Tile tile) {
    const std::optional<Slot> top = world.get_top_slot(tile);
    return top && !is_platform(world[*top].kind) && top != world.get_player_slot() ? top : std::nullopt;
}

std::string describe_sight_line(const Scene& scene, const SightLine& line) {
    const std::string target = capitalize_text(format_target(scene.get_world(), line.to));
    const std::string from = format_tile(line.from);
    const std::string boulders = format_boulder_count(line.boulder_count);
    const bool is_fixed_height = scene.view.query_kind == QueryKind::visible;
    switch (line.explanation.visibility) {
        case Visibility::own_tile:
            return format_text("{} is the robot's own tile, which no gaze can hit.", from);
        case Visibility::not_flat:
            return format_text("{} slopes, and only flat tiles can be hit.", target);
        case Visibility::visible:
            return format_text("{} can be hit from {} {}.", target, from,
                               is_fixed_height ? format_stack(line.boulder_count) : "with " + boulders);
        default:
            break;
    }
    const std::string reason = describe_occlusion(line.placement.world, line.explanation);
    if (is_fixed_height || !line.hitting_boulder_counts.empty()) {
        return format_text("{} is hidden from {} {}: {}.", target, from, format_stack(line.boulder_count), reason);
    }
    return format_text("{} cannot be hit from {} within {}. {}, {}.", target, from,
                       format_count(line.max_boulders, "boulder"), capitalize_text(format_stack(line.boulder_count)),
                       reason);
}

/// Says why the viewer, at its present height, misses a tile that it would hit from another.
void add_current_height_field(Readout& readout, const Scene& scene, const SightLine& line) {
    const int current_count = get_boulder_count(scene);
    const Result<HypotheticalPlacement> placement = create_placement(scene.get_world(), line.from, current_count);
    if (!placement || current_count == line.boulder_count) return;
    const VisibilityExplanation explanation = explain_visibility(*placement, line.to);
    if (explanation.visibility == Visibility::visible) return;
    readout.fields.push_back({capitalize_text(format_stack(current_count)), "hidden",
                              capitalize_text(describe_occlusion(placement->world, explanation))});
}

void add_exposure_field(Readout& readout, QueryContext& context, const SightLine& line) {
    const Scene& scene = context.scene;
    const ThreatInput input{scene.document.world, scene.document.landscape, get_subject_robot(scene),
                            RobotStack{line.from, line.boulder_count}};
    const auto& analysis = context.cache.picked_threats.get_or_compute(input, [&] { return analyze_threats(input); });
    if (!analysis) return;
    ReadoutField field{"The robot would be", "unwatched"};
    if (const std::optional<FirstLock>& lock = analysis->first_lock) {
        field.value = format_exposure({lock->exposure});
        field.note = "First watched " + describe_first_lock(analysis->get_world(), *lock);
    } else if (!analysis->threats.empty()) {
        field.value = format_exposure(get_exposure_result(analysis->threats.front().check));
    }
    readout.fields.push_back(std::move(field));
}

/// Qualifies the verdict on a vantage that the player cannot simply build on.
void add_move_obstacle(Readout& readout, QueryContext& context, const SightLine& line) {
    const Scene& scene = context.scene;
    const World& world = scene.get_world();
    std::string obstacle;
    if (const std::optional<Slot> occupant = find_occupant(world, line.from)) {
        obstacle = format_text("The {} there must be absorbed first.", get_object_noun(world, *occupant));
    } else if (scene.view.query_kind == QueryKind::next_move) {
        const auto& moves = context.cache.maps.get_move_candidates(scene.document.world, line.to);
        if (!moves) return;
        const auto move = std::ranges::find(*moves, line.from, &MoveCandidate::tile);
        const int cost = compute_move_cost(world, line.from, line.boulder_count);
        if (move == moves->end()) {
            obstacle = "But the player cannot build on that tile from where it stands.";
        } else if (cost > initial_energy) {
            obstacle = format_text("But that costs {} energy, and the player has {}.", cost, initial_energy);
        } else if (!move->hits_goal) {
            obstacle = "But the player cannot build that high from where it stands.";
        }
    }
    if (obstacle.empty()) return;
    readout.answer += " " + obstacle;
    readout.status = ReadoutStatus::unsure;
}

Readout build_sight_line_readout(QueryContext& context, const Result<SightLine>& result) {
    const Scene& scene = context.scene;
    Readout readout{"tile", format_text("Tile {}", format_tile(*scene.view.picked_tile))};
    if (!result) return set_error(readout, result.error());
    const SightLine& line = *result;
    const bool is_visible = line.explanation.visibility == Visibility::visible;
    readout.answer = describe_sight_line(scene, line);
    readout.status = is_visible ? ReadoutStatus::good : ReadoutStatus::bad;
    if (!line.hitting_boulder_counts.empty()) {
        readout.fields = {{"Gaze height", format_height(compute_gaze_height(line.hitting_boulder_counts.front()))},
                          {"Boulders that hit it", format_ranges(line.hitting_boulder_counts)}};
    }
    if (!is_visible) return readout;
    for (ReadoutField& field : build_sights_fields(compute_sights(line.explanation.ray.aim))) {
        readout.fields.push_back(std::move(field));
    }
    add_exposure_field(readout, context, line);
    if (get_query_category(scene.view) == QueryCategory::sight) {
        add_current_height_field(readout, scene, line);
    } else {
        add_move_obstacle(readout, context, line);
    }
    return readout;
}

/// Adds the picked tile's readouts and ray around `summary`, the readout for the whole landscape. Returns whether there
/// is a ray, whose profile is then the plot.
bool add_readouts(QueryContext& context, Readout summary) {
    const auto line = compute_picked_sight_line(context.scene);
    if (line) context.readouts.push_back(build_sight_line_readout(context, *line));
    context.readouts.push_back(std::move(summary));
    if (!line || !*line) return false;

    const HypotheticalPlacement& placement = (*line)->placement;
    const VisibilityExplanation& explanation = (*line)->explanation;
    context.add_ghosts(placement);
    if (!context.diagram.ghosts.empty())
        context.diagram.ghosts.back().facing = Facing::from_yaw(explanation.ray.aim.yaw);
    if (explanation.visibility == Visibility::own_tile) return false;
    context.add_trace("Gaze", placement.world, explanation.ray, explanation.visibility == Visibility::visible);
    context.readouts.push_back(
        build_gaze_readout(placement.world, explanation.ray, compute_sights(explanation.ray.aim)));
    return true;
}

Readout build_sight_readout(const Scene& scene, const Result<BoulderMap>& heights, const Result<TileSet>& visible) {
    Readout readout{"sight", "What can I see?"};
    if (!heights || !visible) return set_error(readout, heights ? visible.error() : heights.error());

    const World& world = scene.get_world();
    const Tile from = world[*scene.view.viewer].tile;
    const int boulder_count = get_boulder_count(scene);
    int flat_count = 0;
    int visible_count = 0;
    int lost_count = 0;
    for (const Tile tile : every_tile) {
        flat_count += world.get_terrain().is_flat(tile) && tile != from;
        visible_count += (*visible)[tile];
        lost_count += !(*visible)[tile] && (*heights)[tile].value_or(boulder_count) < boulder_count;
    }
    readout.answer = format_text("From {} {} you can see {} of the {} other flat tiles.", format_tile(from),
                                 format_stack(boulder_count), visible_count, flat_count);
    const TilesByBoulderCount groups = group_by_boulder_count(*heights);
    const StackBase base = get_stack_base(world, from);
    if (boulder_count < base.max_boulders) {
        readout.fields.push_back({"One more boulder", format_count(std::ssize(groups[boulder_count + 1]), "new tile")});
    }
    if (lost_count > 0) readout.fields.push_back({"Lost by climbing", format_count(lost_count, "tile")});
    if (const std::optional<Tile> goal = get_goal_tile(scene); goal && *goal != from) {
        const auto required_count = (*heights)[*goal];
        readout.fields.push_back({format_text("To hit {}", format_tile(*goal)),
                                  required_count ? format_boulder_count(*required_count)
                                                 : "not within " + format_count(base.max_boulders, "boulder")});
    }
    readout.calculation = {{"Eye", format_height(base.get_eye_height(boulder_count)),
                            format_text("{} + 0.875 + 0.5 × {}", format_height(base.height), boulder_count)},
                           {"Aims", format_text("{}", aim_yaws.get_count() * aim_pitches.get_count()),
                            "A tile counts if any setting of the sights hits it"}};
    readout.calculation_tables = {build_histogram_table(groups)};
    return readout;
}

Readout build_vantage_readout(const Scene& scene, const Result<BoulderMap>& vantages) {
    Readout readout{"vantage", "Where can it be hit from?"};
    if (!vantages) return set_error(readout, vantages.error());

    const World& world = scene.get_world();
    const std::string goal = capitalize_text(format_target(world, *get_goal_tile(scene)));
    const TilesByBoulderCount groups = group_by_boulder_count(*vantages);
    const auto best = std::ranges::find_if(groups, [](const auto& tiles) { return !tiles.empty(); });
    if (best == groups.end()) return set_error(readout, {format_text("{} cannot be hit from any tile.", goal)});
    std::vector<std::string> tiles;
    for (const bool is_occupied : {false, true}) {
        for (const Tile tile : *best) {
            const std::optional<Slot> occupant = find_occupant(world, tile);
            if (occupant.has_value() != is_occupied) continue;
            tiles.push_back(
                format_tile(tile) +
                (occupant ? format_text(" once its {} is absorbed", get_object_noun(world, *occupant)) : ""));
        }
    }
    readout.answer = format_text("{} can be hit with {}, from {}.", goal,
                                 format_boulder_count(static_cast<int>(best - groups.begin())), format_list(tiles));
    readout.fields = {{"Best tiles", format_text("{}", tiles.size()), format_list(tiles, 24)}};
    readout.calculation_tables = {build_histogram_table(groups)};
    return readout;
}

Readout build_next_move_readout(const Scene& scene, const Result<std::vector<MoveCandidate>>& moves) {
    constexpr std::size_t max_row_count = 6;
    Readout readout{"next-move", "Where do I go next?"};
    if (!moves) return set_error(readout, moves.error());
    if (moves->empty()) return set_error(readout, {"The player can build on no tile from where it stands."});

    const std::string goal = format_target(scene.get_world(), *get_goal_tile(scene));
    const MoveCandidate& best = moves->front();
    const std::string effect = best.hits_goal ? "could hit " + goal
                               : best.height_gain.value > 0
                                   ? format_text("raises the eye by {}", format_height(best.height_gain))
                                   : "gains no height";
    readout.answer = format_text("A robot {} on {} costs {} of your {} energy, {}, and would be {}.",
                                 format_stack(best.boulder_count), format_tile(best.tile), best.energy_cost,
                                 initial_energy, effect, format_exposure(best.exposure));
    if (!best.hits_goal) readout.answer += format_text(" No affordable move reaches {} yet.", goal);
    if (is_watched(best.exposure)) readout.status = ReadoutStatus::unsure;

    Table& table = readout.tables.emplace_back(Table{"", {"Tile", "Boulders", "Cost", "Gain", "Exposure"}});
    for (const MoveCandidate& move : std::span(*moves).first(std::min(moves->size(), max_row_count))) {
        table.rows.push_back({format_tile(move.tile), format_text("{}", move.boulder_count),
                              format_text("{}", move.energy_cost), format_height(move.height_gain),
                              std::string(format_exposure(move.exposure))});
    }
    readout.calculation = {
        {"Tiles in reach", format_text("{}", moves->size()),
         "The player can hit them now, and they are bare or topped by a boulder or tower"},
        {"Cost", format_text("{}", best.energy_cost), "2 for each new boulder and 3 for the robot"},
        {"Looks ahead", "one move", "Plan a route to search for a whole game, with absorbing and timing"}};
    return readout;
}

Plot build_move_histogram(const std::vector<MoveCandidate>& moves) {
    std::vector<int> gains;
    Bounds bounds{0, 4};
    for (const MoveCandidate& move : moves) {
        gains.push_back(move.height_gain.value / boulder_height.value);
        bounds = {std::min<std::int64_t>(bounds.low, gains.back()), std::max<std::int64_t>(bounds.high, gains.back())};
    }
    return build_histogram_plot("Affordable moves, by the height that they gain", "Levels", gains, bounds, 0.5F);
}

}  // namespace

void add_sight_results(QueryContext& context) {
    const Scene& scene = context.scene;
    const std::optional<Slot> viewer = scene.view.viewer;
    const int boulder_count = get_boulder_count(scene);
    MapCache& maps = context.cache.maps;
    const Result<BoulderMap>& heights = maps.get_gaze_heights(scene.document.world, viewer);
    const Result<TileSet>& visible = maps.get_visible_tiles(scene.document.world, viewer, boulder_count);
    if (add_readouts(context, build_sight_readout(scene, heights, visible)) || !heights) return;

    context.plot = build_boulder_histogram("Tiles that first come into view at each height", *heights);
    if (scene.view.query_kind != QueryKind::visible || scene.view.picked_tile) return;
    const auto placement = create_placement(scene.get_world(), scene.get_world()[*viewer].tile, boulder_count);
    if (placement) context.add_ghosts(*placement);
}

void add_vantage_results(QueryContext& context) {
    const Scene& scene = context.scene;
    context.diagram.goal = get_goal_tile(scene);
    const Result<BoulderMap>& vantages = context.cache.maps.get_vantages(scene.document.world, context.diagram.goal);
    if (add_readouts(context, build_vantage_readout(scene, vantages)) || !vantages) return;
    context.plot = build_boulder_histogram("Tiles from which the goal first comes into view at each height", *vantages);
}

void add_next_move_results(QueryContext& context) {
    const Scene& scene = context.scene;
    context.diagram.goal = get_goal_tile(scene);
    const auto& moves = context.cache.maps.get_move_candidates(scene.document.world, context.diagram.goal);
    if (add_readouts(context, build_next_move_readout(scene, moves)) || !moves) return;
    context.plot = build_move_histogram(*moves);
    if (moves->empty() || scene.view.picked_tile) return;
    context.add_ghosts(*create_placement(scene.get_world(), moves->front().tile, moves->front().boulder_count));
}

}  // namespace leptoscope::sentinel
