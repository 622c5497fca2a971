// The Sentinel's types as JavaScript sees them.
#pragma once

#include "core/sentinel/landscape_number.hpp"
#include "core/sentinel/sights.hpp"
#include "core/sentinel/watchers.hpp"
#include "web/package/binding/define.hpp"

namespace leptoscope::package {

using namespace sentinel;

template <>
inline constexpr auto enum_names<Kind> =
    make_enum_names<Kind::tower>("robot", "sentry", "tree", "boulder", "meanie", "sentinel", "tower");
template <>
inline constexpr auto enum_names<Exposure> = make_enum_names<Exposure::full>("hidden", "partial", "full");

/// Signed, as pitches are written, or unsigned.
inline void read_value(const Input& input, Angle& angle) {
    angle = Angle::from_units(read_as<BoundedInteger<-32768, 65535>>(input));
}

inline void read_value(const Input& input, Slot& slot) {
    slot.index = read_as<BoundedInteger<0, slot_count - 1>>(input);
}
inline void write_value(Output& output, Slot slot) { output = slot.index; }

inline void read_value(const Input& input, Tile& tile) {
    using Side = BoundedInteger<0, tiles_per_side - 1>;
    input.require_object();
    tile = {read_as<Side>(input["x"]), read_as<Side>(input["z"])};
}
inline void write_value(Output& output, Tile tile) { output = make_object({{"x", tile.x}, {"z", tile.z}}); }

inline void read_value(const Input& input, Aim& aim) {
    input.require_object();
    aim = {read_as<Angle>(input["yaw"]), read_as<Angle>(input["pitch"])};
}
inline void write_value(Output& output, Aim aim) {
    output = make_object({{"yaw", aim.yaw}, {"pitch", aim.pitch.to_signed()}});
}

template <class Vector>
    requires std::same_as<Vector, Position> || std::same_as<Vector, Step>
void write_value(Output& output, Vector point) {
    output = make_object({{"x", point.x}, {"y", point.y}, {"z", point.z}});
}

/// One number for each tile, row by row from the front left.
std::vector<std::int8_t> build_tile_array(auto get_number) {
    std::vector<std::int8_t> numbers;
    for (const Tile tile : every_tile) numbers.push_back(static_cast<std::int8_t>(get_number(tile)));
    return numbers;
}

inline void write_value(Output& output, Sights sights) {
    output = make_object({{"facing", sights.facing}, {"tilt", sights.tilt}, {"x", sights.x}, {"y", sights.y}});
}

void read_value(const Input& input, LandscapeNumber& number);
inline void write_value(Output& output, LandscapeNumber number) { output = number.format_digits(); }

void read_value(const Input& input, World& world);
void write_value(Output& output, const World& world);

inline Result<> require_slots(const World& world, std::initializer_list<std::optional<Slot>> slots) {
    for (const std::optional<Slot> slot : slots) {
        if (slot && !world.contains_slot(*slot)) return make_error("The world has no object in slot {}.", slot->index);
    }
    return {};
}

inline Result<> require_watcher(const World& world, Slot slot) {
    if (world.contains_slot(slot) && is_watcher(world[slot].kind)) return {};
    return make_error("Slot {} holds neither the Sentinel nor a sentry.", slot.index);
}

}  // namespace leptoscope::package
