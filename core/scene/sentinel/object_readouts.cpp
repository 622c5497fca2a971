#include "core/scene/sentinel/object_readouts.hpp"

#include <cmath>
#include <numbers>

#include "core/scene/sentinel/formatting.hpp"
#include "core/scene/sentinel/platforms.hpp"
#include "core/scene/sentinel/selection.hpp"
#include "core/scene/sentinel/threats.hpp"

namespace leptoscope::sentinel {
namespace {

std::vector<ReadoutField> explain_height(const World& world, Slot slot) {
    const Object& object = world[slot];
    std::vector<ReadoutField> calculation{
        {"Slot", format_text("{}", slot.index)},
        {"Ground", format_text("{}", world.get_terrain().get_tile_level(object.tile))}};
    const int boulder_count = world.count_boulders_under(slot);
    if (boulder_count > 0) calculation.push_back({"Boulders", format_text("{}", boulder_count), "Each adds 128/256"});
    calculation.push_back({"Foot", format_height(object.get_foot_height()),
                           object.below ? "On " + format_object(world, *object.below) : ""});
    calculation.push_back({"Eye", format_height(object.y), "224/256 above its foot, whatever its kind"});
    return calculation;
}

std::vector<ReadoutField> explain_bearing(const Bearing& bearing) {
    return {{"Across, along", format_text("{}, {}", bearing.across, bearing.along), "In 1/256 of a tile"},
            {"Table index", format_text("{}", bearing.table_index),
             format_text("256 × {} / {}, {}", bearing.min_magnitude, bearing.max_magnitude,
                         bearing.is_early_exit ? "cut short after three bits"
                                               : format_text("then the bits {} and {}", int{bearing.half_bit},
                                                             int{bearing.quarter_bit}))},
            {"From the nearest axis", format_text("{}", bearing.octant_angle), "Read from the table of arctangents"},
            {"Distance", format_text("{}", bearing.distance),
             format_text("{} + {} × {} / 512", bearing.max_magnitude, bearing.min_magnitude, bearing.distance_factor)}};
}

}  // namespace

Readout build_object_readout(const World& world, Slot slot) {
    const Object& object = world[slot];
    Readout readout{.id = "object",
                    .title = "Position",
                    .answer = format_text("{} stands at height {}{}.", capitalize_text(format_object(world, slot)),
                                          format_height(object.get_foot_height()),
                                          has_eyes(object.kind) ? ", with its eye at " + format_height(object.y) : ""),
                    .fields = build_coordinate_fields(object.get_eye_position()),
                    .calculation = explain_height(world, slot)};
    readout.fields.push_back(
        {"Facing", format_text("{} = {}", object.facing.raw, format_degrees(object.facing.to_yaw().to_degrees()))});
    return readout;
}

Readout build_ground_readout(const World& world, Tile tile) {
    const Shape shape = world.get_terrain().get_shape(tile);
    const TileCorners corners = world.get_terrain().get_corners(tile);
    const std::string range = format_text("from height {} to {}", corners.get_min_level(), corners.get_max_level());
    return {.id = "ground",
            .title = "Ground",
            .answer = format_text("{} {}.", format_tile(tile),
                                  shape == Shape::flat ? format_text("is flat, at height {}", corners.get_min_level())
                                  : is_irregular(shape)
                                      ? format_text("is irregular, {}, and hollow down to its lowest corner", range)
                                      : format_text("slopes {}", range)),
            .fields = build_coordinate_fields(get_tile_centre(tile, shape == Shape::flat
                                                                        ? Height::from_level(corners.get_min_level())
                                                                        : get_surface(world, tile).height)),
            .calculation = {{"Shape", format_text("{}", static_cast<int>(shape)), "The game's number for it"},
                            {"Back corners", format_text("{}, {}", corners.back_left, corners.back_right)},
                            {"Front corners", format_text("{}, {}", corners.front_left, corners.front_right)}}};
}

Readout build_bearing_readout(const World& world, Slot from, Slot to) {
    const Bearing bearing = compute_tile_bearing(world[from].tile, world[to].tile);
    const double signed_angle = std::atan2(bearing.across, bearing.along) * 32768 / std::numbers::pi;
    const double exact_angle = signed_angle < 0 ? signed_angle + 65536 : signed_angle;
    const double exact_distance = std::sqrt(bearing.across * bearing.across + bearing.along * bearing.along);
    return {
        .id = "bearing",
        .title = "How far, and which way?",
        .answer = format_text("From {}, {} is {} tiles away on a bearing of {}.", format_object(world, from),
                              format_object(world, to), format_decimal(bearing.distance / 256.0, 3),
                              format_degrees(bearing.angle.to_degrees())),
        .fields = {{"Bearing", format_text("{}", bearing.angle.raw),
                    format_text("In 1/65536 of a turn; exactly {}", format_decimal(exact_angle, 1))},
                   {"Distance", format_text("{}", bearing.distance),
                    format_text("Over the ground, in 1/256 of a tile; exactly {}", format_decimal(exact_distance, 1))},
                   {"Rise", format_height(world[to].y - world[from].y)}},
        .calculation = explain_bearing(bearing)};
}

Readout build_landscape_readout(const Document& document, Platform platform) {
    const World& world = *document.world;
    Readout readout{
        .id = "landscape",
        .title = "Landscape",
        .answer = "Built from flat ground.",
        .calculation = {{"Watchers", format_text("{}", list_watchers(world).size())},
                        {"Slots used", format_text("{} of {}", slot_count - world.count_free_slots(), slot_count)}}};
    if (!document.landscape) return readout;

    const auto codes = get_secret_codes(*document.landscape);
    const PlatformDescriptor& descriptor = get_platform_descriptor(platform);
    const std::string& code = codes[static_cast<std::size_t>(platform)];
    readout.answer = format_text("Landscape {}{} has the {} secret code {}.", document.landscape->format_digits(),
                                 is_world_edited(document) ? ", here edited," : "", descriptor.short_name, code);
    readout.fields = {{"Secret code", code, std::string(descriptor.evidence)}};
    Table& table = readout.calculation_tables.emplace_back(Table{"Secret codes", {"Machine", "Code"}});
    for (const PlatformDescriptor& other : platform_descriptors) {
        table.rows.push_back(
            {std::string(get_platform_name(other.platform)), codes[static_cast<std::size_t>(other.platform)]});
    }
    return readout;
}

std::string describe_object(const World& world, Slot slot) {
    const Object& object = world[slot];
    return format_text("{}   eye {} {}   facing {}", format_object_label(world, slot), format_height(object.y),
                       format_coordinate_bytes(object.get_eye_position().y), object.facing.raw);
}

std::string describe_position(const World& world, Tile tile, TileOffset offset) {
    const Position position =
        get_tile_centre(tile, get_surface(world, tile, offset).height) + Step{offset.x - 128, 0, offset.z - 128} * 256;
    const auto format_axis = [](Coordinate coordinate) {
        return format_text("{} {}", format_fixed(coordinate.to_tiles(), 2), format_coordinate_bytes(coordinate));
    };
    return format_text("Tile {}   x {}   y {}   z {}", format_tile(tile), format_axis(position.x),
                       format_axis(position.y), format_axis(position.z));
}

}  // namespace leptoscope::sentinel
