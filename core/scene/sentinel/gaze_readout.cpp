#include "core/scene/sentinel/gaze_readout.hpp"

#include <cmath>
#include <numbers>

#include "core/scene/sentinel/formatting.hpp"
#include "core/scene/sentinel/query_context.hpp"
#include "core/scene/sentinel/selection.hpp"
#include "core/scene/sentinel/sights_control.hpp"

namespace leptoscope::sentinel {
namespace {

std::string format_sample_height(const Sample& sample) { return format_decimal(sample.position.y.to_tiles(), 3); }

std::string describe_surface(const Sample& sample) {
    const Material material = sample.surface.material;
    const char* surface = material == Material::tower     ? "the tower's top on"
                          : material == Material::boulder ? "the top of the boulder on"
                                                          : "the ground of";
    return format_text("{} {}", surface, format_tile(sample.position.get_tile()));
}

const char* get_crossed_edge_name(Tile outside) {
    if (outside.x >= tiles_per_side) return outside.x == tiles_per_side ? "right" : "left";
    return outside.z == tiles_per_side ? "back" : "front";
}

std::string describe_rim_contact(const World& world, const Sample& sample) {
    const Kind kind = world[*sample.surface.rim].kind;
    const int radius = kind == Kind::tower ? tower_radius : boulder_radius;
    return format_text("lands on the dead rim round the {} on {}, {}/256 of a tile outside its post",
                       get_kind_name(kind), format_tile(sample.position.get_tile()),
                       TileOffset::from_position(sample.position).get_centre_distance() - radius + 1);
}

bool has_height_wrapped(const MarchResult& march) {
    return march.outcome != RayOutcome::left_map &&
           march.last_sample.position.get_height() > march.last_sample.surface.height;
}

std::vector<ReadoutField> explain_step(Aim aim, Step step) {
    const auto build_field = [](const char* name, Ratio ratio, double exact_value) {
        return ReadoutField{name, format_text("{}{}", ratio.is_negative ? "-" : "", ratio.magnitude),
                            format_text("Out of 65536; exactly {}", format_fixed(exact_value * 65536, 0))};
    };
    constexpr double radians = std::numbers::pi / 32768;
    const double length = std::sqrt(step.x * step.x + step.y * step.y + step.z * step.z);
    return {build_field("Sine of yaw", compute_sine(aim.yaw), std::sin(aim.yaw.raw * radians)),
            build_field("Cosine of yaw", compute_cosine(aim.yaw), std::cos(aim.yaw.raw * radians)),
            build_field("Sine of pitch", compute_sine(aim.pitch), std::sin(aim.pitch.raw * radians)),
            build_field("Cosine of pitch", compute_cosine(aim.pitch), std::cos(aim.pitch.raw * radians)),
            {"Step length", format_fixed(length, 0), "An exact sixteenth of a tile is 4096"}};
}

void add_last_sample(std::vector<ReadoutField>& calculation, const MarchResult& march) {
    calculation.push_back({"Last sample", format_text("step {}", march.step_count), "The eye plus that many steps"});
    for (ReadoutField& field : build_coordinate_fields(march.last_sample.position))
        calculation.push_back(std::move(field));
    if (march.outcome == RayOutcome::left_map) return;
    const Surface& surface = march.last_sample.surface;
    calculation.push_back({"Surface", format_text("{}", surface.height.value), "In 1/256 of a level"});
    calculation.push_back({"Depth", format_text("{}", march.last_sample.get_depth().value),
                           format_text("{} - {}{}", surface.height.value, march.last_sample.position.get_height().value,
                                       has_height_wrapped(march) ? ", wrapped to 16 bits" : "")});
    if (surface.tolerance.value == 0) return;
    calculation.push_back({"Tolerance", format_text("{}", surface.tolerance.value), "A hit needs a depth below this"});
}

Table build_crossings_table(const std::vector<Sample>& samples) {
    Table table{"Height over each tile", {"Tile", "Steps", "First", "Last"}};
    for (const auto& [tile, first, last] : group_samples_by_tile(samples)) {
        table.rows.push_back({tile.is_on_map() ? format_tile(tile) : "off the map",
                              format_text("{}–{}", first + 1, last + 1), format_sample_height(samples[first]),
                              format_sample_height(samples[last])});
    }
    return table;
}

/// Only a ray into the sky is longer than the map's diagonal, and its middle rows are omitted.
Table build_samples_table(const std::vector<Sample>& samples) {
    constexpr std::size_t rows_at_each_end = 360;
    Table table{"Samples as (Hi Lo Bot)", {"Step", "x", "y", "z"}};
    for (std::size_t index = 0; index < samples.size(); ++index) {
        if (index == rows_at_each_end && samples.size() > 2 * rows_at_each_end) {
            table.rows.push_back({"…", "", "", ""});
            index = samples.size() - rows_at_each_end;
        }
        const auto [x, y, z] = samples[index].position;
        table.rows.push_back({format_text("{}", index + 1), format_coordinate_bytes(x), format_coordinate_bytes(y),
                              format_coordinate_bytes(z)});
    }
    return table;
}

}  // namespace

std::string describe_ray_end(const World& world, const MarchResult& march) {
    const Sample& last = march.last_sample;
    const std::string tile = format_tile(march.get_tile());
    const std::string depth = format_height(last.get_depth());
    const std::string tolerance = format_height(last.surface.tolerance);
    if (has_height_wrapped(march)) {
        return format_text("stops at height {}, 128 levels above {}, where the height comparison wraps",
                           format_sample_height(last), tile);
    }
    switch (march.outcome) {
        case RayOutcome::hit:
            if (last.get_depth().value == 0) return "ends level with " + describe_surface(last);
            return format_text("ends {} below {}, within the tolerance of {}", depth, describe_surface(last),
                               tolerance);
        case RayOutcome::left_map:
            return format_text("leaves by the {} edge of the map, at height {}",
                               get_crossed_edge_name(march.get_tile()), format_sample_height(last));
        case RayOutcome::slope:
            return format_text("runs into the slope on {}, {} below its surface", tile, depth);
        case RayOutcome::irregular:
            return format_text("runs into the irregular tile {}, {} below its lowest corner", tile, depth);
        case RayOutcome::too_deep:
            return format_text("is {} below {}, and a hit must be less than {} below", depth, describe_surface(last),
                               tolerance);
        case RayOutcome::rim:
            return describe_rim_contact(world, last);
        case RayOutcome::rising:
            break;
    }
    return format_text("is {} below {}, but {}, and only a falling gaze can hit that", depth, describe_surface(last),
                       march.step.y == 0 ? "level" : "rising");
}

std::string describe_sights_target(const World& world, const MarchResult& march) {
    if (march.outcome == RayOutcome::left_map || has_height_wrapped(march)) return "Nothing there";
    const std::optional<Slot> top = world.get_top_slot(march.get_tile());
    if (march.outcome != RayOutcome::hit) return "Stopped on " + format_tile(march.get_tile());
    return "Hits " + (top ? format_object(world, *top) : format_tile(march.get_tile()));
}

std::vector<ReadoutField> build_sights_fields(Sights sights) {
    return {{"Pan, tilt", format_text("{}, {}", sights.facing.raw, sights.tilt)},
            {"Sights", format_text("{} across, {} up", sights.x, sights.y)}};
}

Readout build_gaze_readout(const World& world, const Ray& ray, Sights sights) {
    const MarchResult result = march_ray(world, ray);
    const bool is_hit = result.outcome == RayOutcome::hit;
    const auto [yaw, pitch] = ray.aim;
    Readout readout{
        .id = "gaze",
        .title = format_text("Gaze from {}", format_tile(world[ray.viewer].tile)),
        .answer = format_text("{}: it {}.", is_hit ? "Hits" : "Misses", describe_ray_end(world, result)),
        .status = is_hit ? ReadoutStatus::good : ReadoutStatus::bad,
        .fields = {{"Yaw, pitch", format_text("{}, {}", yaw.raw, pitch.to_signed()),
                    format_text("{}, {}{}", format_degrees(yaw.to_degrees()), format_degrees(pitch.to_signed_degrees()),
                                is_in_aim_set(ray.aim) ? "" : "; the sights cannot give this aim")},
                   {"Step", format_text("({}, {}, {})", result.step.x, result.step.y, result.step.z)},
                   {"Ends",
                    format_text("step {}, height {}", result.step_count, format_sample_height(result.last_sample))}},
        .calculation = explain_step(ray.aim, result.step)};
    if (is_in_aim_set(ray.aim)) {
        for (ReadoutField& field : build_sights_fields(sights)) readout.calculation.push_back(std::move(field));
    }
    add_last_sample(readout.calculation, result);
    const std::vector<Sample> samples = collect_samples(world, ray);
    readout.calculation_tables = {build_crossings_table(samples), build_samples_table(samples)};
    return readout;
}

std::string describe_sample(const Sample& sample, int step) {
    const Tile tile = sample.position.get_tile();
    if (!tile.is_on_map()) return format_text("Step {}: off the map", step);
    const Height clearance = sample.position.get_height() - sample.surface.height;
    return format_text("Step {}: height {}, {} {} {}", step, format_sample_height(sample),
                       format_height({std::abs(clearance.value)}), clearance.value < 0 ? "below" : "above",
                       format_tile(tile));
}

void add_gaze_results(QueryContext& context) {
    const View& view = context.scene.view;
    const std::optional<HypotheticalPlacement> source = get_gaze_source(context.scene);
    if (!source)
        return context.readouts.push_back({"gaze", "Gaze", "Place a robot to look from.", ReadoutStatus::unsure});
    const Ray ray{source->robot, view.aim, view.may_rise};
    Readout readout = build_gaze_readout(source->world, ray, get_sights(view));
    context.set_sights_result(source->world, ray);
    context.add_trace("Gaze", source->world, ray, context.diagram.sights->is_hit);
    if (view.gaze_origin) {
        readout.answer += format_text(" That is for an imagined robot on {} {}.", format_tile(view.gaze_origin->tile),
                                      format_stack(view.gaze_origin->boulder_count));
        context.add_ghosts(*source);
    }
    context.readouts.push_back(std::move(readout));
}

}  // namespace leptoscope::sentinel
