#include <algorithm>
#include <cstdlib>

#include "core/scene/westwood/formatting.hpp"
#include "core/scene/westwood/query_context.hpp"
#include "core/scene/westwood/readouts.hpp"
#include "core/westwood/direction.hpp"

namespace leptoscope::westwood {
namespace {

constexpr Tick max_listed_ticks = 160;

Table build_view_table(Facing facing) {
    Table table{"Coarser views", {"Directions", "View", "From", "To"}};
    for (const Compass compass : {Compass::of_8, Compass::of_32, Compass::of_256}) {
        const std::int32_t view = convert_to_direction(facing, compass);
        table.rows.push_back({format_text("{}", get_direction_count(compass)), format_text("{}", view),
                              format_text("{}", get_sector_start(view, compass).raw),
                              format_text("{}", wrap_facing(get_sector_start(view + 1, compass).raw - 1).raw)});
    }
    return table;
}

std::string format_turn(const Turner& turner) {
    if (turner.get_arc() == 0) return "Already faces its goal";
    return format_text("Turns {} {} {}", format_degrees(convert_to_degrees(std::abs(turner.get_arc()))),
                       turner.get_arc() > 0 ? "clockwise" : "anticlockwise",
                       turner.get_duration() > 0 ? "in " + format_count(turner.get_duration(), "tick") : "at once");
}

Table build_tick_table(const Object& object) {
    Table table{"Tick by tick", {"Tick", "Facing", "Of 32", "Turning"}};
    for (Tick tick = 0; tick <= std::min(compute_last_tick(object), max_listed_ticks); ++tick) {
        const Turner turner = compute_turner(object, tick);
        const Facing facing = turner.read_facing(tick);
        table.rows.push_back({format_text("{}", tick), format_text("{}", facing.raw),
                              format_text("{}", convert_to_direction(facing, Compass::of_32)),
                              turner.is_turning(tick) ? "yes" : "no"});
    }
    return table;
}

void add_turn(Readout& readout, const Object& object, Tick playhead) {
    // Before the first order, describe the turn that it starts.
    const Tick turn_tick = std::max(playhead, object.orders.front().tick);
    const Turner turner = compute_turner(object, turn_tick);
    readout.answer = format_turn(turner);
    if (object.orders.size() > 1 || object.orders.front().tick > 0) {
        const auto current = std::ranges::upper_bound(object.orders, turn_tick, {}, &TurnOrder::tick) - 1;
        readout.answer += format_text(", by order {} of {}, given at tick {}", current - object.orders.begin() + 1,
                                      object.orders.size(), current->tick);
    }
    const std::int32_t remainder = turner.get_duration() > 0 ? std::abs(turner.get_arc()) % turner.get_duration() : 0;
    readout.fields.push_back(
        {"From", format_text("{}", turner.from.raw),
         remainder > 0 ? format_text("Equal steps leave {} over, which it turns at once.", remainder) : ""});
    readout.fields.push_back(
        {"Goal", format_text("{}", turner.goal.raw), format_degrees(convert_to_degrees(turner.goal.raw))});
    readout.fields.push_back(
        {"Tick", format_text("{} of {}", std::min(playhead, compute_last_tick(object)), compute_last_tick(object)),
         object.get_kind() == TechnoKind::infantry ? "This is the turner alone. By one source, infantry ignore ROT."
                                                   : ""});
    readout.calculation = {
        {"Rate", format_text("{}", turner.rate),
         format_text("256 × ROT {}, which is capped at 127 and wraps at 16 bits.", object.type->rules.rot)},
        {"Arc", format_text("{}", turner.get_arc()),
         format_text("{} - {}, wrapped to 16 bits: the short way round.", turner.goal.raw, turner.from.raw)},
        {"Ticks", format_text("{}", turner.get_duration()), "The arc's size over the rate, rounded down."},
        {"Step", format_text("{}", turner.get_step()), "The arc over the ticks. What is left over is turned at once."},
        {"Facing", format_text("{}", turner.read_facing(turn_tick).raw),
         format_text("The goal, less {} of {}.", format_count(turner.get_ticks_left(turn_tick), "step"),
                     turner.get_step())}};
    readout.calculation_tables.push_back(build_tick_table(object));
}

void add_direction(Readout& readout, const Object& object, const Object& other) {
    const Offset offset = other.placement.get_centre() - object.placement.get_centre();
    const Direction direction = compute_direction(offset);
    std::string comparison =
        format_text("{}; the true bearing is {}.", format_degrees(convert_to_degrees(direction.facing.raw)),
                    format_degrees(compute_true_bearing_degrees(offset)));
    if (offset == Offset{}) comparison = "A target on the same spot lies east.";
    if (object.placement.foundation_unknown || other.placement.foundation_unknown)
        comparison += " It depends on the building's foundation.";
    readout.fields.push_back({"Toward " + format_label(other), format_text("{}", direction.facing.raw), comparison});
    readout.calculation.push_back(
        {"Arctangent entry", direction.table_index ? format_text("{}", *direction.table_index) : "None",
         format_text("For the slope of Δx {} and Δy {}. Past entry 4096 it is a right angle.", offset.x, offset.y)});
    readout.calculation.push_back({"Angle", format_fixed(direction.angle, 6), "Radians anticlockwise from east."});
    readout.calculation.push_back({"Direction", format_text("{}", direction.facing.raw),
                                   "From north, on a circle of 65534 units, rounded toward zero."});
}

}  // namespace

Readout build_facing_readout(const QueryContext& context) {
    const Scene& scene = context.scene;
    const Object& object = *scene.get_active_object();
    const Facing facing = compute_facing(object, scene.view.playhead);
    Readout readout{
        .id = "facing",
        .title = "Facing: " + format_label(object),
        .answer = format_text("Faces {}, which is {}", facing.raw, format_degrees(convert_to_degrees(facing.raw))),
        .fields = {{"Raw", format_text("{}", facing.raw), "0x" + format_hexadecimal(facing.raw, 4)},
                   {"Degrees", format_degrees(convert_to_degrees(facing.raw)), "Clockwise from north, which is -Y."}},
        .tables = {build_view_table(facing)}};
    if (!object.orders.empty()) add_turn(readout, object, scene.view.playhead);
    if (scene.get_inactive_object()) add_direction(readout, object, *scene.get_inactive_object());
    return readout;
}

}  // namespace leptoscope::westwood
